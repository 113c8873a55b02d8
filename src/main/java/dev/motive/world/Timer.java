package dev.motive.world;

import java.util.List;

/** A change that undoes another when tick {@code due} ends. */
public record Timer(int due, Undo undo, String predicate, List<Value> values) {
    /** What happens then. */
    public enum Undo {
        RESTORE,
        CLEAR,
        SUBTRACT,
        EXCLUDE,
        INCLUDE,
        REMOVE
    }
}
