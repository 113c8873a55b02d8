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

    /** Whether it puts its one value on a list, or takes it off. */
    boolean amends() {
        return undo == Undo.INCLUDE || undo == Undo.EXCLUDE;
    }

    int hashOfPredicate() {
        return predicate.hashCode();
    }

    int hashOfValue() {
        return amends() ? values.get(0).hashCode() : 0;
    }
}
