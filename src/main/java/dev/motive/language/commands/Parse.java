package dev.motive.language.commands;

import dev.motive.mind.Action;
import dev.motive.world.Entity;
import java.util.List;

/** What the first command of a line comes to. */
public sealed interface Parse {
    /** The template that fitted, which only the parser looks into. */
    final class Wording {
        final Form form;

        Wording(Form form) {
            this.form = form;
        }

        public String verb() {
            return form.verb();
        }

        /** Whether it must never be done on a guess. */
        public boolean isCareful() {
            return form.marks().contains(Form.CAREFUL);
        }

        /** Whether it is done again, turn after turn, for as long as it is allowed. */
        public boolean isRepeated() {
            return form.marks().contains(Form.REPEATED);
        }
    }

    /**
     * Something to attempt, though it may be refused.
     *
     * @param actions one for each target
     * @param meaning the command in plain words
     * @param times how often it is to be done, a turn at a time
     * @param guessed whether any of it was assumed
     * @param rest the part of the line that follows it
     */
    record Command(Wording wording, List<Action> actions, String meaning, int times, boolean guessed, String rest)
            implements Parse {}

    /** It could mean any of these, which all look different. */
    record Which(List<Entity> things, List<String> labels) implements Parse {}

    /**
     * Something was left out.
     *
     * @param question "what", "whom" or "where"
     * @param start the command as far as it goes, for the answer to finish
     */
    record Unfinished(String question, String start, String link, String rest) implements Parse {}

    /** It came to nothing. The phrase is the key of what to say, with words and things for its slots. */
    record Failure(String phrase, String words, List<Entity> things) implements Parse {
        static final Failure CONFUSED = new Failure("confused", "", List.of());
    }

    /** There were no words. */
    record Nothing() implements Parse {}
}
