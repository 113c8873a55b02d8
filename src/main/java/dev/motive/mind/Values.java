package dev.motive.mind;

import dev.motive.world.Predicates;
import dev.motive.world.Value;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what a rule hands over into the values of facts. */
final class Values {
    private Values() {}

    static Value of(@Nullable Object given) {
        if (given instanceof Number number) {
            if (!Double.isFinite(number.doubleValue())) {
                throw new Misuse("a fact cannot hold the number " + number);
            }
            return Value.of(number.doubleValue());
        }
        if (given instanceof String
                || given instanceof Boolean
                || given instanceof Subject
                || given instanceof Piece
                || given instanceof Belief) {
            return Value.of(given.toString());
        }
        throw new Misuse("a fact holds text, a number, true or false, a thing or a place, and not " + given);
    }

    /** The values to store under a predicate: one, a list's, or none. */
    static List<Value> toStore(String predicate, @Nullable Object given) {
        List<Value> values = asDetail(predicate, given);
        return values.contains(Value.NONE) ? List.of() : values;
    }

    /** Nothing inherits an event's or an attempt's details, so there "none" is a word like any other. */
    static List<Value> asDetail(String predicate, @Nullable Object given) {
        requireChangeable(predicate);
        List<Value> values = given instanceof Collection<?> several
                ? several.stream().map(Values::of).distinct().toList()
                : List.of(of(given));
        values.forEach(value -> requireFit(predicate, value));
        return values;
    }

    static void requireFit(String predicate, Value value) {
        Predicates.Sort sort = Predicates.sortOf(predicate);
        if (!sort.accepts(value)) {
            throw new Misuse(predicate + " must be " + sort.description() + ", and not " + value);
        }
    }

    static void requireChangeable(String predicate) {
        if (Predicates.isPlacement(predicate)) {
            throw new Misuse("a thing's place is changed with moveTo, and not by setting " + predicate);
        }
    }
}
