package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import dev.motive.world.WorldBuilder;
import dev.motive.world.WorldState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** All of one subject's own facts, in one state of a puzzle. */
public record Lot(@Nullable String place, Map<String, List<Value>> facts) {
    public static final Lot EMPTY = new Lot(null, Map.of());

    /** Every subject's lot, less the move that a person has chosen, which is no part of the puzzle. */
    public static Map<String, Lot> ofAll(WorldState state) {
        Map<String, Lot> lots = new HashMap<>();
        for (Entity entity : state.entities()) {
            Lot lot = of(entity);
            if (!lot.equals(EMPTY)) {
                lots.put(entity.id(), lot);
            }
        }
        return lots;
    }

    static Lot of(Entity entity) {
        Map<String, List<Value>> facts = entity.ownFacts();
        facts.keySet().removeAll(Planner.CHOICE);
        return new Lot(entity.placedIn(), facts);
    }

    /** Null values let it inherit again. */
    Lot with(String predicate, @Nullable List<Value> values) {
        Map<String, List<Value>> changed = new HashMap<>(facts);
        changed.compute(predicate, (key, old) -> values);
        return new Lot(place, changed);
    }

    /** The predicates on which two lots differ, in order. */
    public Set<String> differences(Lot other) {
        Set<String> predicates = new TreeSet<>(facts.keySet());
        predicates.addAll(other.facts.keySet());
        predicates.removeIf(predicate -> Objects.equals(facts.get(predicate), other.facts.get(predicate)));
        return predicates;
    }

    /** Makes this true of a subject, leaving alone what has not changed since {@code before}. */
    void impose(WorldState state, String id, Lot before) {
        Entity entity = state.ensure(id);
        differences(before).forEach(predicate -> state.set(entity, predicate, facts.get(predicate)));
        if (place != null && !place.equals(before.place)) {
            WorldBuilder.place(state, entity, entity.isPlaced() ? entity.placement() : Predicates.CURRENTLY_IN, place);
        }
    }
}
