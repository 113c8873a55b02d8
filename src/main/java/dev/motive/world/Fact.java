package dev.motive.world;

import dev.motive.input.Origin;
import java.util.Locale;

/** A triple as it was written. Predicates lose their {@code mgx:} prefix, cells their leading zeros, and flags and directions their capitals. */
public record Fact(String subject, String predicate, String object, Origin origin) {
    public Fact {
        subject = Cells.respell(subject);
        predicate = Predicates.respell(predicate);
        object = hasNoCase(predicate, object) ? object.toLowerCase(Locale.ROOT) : Cells.respell(object);
    }

    private static boolean hasNoCase(String predicate, String object) {
        return predicate.equals(Predicates.FACING)
                || (predicate.startsWith("is-")
                        && (object.equalsIgnoreCase("true") || object.equalsIgnoreCase("false")));
    }

    public Fact(String subject, String predicate, String object) {
        this(subject, predicate, object, Origin.NOWHERE);
    }

    public Value value() {
        return Value.of(object);
    }

    /** The same triple, equal to every other statement of it. */
    public Fact withoutOrigin() {
        return new Fact(subject, predicate, object);
    }

    @Override
    public String toString() {
        return subject + " " + predicate + " " + object;
    }
}
