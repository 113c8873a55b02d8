package dev.motive.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Frame;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.testing.Play;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Properties of runs on random boards. */
class BoardPropertiesTest {
    private static final Map<String, List<Integer>> STEPS =
            Map.of("north", List.of(0, -1), "south", List.of(0, 1), "east", List.of(1, 0), "west", List.of(-1, 0));

    private static final String MENAGERIE = """
            foxes chase goblins. foxes eat goblins. foxes avoid foxes. a fox moves 1.5 cells a tick. a fox remembers for 3 ticks
            goblins eat crumbs. a goblin stumbles with a chance of 0.2. a goblin weighs 2. a goblin loses 0.1 a tick
            spiders chase goblins. spiders lay webs. a spider carries its catch to a web. a web lasts 9 ticks
            cows eat crumbs. cows are solid
            there are 20 foxes. there are 150 goblins. there are 15 spiders. there are 40 cows. there are 60 crumbs
            a goblin arrives every 1 tick. a crumb arrives every 1 tick. a crumb weighs 1
            """;

    private static List<String> rows(long seed, int side, double walls) {
        Random random = new Random(seed);
        return IntStream.range(0, side)
                .mapToObj(y -> random.doubles(side)
                        .mapToObj(roll -> roll < walls ? "#" : ".")
                        .collect(Collectors.joining()))
                .toList();
    }

    private static Setting world(List<String> rows, String facts) {
        return Play.load("board\n" + String.join("\n", rows) + "\nend\n" + facts, "");
    }

    @Property(tries = 10, seed = "1")
    void nobodyStandsInAWall(@ForAll long seed) {
        List<String> rows = rows(seed, 30, 0.3);
        for (Simulation run = world(rows, MENAGERIE).start(seed); run.tick() < 25; run.step()) {
            assertThat(run.frame().agents()).allMatch(agent -> isOpen(rows, cellOf(agent.at())));
            assertThat(run.frame().things()).allMatch(thing -> isOpen(rows, cellOf(thing.at())));
        }
    }

    @Property(tries = 6, seed = "2")
    void batchSizeAndThreadsChangeNothing(@ForAll long seed) {
        Setting setting = world(rows(seed, 36, 0.15), MENAGERIE);
        List<Simulation> runs = List.of(
                setting.start(seed, 1, 1),
                setting.start(seed, 3, 7),
                setting.start(seed, 2, 64),
                setting.start(seed, 1));
        for (int tick = 0; tick < 25; tick++) {
            runs.forEach(Simulation::step);
            assertThat(runs.stream().map(Simulation::frame).distinct()).hasSize(1);
        }
    }

    @Property(tries = 60, seed = "3")
    void plansAreShortestAndLeadToTheNearest(@ForAll long seed) {
        List<String> rows = rows(seed, 16, 0.25);
        Simulation run = world(
                        rows,
                        "goblins eat crumbs. a goblin sees 99 cells. a goblin plans 999 steps. there are 8 goblins. there are 4 crumbs")
                .start(seed);
        Frame start = run.frame();
        run.step();
        for (Frame.Agent goblin : run.frame().agents()) {
            List<Integer> at = cellOf(start.agent(goblin.id()).at());
            Map<List<Integer>, Integer> distances = distancesFrom(rows, at);
            int nearest = start.things().stream()
                    .mapToInt(crumb -> distances.getOrDefault(cellOf(crumb.at()), 999))
                    .min()
                    .orElseThrow();
            if (nearest < 999) {
                for (String step : goblin.plan()) {
                    at = plus(at, STEPS.get(step));
                    assertThat(isOpen(rows, at)).isTrue();
                }
                assertThat(goblin.plan()).hasSize(nearest);
                assertThat(at)
                        .isEqualTo(cellOf(goblin.beliefs().get(goblin.target()).at()));
            }
        }
    }

    @Property(tries = 30, seed = "4")
    void aRunnerGoesAsFarAsItCanByCellsThatItReachesFirst(@ForAll long seed) {
        List<String> rows = rows(seed, 16, 0.15);
        Simulation run = world(rows, "foxes chase goblins. there are 6 foxes. there are 25 goblins")
                .start(seed);
        Frame start = run.frame();
        run.step();
        for (Frame.Agent goblin : run.frame().agents()) {
            if ("evade".equals(goblin.rung())) {
                Map<List<Integer>, Integer> danger = new HashMap<>();
                goblin.beliefs().entrySet().stream()
                        .filter(belief -> belief.getKey().startsWith("fox"))
                        .forEach(
                                fox -> distancesFrom(rows, cellOf(fox.getValue().at()))
                                        .forEach((cell, steps) -> danger.merge(cell, steps, Math::min)));
                BiPredicate<List<Integer>, Integer> isSafe =
                        (cell, steps) -> isOpen(rows, cell) && steps < danger.getOrDefault(cell, 999);
                List<Integer> at = cellOf(start.agent(goblin.id()).at());
                int furthest =
                        Math.min(8, Collections.max(distancesFrom(at, isSafe).values()));
                for (int step = 0; step < furthest; step++) {
                    at = plus(at, STEPS.get(goblin.plan().get(step)));
                    assertThat(isSafe.test(at, step + 1)).isTrue();
                }
                assertThat(goblin.plan().size()).isBetween(furthest, Math.max(1, furthest));
            }
        }
    }

    @Property(tries = 10, seed = "5")
    void sightReachesEveryCellInRangeOnABoardOfAnyWidth(@ForAll @IntRange(max = 90) int vision) {
        Simulation run = Play.load(
                        Play.board(150, 5) + "foxes chase goblins. there are 9 foxes. there are 90 crumbs. a fox sees "
                                + vision + " cells",
                        "")
                .start(vision);
        Frame start = run.frame();
        run.step();
        for (Frame.Agent fox : start.agents()) {
            List<Integer> at = cellOf(fox.at());
            assertThat(run.frame().agent(fox.id()).beliefs().keySet())
                    .filteredOn(id -> id.startsWith("crumb"))
                    .containsExactlyInAnyOrderElementsOf(start.things().stream()
                            .filter(crumb -> Math.abs(cellOf(crumb.at()).get(0) - at.get(0)) <= vision
                                    && Math.abs(cellOf(crumb.at()).get(1) - at.get(1)) <= vision)
                            .map(Frame.Thing::id)
                            .toList());
        }
    }

    private static Map<List<Integer>, Integer> distancesFrom(List<String> rows, List<Integer> start) {
        return distancesFrom(start, (cell, steps) -> isOpen(rows, cell));
    }

    private static Map<List<Integer>, Integer> distancesFrom(
            List<Integer> start, BiPredicate<List<Integer>, Integer> admits) {
        Map<List<Integer>, Integer> distances = new HashMap<>(Map.of(start, 0));
        for (Deque<List<Integer>> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
            List<Integer> at = queue.remove();
            for (List<Integer> step : STEPS.values()) {
                if (admits.test(plus(at, step), distances.get(at) + 1)
                        && distances.putIfAbsent(plus(at, step), distances.get(at) + 1) == null) {
                    queue.add(plus(at, step));
                }
            }
        }
        return distances;
    }

    private static List<Integer> plus(List<Integer> at, List<Integer> step) {
        return List.of(at.get(0) + step.get(0), at.get(1) + step.get(1));
    }

    private static List<Integer> cellOf(String name) {
        String[] parts = name.split("-", -1);
        return List.of(Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
    }

    private static boolean isOpen(List<String> rows, List<Integer> at) {
        int x = at.get(0);
        int y = at.get(1);
        return x >= 1
                && y >= 1
                && x <= rows.size()
                && y <= rows.size()
                && rows.get(y - 1).charAt(x - 1) == '.';
    }
}
