package dev.motive.mind;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The latest solutions that were found under one set of rules, so that neither the next tick nor a rewind searches
 * again. It saves time and changes nothing: a search from part-way along a plan would find the same moves.
 */
public final class Solutions {
    private static final int MOST_KEPT = 16;
    private static final Map<Rulebook, Solutions> BY_RULES = Collections.synchronizedMap(new WeakHashMap<>());

    private final Deque<Solution> kept = new ArrayDeque<>();

    private Solutions() {}

    public static Solutions under(Rulebook rulebook) {
        return BY_RULES.computeIfAbsent(rulebook, unmet -> new Solutions());
    }

    /** Call only for a search that was given the puzzle's own limit. */
    public synchronized Solution keep(Solution solution) {
        kept.remove(solution);
        kept.addFirst(solution);
        if (kept.size() > MOST_KEPT) {
            kept.removeLast();
        }
        return solution;
    }

    /** One that starts from these facts, or passes through them. */
    synchronized @Nullable Solution covering(Map<String, Lot> lots) {
        return kept.stream()
                .filter(solution -> solution.progressAt(lots) != Solution.OFF_PLAN)
                .findFirst()
                .orElse(null);
    }
}
