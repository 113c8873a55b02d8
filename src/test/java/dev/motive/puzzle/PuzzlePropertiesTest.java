package dev.motive.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Simulation;
import dev.motive.testing.Play;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

/** Holds the search to one that shares nothing with it. A state there is a bit for each thing, set if it is west. */
class PuzzlePropertiesTest {
    private static final int NO_PLAN = -1;
    private static final List<String> KINDS = List.of("ape", "bat", "cat", "dog", "eel");

    /** The boat is bit 0. */
    private static int fewestCrossings(int size, int start, int goal, int fewest, int most, IntPredicate safe) {
        Map<Integer, Integer> distances = new HashMap<>(Map.of(start, 0));
        Deque<Integer> queue = new ArrayDeque<>(safe.test(start) ? List.of(start) : List.of());
        while (!queue.isEmpty()) {
            int state = queue.remove();
            if (state >> 1 == goal >> 1) {
                return distances.get(state);
            }
            int withBoat = (state & 1) == 1 ? state : ~state;
            for (int load = 0; load < 1 << size; load += 2) {
                int next = state ^ load ^ 1;
                boolean fits = Integer.bitCount(load) >= fewest && Integer.bitCount(load) <= most;
                if (fits
                        && (load & ~withBoat) == 0
                        && safe.test(next)
                        && distances.putIfAbsent(next, distances.get(state) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return NO_PLAN;
    }

    /** A river with twins, appetites of classes and of individuals, passengers who guard, and goals on both banks. */
    private static final class River {
        final List<String> ids = new ArrayList<>(List.of("farmer-1"));
        final Map<String, Set<String>> appetites = new HashMap<>();
        final Map<String, Set<String>> wards = new HashMap<>();
        int seats;
        int start;
        int goal;

        River(Random dice) {
            seats = List.of(0, 1, 1, 1, 2, 2, 2, 3).get(dice.nextInt(8));
            for (int count = 1 + dice.nextInt(8); count > 0; count--) {
                int bit = 1 << ids.size();
                ids.add(KINDS.get(dice.nextInt(KINDS.size())) + "-" + ids.size());
                start |= dice.nextInt(10) == 0 ? bit : 0;
                goal |= dice.nextInt(10) == 0 ? start & bit : ~start & bit;
            }
            for (int count = dice.nextInt(5); count > 0; count--) {
                String eater = ids.get(1 + dice.nextInt(ids.size() - 1));
                appetites
                        .computeIfAbsent(dice.nextInt(4) == 0 ? eater : kindOf(eater), unmet -> new HashSet<>())
                        .add(KINDS.get(dice.nextInt(KINDS.size())));
            }
            wards.put("farmer", new HashSet<>(KINDS.subList(dice.nextInt(5) == 0 ? 1 : 0, KINDS.size())));
            wards.put(KINDS.get(dice.nextInt(KINDS.size())), Set.of(KINDS.get(dice.nextInt(KINDS.size()))));
        }

        static String kindOf(String id) {
            return id.substring(0, id.indexOf('-'));
        }

        String sentences() {
            StringBuilder text = new StringBuilder(Rivers.bare(seats).replace("farmers guard passengers", ""));
            for (int at = 1; at < ids.size(); at++) {
                text.append("%1$s is a %2$s. %1$s is a passenger. %1$s is at %3$s\n"
                        .formatted(ids.get(at), kindOf(ids.get(at)), bankOf(start, at)));
                if (bankOf(start, at).equals(bankOf(goal, at))) {
                    text.append(ids.get(at) + " must reach " + bankOf(goal, at) + "\n");
                }
            }
            appetites.forEach((who, all) -> all.forEach(what -> text.append(who + " consumes " + what + "\n")));
            wards.forEach((who, all) -> all.forEach(what -> text.append(who + " guards " + what + "\n")));
            return text.toString();
        }

        static String bankOf(int state, int at) {
            return (state >> at & 1) == 1 ? "bank-west" : "bank-east";
        }

        boolean isSafe(int state) {
            for (int at = 1; at < ids.size(); at++) {
                String eater = ids.get(at);
                String bank = bankOf(state, at);
                List<String> company = IntStream.range(0, ids.size())
                        .filter(other -> bankOf(state, other).equals(bank)
                                && !ids.get(other).equals(eater))
                        .mapToObj(other -> kindOf(ids.get(other)))
                        .toList();
                Set<String> diet = appetites.getOrDefault(eater, appetites.getOrDefault(kindOf(eater), Set.of()));
                if (company.stream().anyMatch(diet::contains)
                        && company.stream()
                                .noneMatch(kind ->
                                        wards.getOrDefault(kind, Set.of()).contains(kindOf(eater)))) {
                    return false;
                }
            }
            return true;
        }

        int shortest(int withSeats) {
            return fewestCrossings(ids.size(), start, goal, 0, withSeats, this::isSafe);
        }
    }

    @Property(tries = 400, seed = "6")
    void agreesWithAnIndependentSearchOnRandomRivers(@ForAll long seed) {
        River river = new River(new Random(seed));
        Simulation world = Play.load(river.sentences(), "").start(0, 1);
        Answer answer = world.solve();
        int shortest = river.shortest(river.seats);

        Statistics.collect(answer.outcome());
        Statistics.coverage(seen -> {
            seen.check("plan").percentage(share -> share > 30);
            seen.check("impossible").percentage(share -> share > 15);
        });
        assertThat(answer.outcome()).as(river.sentences()).isEqualTo(shortest == NO_PLAN ? "impossible" : "plan");
        if (shortest == NO_PLAN) {
            checkRemedies(river, world, answer);
        } else {
            assertThat(answer.plan()).hasSize(shortest);
            replay(river, world, answer.plan());
        }
    }

    /** Each move is legal, is the one that a tick makes, and leaves a state from which the same plan is found. */
    private static void replay(River river, Simulation world, List<Answer.Move> plan) {
        int state = river.start;
        for (int done = 0; done < plan.size(); done++) {
            assertThat(world.solve().plan()).isEqualTo(plan.subList(done, plan.size()));
            Answer.Move move = plan.get(done);
            assertThat(move.who()).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(river.seats);
            for (String id : move.who()) {
                assertThat(River.bankOf(state, river.ids.indexOf(id))).isEqualTo(River.bankOf(state, 0));
                state ^= 1 << river.ids.indexOf(id);
            }
            state ^= 1;
            assertThat(move.to()).isEqualTo(River.bankOf(state, 0));
            assertThat(river.isSafe(state)).isTrue();
            world.step();
            for (int at = 0; at < river.ids.size(); at++) {
                assertThat(world.stage().state().find(river.ids.get(at)).placedIn())
                        .isEqualTo(River.bankOf(state, at));
            }
        }
        assertThat(state >> 1).isEqualTo(river.goal >> 1);
    }

    private static void checkRemedies(River river, Simulation world, Answer answer) {
        assertThat(answer.plan()).isNull();
        assertThat(answer.remedies()).as(river.sentences()).isNotEmpty();
        for (Answer.Remedy remedy : answer.remedies()) {
            Simulation cured = world.fork();
            assertThat(cured.say(remedy.chat()).accepted()).as(remedy.chat()).isTrue();
            assertThat(cured.solve().plan()).as(remedy.chat()).hasSize(remedy.moves());
        }
        int withAnotherSeat = river.shortest(river.seats + 1);
        if (withAnotherSeat != NO_PLAN) {
            assertThat(answer.remedies().get(0).chat()).endsWith("boat seats " + (river.seats + 1));
            assertThat(answer.remedies().get(0).moves()).isEqualTo(withAnotherSeat);
            assertThat(answer.remedies()).noneMatch(remedy -> remedy.chat().contains(". "));
        }
    }

    @Property(tries = 100, seed = "6")
    void agreesOnAnyNumberOfMissionariesAndCannibals(
            @ForAll @IntRange(min = 1, max = 5) int missionaries,
            @ForAll @IntRange(min = 1, max = 5) int cannibals,
            @ForAll @IntRange(min = 1, max = 4) int seats) {
        int size = 1 + missionaries + cannibals;
        int clergy = (1 << (missionaries + 1)) - 2;
        int others = (1 << size) - 2 - clergy;
        IntPredicate bankIsSafe =
                bank -> (bank & clergy) == 0 || Integer.bitCount(bank & clergy) >= Integer.bitCount(bank & others);
        int shortest = fewestCrossings(
                size, 0, clergy | others, 1, seats, state -> bankIsSafe.test(state) && bankIsSafe.test(~state));

        Answer answer = Play.load(
                        """
                        the world uses the rules missionaries
                        bank-east is a bank. bank-west is a bank. a passenger must reach bank-west
                        the boat is at bank-east. the boat seats %d. passengers are npc
                        """.formatted(seats)
                                + Rivers.several("missionary", missionaries)
                                + Rivers.several("cannibal", cannibals),
                        "")
                .start(0, 1)
                .solve();

        assertThat(answer.outcome()).isEqualTo(shortest == NO_PLAN ? "impossible" : "plan");
        assertThat(answer.plan() == null ? NO_PLAN : answer.plan().size()).isEqualTo(shortest);
    }
}
