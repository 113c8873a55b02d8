package dev.motive.world;

import dev.motive.input.Problems;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns a blueprint into a state, reporting every fact that cannot stand. */
public final class WorldBuilder {
    private final WorldState state;
    private final Problems problems;
    private final FactCheck check;

    private WorldBuilder(WorldState state, Problems problems) {
        this.state = state;
        this.problems = problems;
        check = new FactCheck(state, problems);
    }

    public static WorldState build(Blueprint blueprint, long seed, Problems problems) {
        WorldState state = new WorldState(BoardFacts.boardOf(blueprint, problems), seed);
        Map<Blueprint.Slot, List<Fact>> slots = new LinkedHashMap<>();
        for (Fact fact : blueprint.facts()) {
            if (!BoardFacts.includes(fact)) {
                state.ensure(fact.subject());
                slots.computeIfAbsent(Blueprint.Slot.of(fact), slot -> new ArrayList<>())
                        .add(fact);
            }
        }
        slots.values().forEach(new WorldBuilder(state, problems)::fill);
        return state;
    }

    private void fill(List<Fact> slot) {
        Fact first = slot.get(0);
        List<Value> values = new ArrayList<>();
        for (Fact fact : slot) {
            if (check.passes(fact) && agrees(first, fact) && !fact.value().equals(Value.NONE)) {
                values.add(fact.value());
            }
        }
        Entity subject = state.ensure(first.subject());
        if (!Predicates.isPlacement(first.predicate())) {
            state.set(subject, first.predicate(), values.stream().distinct().toList());
        } else if (!values.isEmpty()) {
            place(state, subject, first.predicate(), values.get(0).text());
        }
    }

    /** Places an entity as a fact that has passed its {@link FactCheck} says. */
    public static void place(WorldState state, Entity subject, String placement, String where) {
        int cell = Cells.parse(where);
        if (cell == Cells.NOWHERE) {
            state.putIn(subject, placement, state.ensure(where));
        } else {
            state.move(subject, placement, cell);
        }
    }

    private boolean agrees(Fact first, Fact other) {
        boolean same =
                first.predicate().equals(other.predicate()) && first.value().equals(other.value());
        boolean exclusive = Predicates.sortOf(first.predicate()).isSingle()
                || first.value().equals(Value.NONE)
                || other.value().equals(Value.NONE);
        if (same || !exclusive) {
            return true;
        }
        String clash = Predicates.isPlacement(first.predicate())
                ? " has two placements: " + other.predicate() + " " + other.object() + " here, and " + first.predicate()
                        + " "
                : " has two values for " + first.predicate() + ": " + other.object() + " here, and ";
        problems.error(
                other.origin(),
                other.subject() + clash + first.object() + " at " + first.origin(),
                "Keep one of them.");
        return false;
    }
}
