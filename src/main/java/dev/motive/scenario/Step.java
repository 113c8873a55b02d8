package dev.motive.scenario;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a scenario does, or expects. */
public sealed interface Step {
    /** The sentence that it has to judge, if any. */
    default @Nullable String sentence() {
        return null;
    }

    /** Whether it gets a reply. */
    default boolean isTyped() {
        return this instanceof Type || this instanceof Join || this instanceof Play;
    }

    /** Runs so many ticks. */
    record Run(int ticks) implements Step {}

    /** Runs until a tick has ended. */
    record RunTo(int tick) implements Step {}

    /** Types a line: of chat, or else of whatever this world's prompt takes. */
    record Type(String line, boolean isChat) implements Step {}

    /** One that is about one of a shared game's players. */
    sealed interface OfPlayer extends Step {
        String name();
    }

    /** A player comes into a shared game, with answers to its prologue. */
    record Join(@Override String name, List<String> answers) implements OfPlayer {}

    /** One of several players types a line. */
    record Play(@Override String name, String line) implements OfPlayer {}

    /** A player's connection is lost. */
    record Disconnect(@Override String name) implements OfPlayer {}

    /** The server is stopped. */
    record End() implements Step {}

    /** Of all that a player has read since the last line was typed, by anyone. */
    record Reads(@Override String name, String text, boolean wanted) implements OfPlayer {}

    /** Of all that a player ever reads. */
    record NeverReads(@Override String name, String text) implements OfPlayer {}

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
