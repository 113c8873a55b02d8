package dev.motive.history;

/**
 * Something that reached a run from outside.
 *
 * @param tick the tick that it came just before, from 1
 * @param sequence its place among the inputs before that tick, from 0
 * @param text the line as it was typed or, for an edit, the names of the files
 * @param ticks how many ticks it ran itself
 */
public record Input(int tick, int sequence, String kind, String text, int ticks) {
    /** A line of chat. */
    public static final String SAY = "say";

    /** A {@link Deed}. */
    public static final String ACT = "act";

    /** A batch of changes from a program, as JSON. */
    public static final String REPORT = "report";

    /** Stands for the reports that a long run has let go of. */
    public static final String FORGOTTEN = "forgotten";

    /** A {@link Presence}. */
    public static final String PRESENCE = "presence";

    /** A change to the next {@link Edition}. */
    public static final String EDIT = "edit";

    /** Its text, for people. */
    public String words() {
        return switch (kind) {
            case ACT -> Deed.read(text).words();
            case PRESENCE -> Presence.read(text).words();
            default -> text;
        };
    }

    /** A game sends one for every tick, and so they are left out of what people read. */
    public boolean isReport() {
        return kind.equals(REPORT) || kind.equals(FORGOTTEN);
    }

    public boolean isEdit() {
        return kind.equals(EDIT);
    }
}
