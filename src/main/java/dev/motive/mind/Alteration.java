package dev.motive.mind;

import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A remark that adds and deletes facts. */
public abstract class Alteration<S extends Alteration<S>> extends Remark<S> {
    /** Turns the values that a piece has, or inherits, into its own. Null lets it inherit again. */
    record Edit(Piece piece, String predicate, UnaryOperator<@Nullable List<Value>> change) {
        @Nullable
        List<Value> appliedTo(Lot lot) {
            List<Value> own = lot.facts().get(predicate);
            return change.apply(own != null ? own : piece.entity.lineage().trait(predicate));
        }
    }

    final List<Edit> edits = new ArrayList<>(0);

    Alteration(State state, Rule rule, String template, Object[] details) {
        super(state, rule, template, details);
    }

    public final S set(Piece piece, String predicate, Object value) {
        List<Value> values = Values.toStore(predicate, value);
        return edit(piece, predicate, old -> values);
    }

    /** Takes away its own value, so that it inherits again. */
    public final S clear(Piece piece, String predicate) {
        Values.requireChangeable(predicate);
        return edit(piece, predicate, old -> null);
    }

    /** Puts a value on a list. */
    public final S include(Piece piece, String predicate, Object value) {
        List<Value> values = Values.toStore(predicate, value);
        return edit(piece, predicate, old -> {
            List<Value> more = without(old, values);
            more.addAll(values);
            return more.stream()
                    .sorted((one, other) -> one.text().compareTo(other.text()))
                    .toList();
        });
    }

    public final S exclude(Piece piece, String predicate, Object value) {
        List<Value> values = Values.toStore(predicate, value);
        return edit(piece, predicate, old -> old == null ? null : List.copyOf(without(old, values)));
    }

    private static List<Value> without(@Nullable List<Value> old, List<Value> values) {
        List<Value> rest = old == null ? new ArrayList<>() : new ArrayList<>(old);
        rest.removeAll(values);
        return rest;
    }

    /** Refuses what this kind of alteration may not change. */
    abstract void requireChangeable(Piece piece, String predicate);

    private S edit(Piece piece, String predicate, UnaryOperator<@Nullable List<Value>> change) {
        requireChangeable(required(piece, "a change to " + predicate), predicate);
        edits.add(new Edit(piece, predicate, change));
        return self();
    }
}
