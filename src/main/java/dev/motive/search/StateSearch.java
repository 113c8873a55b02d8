package dev.motive.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * A bounded breadth-first search for a goal, which has each state judged once. Of the shortest paths it finds the one
 * whose moves come first, so a search from part-way along finds the rest of the same path.
 */
public final class StateSearch {
    /** Bounds the memory, however wide the states are. */
    private static final int MOST_CODES = 1 << 25;

    /** Bounds the time, when most moves lead to states that have been met. */
    private static final int MOVES_FOR_EACH_STATE = 200;

    private static final int BATCH = 256;
    private static final int MOVES_BETWEEN_REPORTS = 1 << 16;

    /** What a state is found to be. */
    public enum Verdict {
        OPEN,
        FORBIDDEN,
        GOAL
    }

    /** Why a search stopped. */
    public enum Ending {
        FOUND,
        EXHAUSTED,
        TOO_MANY_STATES,
        TOO_MANY_MOVES
    }

    /** What is searched. It is asked about many states at a time. */
    public interface Space {
        /** The states are numbered from {@code first}. */
        List<Verdict> judge(List<char[]> states, int first);

        List<Successors> expand(List<char[]> states, List<Integer> numbers);

        /** 1, or more if a move takes so many times as long as usual to make. */
        int costOfAMove();
    }

    /** Where one state's moves lead. */
    public interface Successors {
        /** Shows each in order, until the visitor says false. The array may be used again for the next. */
        void visit(Predicate<char[]> visitor);
    }

    private final Space space;
    private final StateTable table = new StateTable();
    private final int bound;
    private final long mostMoves;
    private final IntPredicate watcher;
    private final List<Verdict> verdicts = new ArrayList<>();
    private Ending ending = Ending.EXHAUSTED;
    private int goal = StateTable.NONE;
    private int expanded;
    private long moves;

    private StateSearch(Space space, int bound, IntPredicate watcher) {
        this.space = space;
        this.bound = bound;
        this.watcher = watcher;
        mostMoves = MOVES_FOR_EACH_STATE * (long) bound / space.costOfAMove();
    }

    /**
     * Searches until there is an answer.
     *
     * @param watcher is often told how many states have been judged, and says whether to go on
     * @throws CancellationException if it says not to
     */
    public static StateSearch run(Space space, char[] start, int bound, IntPredicate watcher) {
        StateSearch search = new StateSearch(space, bound, watcher);
        search.table.add(start, StateTable.NONE);
        search.judgeNewcomers();
        while (search.ending == Ending.EXHAUSTED && search.expanded < search.table.size()) {
            search.expandSome();
            search.judgeNewcomers();
        }
        return search;
    }

    public Ending ending() {
        return ending;
    }

    public StateTable table() {
        return table;
    }

    /** For the states that were judged, which are the first in the table. */
    public List<Verdict> verdicts() {
        return verdicts;
    }

    /** The number of the goal that was found, or {@link StateTable#NONE}. */
    public int goal() {
        return goal;
    }

    private void judgeNewcomers() {
        while (goal == StateTable.NONE && verdicts.size() < table.size()) {
            report();
            int first = verdicts.size();
            List<char[]> batch = new ArrayList<>();
            for (int number = first; number < Math.min(table.size(), first + BATCH); number++) {
                batch.add(table.state(number));
            }
            List<Verdict> given = space.judge(batch, first);
            verdicts.addAll(given);
            if (given.contains(Verdict.GOAL)) {
                goal = first + given.indexOf(Verdict.GOAL);
                ending = Ending.FOUND;
            }
        }
    }

    private void expandSome() {
        List<Integer> numbers = new ArrayList<>();
        for (; expanded < table.size() && numbers.size() < BATCH; expanded++) {
            if (verdicts.get(expanded) == Verdict.OPEN) {
                numbers.add(expanded);
            }
        }
        List<Successors> all = space.expand(numbers.stream().map(table::state).toList(), numbers);
        for (int at = 0; at < all.size() && ending == Ending.EXHAUSTED; at++) {
            int parent = numbers.get(at);
            all.get(at).visit(next -> reach(next, parent));
        }
    }

    private boolean reach(char[] state, int parent) {
        if (++moves % MOVES_BETWEEN_REPORTS == 0) {
            report();
        }
        if (moves > mostMoves) {
            ending = Ending.TOO_MANY_MOVES;
        } else if (table.find(state) == StateTable.NONE) {
            if (table.size() < bound && table.bulk() < MOST_CODES) {
                table.add(state, parent);
            } else {
                ending = Ending.TOO_MANY_STATES;
            }
        }
        return ending == Ending.EXHAUSTED;
    }

    private void report() {
        if (!watcher.test(verdicts.size())) {
            throw new CancellationException("the search was stopped");
        }
    }
}
