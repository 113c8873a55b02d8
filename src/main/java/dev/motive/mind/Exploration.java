package dev.motive.mind;

import dev.motive.input.Origin;
import dev.motive.search.StateSearch;
import dev.motive.search.StateSearch.Successors;
import dev.motive.search.StateSearch.Verdict;
import dev.motive.search.StateTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One search of a puzzle. The search counts twins as one, and this gives them back their names. */
public final class Exploration {
    /** The three answers, which are never confused. */
    public enum Outcome {
        PLAN,
        IMPOSSIBLE,
        LIMIT
    }

    /** What there can be too much of. */
    public enum Bound {
        STATES,
        MOVES,
        MEMORY
    }

    /**
     * A state that was searched.
     *
     * @param parent the number of the state that it was first reached from, by {@code turn}
     * @param changes how it differs from the start
     * @param next the searched states that its moves lead to
     */
    public record Visit(
            int parent,
            @Nullable Turn turn,
            Verdict verdict,
            Map<String, Lot> changes,
            List<String> objections,
            List<Integer> next) {}

    private static final int USUAL_WIDTH = 64;

    private record Sighting(int number, Step step) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Arrival(char[] codes, @Nullable Turn turn) {}

    private final Puzzle puzzle;
    private final Columns columns;
    private final Map<Object, Sighting> constraints = new LinkedHashMap<>();
    private final Map<Integer, Arrival> arrivals = new HashMap<>();
    private final StateSearch search;
    private final int limit;
    private boolean outOfCodes;

    Exploration(Puzzle puzzle, Columns columns, int limit, IntPredicate watcher) {
        this.puzzle = puzzle;
        this.limit = limit;
        this.columns = columns;
        arrivals.put(0, new Arrival(columns.start, null));
        search = StateSearch.run(new Space(), columns.pack(columns.start), limit, watcher);
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public int limit() {
        return limit;
    }

    public Outcome outcome() {
        if (search.ending() == StateSearch.Ending.FOUND) {
            return Outcome.PLAN;
        }
        return search.ending() == StateSearch.Ending.EXHAUSTED && !outOfCodes ? Outcome.IMPOSSIBLE : Outcome.LIMIT;
    }

    /** What stopped it, when the outcome is the limit. */
    public Bound bound() {
        if (search.ending() == StateSearch.Ending.TOO_MANY_MOVES) {
            return Bound.MOVES;
        }
        return search.table().size() < limit ? Bound.MEMORY : Bound.STATES;
    }

    /** How many states were judged. */
    public int searched() {
        return search.verdicts().size();
    }

    public int forbidden() {
        return Collections.frequency(search.verdicts(), Verdict.FORBIDDEN);
    }

    /** The numbers of the states that the plan passes through, from the start. None, without a plan. */
    public List<Integer> path() {
        Deque<Integer> path = new ArrayDeque<>();
        for (int at = search.goal(); at != StateTable.NONE; at = search.table().parent(at)) {
            path.addFirst(at);
        }
        return List.copyOf(path);
    }

    /** A shortest plan, or no moves at all. */
    public List<Turn> plan() {
        return path().stream()
                .skip(1)
                .map(number -> Objects.requireNonNull(arrivalAt(number).turn()))
                .toList();
    }

    /** Why the state that it started from is forbidden, if it is. */
    public List<Reason> objectionsToStart() {
        return Opening.explained(Puzzle.ask(columns, Step.JUDGE, columns.start).bans.stream());
    }

    /** The constraints that the search came up against. */
    public List<Reason> constraints() {
        List<Reason> reasons = new ArrayList<>();
        constraints.forEach((key, seen) ->
                Puzzle.ask(columns, seen.step(), arrivalAt(seen.number()).codes()).bans.stream()
                        .filter(ban -> ban.constraintKey().equals(key))
                        .min(Ban.ORDER)
                        .ifPresent(ban -> reasons.add(Grounds.of(ban, ban.constraintText()))));
        reasons.sort(Comparator.comparing(Reason::text));
        return reasons;
    }

    /** Every state that was judged, by number. It asks the rules again, so it is for small searches. */
    public List<Visit> visits() {
        List<Visit> visits = new ArrayList<>();
        for (int number = 0; number < searched(); number++) {
            Arrival arrival = arrivalAt(number);
            Verdict verdict = search.verdicts().get(number);
            List<Ban> bans =
                    verdict == Verdict.FORBIDDEN ? Puzzle.ask(columns, Step.JUDGE, arrival.codes()).bans : List.of();
            visits.add(new Visit(
                    search.table().parent(number),
                    arrival.turn(),
                    verdict,
                    columns.changes(columns.start, arrival.codes()),
                    bans.stream().sorted(Ban.ORDER).map(Ban::text).distinct().toList(),
                    verdict == Verdict.OPEN ? nextFrom(arrival.codes()) : List.of()));
        }
        return visits;
    }

    private List<Integer> nextFrom(char[] codes) {
        Set<Integer> next = new LinkedHashSet<>();
        int[] tries = {searched() * searched()};
        successorsOf(Puzzle.ask(columns, Step.OFFER, codes)).visit(after -> {
            next.add(search.table().find(after));
            return --tries[0] > 0;
        });
        return next.stream()
                .filter(number -> number != StateTable.NONE && number < searched())
                .toList();
    }

    /** A searched state with every twin under its own name, found by making the moves that lead to it. */
    private Arrival arrivalAt(int number) {
        Deque<Integer> unknown = new ArrayDeque<>();
        int at = number;
        for (; !arrivals.containsKey(at); at = search.table().parent(at)) {
            unknown.push(at);
        }
        Arrival arrival = Objects.requireNonNull(arrivals.get(at));
        for (int next : unknown) {
            arrival = moveToward(arrival.codes(), search.table().state(next));
            arrivals.put(next, arrival);
        }
        return arrival;
    }

    private Arrival moveToward(char[] codes, char[] wanted) {
        State from = Puzzle.ask(columns, Step.OFFER, codes);
        for (Loads loads : Puzzle.loadsOf(from)) {
            if (loads.visit(after -> !Arrays.equals(columns.pack(after), wanted))) {
                return new Arrival(loads.outcomeOf(loads.chosen()), loads.turnOf(loads.chosen()));
            }
        }
        throw new RuleFailure(
                Origin.NOWHERE,
                "an offer rule",
                from.toString(),
                0,
                "it offers different moves when things that are alike swap places. Tell them apart by a fact, and not"
                        + " by their order in a list",
                null);
    }

    private Successors successorsOf(State offered) {
        return visitor -> {
            try {
                for (Loads loads : Puzzle.loadsOf(offered)) {
                    if (loads.visit(after -> visitor.test(columns.pack(after)))) {
                        return;
                    }
                }
            } catch (Columns.Full full) {
                outOfCodes = true;
            }
        };
    }

    private void note(State state, int number, Step step) {
        for (Ban ban : state.bans) {
            constraints.computeIfAbsent(ban.constraintKey(), unmet -> new Sighting(number, step));
        }
    }

    /** Puts the search's questions to the rules. */
    private final class Space implements StateSearch.Space {
        @Override
        public List<Verdict> judge(List<char[]> states, int first) {
            List<Verdict> verdicts = new ArrayList<>(states.size());
            for (State state : Puzzle.ask(columns, Step.JUDGE, unpacked(states))) {
                note(state, first + verdicts.size(), Step.JUDGE);
                // Once a move has been passed over, a goal that is found might not be the nearest.
                boolean isGoal = state.isSolved && !outOfCodes;
                verdicts.add(!state.bans.isEmpty() ? Verdict.FORBIDDEN : isGoal ? Verdict.GOAL : Verdict.OPEN);
            }
            return verdicts;
        }

        @Override
        public List<Successors> expand(List<char[]> states, List<Integer> numbers) {
            List<Successors> all = new ArrayList<>(states.size());
            for (State state : Puzzle.ask(columns, Step.OFFER, outOfCodes ? List.of() : unpacked(states))) {
                note(state, numbers.get(all.size()), Step.OFFER);
                all.add(successorsOf(state));
            }
            return all;
        }

        @Override
        public int costOfAMove() {
            return 1 + columns.start.length / USUAL_WIDTH;
        }

        private List<char[]> unpacked(List<char[]> states) {
            return states.stream().map(columns::unpack).toList();
        }
    }
}
