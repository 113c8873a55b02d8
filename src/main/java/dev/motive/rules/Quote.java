package dev.motive.rules;

import dev.motive.input.Origin;

/** A part of a rule, as it is written. */
public record Quote(Origin origin, String text) {
    /** What of it stands on its origin's line. */
    public String firstLine() {
        return text.lines().findFirst().orElse("").strip();
    }
}
