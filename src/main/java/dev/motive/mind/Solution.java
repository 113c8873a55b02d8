package dev.motive.mind;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a puzzle, as plain data.
 *
 * @param start the facts that it is the answer for
 * @param plan a shortest one, or no moves
 */
public record Solution(Map<String, Lot> start, Exploration.Outcome outcome, List<Turn> plan) {
    public static final int OFF_PLAN = -1;

    public static Solution of(Exploration exploration) {
        return new Solution(exploration.puzzle().lots(), exploration.outcome(), exploration.plan());
    }

    /** How many of the plan's moves lead to these facts, or {@link #OFF_PLAN}. */
    public int progressAt(Map<String, Lot> lots) {
        Map<String, Lot> expected = new HashMap<>(start);
        for (int done = 0; ; done++) {
            if (expected.equals(lots)) {
                return done;
            }
            if (done == plan.size()) {
                return OFF_PLAN;
            }
            plan.get(done).changes().forEach((id, lot) -> expected.compute(id, (key, old) -> orNull(lot)));
        }
    }

    private static @Nullable Lot orNull(Lot lot) {
        return lot.equals(Lot.EMPTY) ? null : lot;
    }
}
