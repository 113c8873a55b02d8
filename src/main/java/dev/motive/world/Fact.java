package dev.motive.world;

import dev.motive.input.Origin;

/** A triple as it was written. Predicates lose their {@code mgx:} prefix, and cells their leading zeros. */
public record Fact(String subject, String predicate, String object, Origin origin) {
    public Fact {
        subject = Cells.respell(subject);
        predicate = Predicates.respell(predicate);
        object = Cells.respell(object);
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
