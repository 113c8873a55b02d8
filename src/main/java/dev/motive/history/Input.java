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

    /** A change to the next {@link Edition}. */
    public static final String EDIT = "edit";

    /** Its text, for people. */
    public String words() {
        return kind.equals(ACT) ? Deed.read(text).words() : text;
    }

    public boolean isEdit() {
        return kind.equals(EDIT);
    }
}
