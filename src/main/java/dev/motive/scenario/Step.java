package dev.motive.scenario;

import org.jspecify.annotations.Nullable;

/** Something that a scenario does, or expects. */
public sealed interface Step {
    /** The sentence that it has to judge, if any. */
    default @Nullable String sentence() {
        return null;
    }

    /** Runs so many ticks. */
    record Run(int ticks) implements Step {}

    /** Runs until a tick has ended. */
    record RunTo(int tick) implements Step {}

    /** Types a line: of chat, or else of whatever this world's prompt takes. */
    record Type(String line, boolean isChat) implements Step {}

    /** True now. */
    record Expect(@Override String sentence) implements Step {}

    /** Runs until it is true, which must be within so many ticks. */
    record Within(int ticks, @Override String sentence) implements Step {}

    /** True, or false, after each tick from here: for so many, which it runs, or given 0 to the scenario's end. */
    record Throughout(int ticks, boolean wanted, @Override String sentence) implements Step {}

    /** Of the last reply. */
    record Says(String text, boolean wanted) implements Step {}

    /** Of every reply. */
    record NeverSays(String text) implements Step {}

    /** Of the last line typed. */
    record Accepted(boolean wanted) implements Step {}
}
