package dev.motive.cookbook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Frame;
import dev.motive.api.Simulation;
import dev.motive.testing.Play;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CookbookTest {
    @Test
    void aStarvingFoxFleesWhatAFedOneChases() {
        Play play = Play.shipped("cowardice", "").tick();
        assertThat(play.agent("fox-1").rung()).isEqualTo("chase");
        assertThat(play.agent("fox-2").rung()).isEqualTo("evade");
    }

    @Test
    void aWolfShadowsItsQuarryUntilThePackHasComeToItsHowl() {
        Play play = Play.shipped("pack-hunting", "").ticks(2);
        assertThat(play.agent("wolf-1").rung()).isEqualTo("shadow");
        assertThat(play.agent("wolf-3").beliefs().get("deer-1").tellers()).containsExactly("wolf-1");
        assertThat(play.ticks(38).rungs("wolf-1")).startsWith("shadow").contains("chase");
        assertThat(play.events("eat")).isNotEmpty();
    }

    @Test
    void villagersKeepTheirHoursAndSleepInABedEach() {
        Play play = Play.shipped("daily-schedule", "").ticks(90);
        assertThat(play.rungs("villager-1")).containsExactly("work", "relax", "sleep");
        assertThat(play.now().agents())
                .extracting(Frame.Agent::at)
                .containsExactlyInAnyOrder("cell-1-1", "cell-2-1", "cell-3-1");
        assertThat(play.events("pour")).hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void drawingFromADryWellFails() {
        Play play = Play.shipped("daily-schedule", "wells are dry").ticks(20);
        assertThat(play.events("grumble")).isNotEmpty();
        assertThat(play.events("pour")).isEmpty();
    }

    @Test
    void eachSettlerSeesToItsMostPressingNeedAndNoneIsNeglected() {
        Play play = Play.shipped("needs", "").tick();
        assertThat(play.agent("settler-2").goal()).isEqualTo("seeing to its tiredness at bed-1");
        assertThat(play.agent("settler-1").rung()).isEqualTo("wander");
        assertThat(play.ticks(400).life("settler-1"))
                .allSatisfy(settler -> assertThat(settler.facts().values()).noneMatch(level -> level.equals(100L)));
    }

    @Test
    void birdsComeToFlyTheWayOfTheirNeighbours() {
        Play play = Play.shipped("flocking", "").ticks(150);
        double late = play.frames().stream()
                .skip(50)
                .mapToDouble(CookbookTest::agreement)
                .average()
                .orElseThrow();
        assertThat(agreement(play.frames().get(1))).isLessThan(0.4);
        assertThat(late).isGreaterThan(0.5);
    }

    /** Of all pairs of birds that see each other, the share that face one way. */
    private static double agreement(Frame frame) {
        return frame.agents().stream()
                .flatMapToInt(bird -> bird.beliefs().keySet().stream()
                        .mapToInt(other -> frame.agent(other).facing().equals(bird.facing()) ? 1 : 0))
                .average()
                .orElse(0);
    }

    @Test
    void aGoblinBeatenToACrumbShovesTheWinnerOnce() {
        Play play = Play.shipped("grudge", "").ticks(6);
        assertThat(play.events("grudge")).containsExactly("3 goblin-2 goblin-1");
        assertThat(play.events("shove")).containsExactly("5 goblin-2 goblin-1");
        assertThat(play.rungs("goblin-2")).startsWith("forage", "revenge", "wander");
    }

    @Test
    void shoppersStandInLineAndAreServedInTheOrderThatTheyJoined() {
        Play play = Play.shipped("stall-queue", "").ticks(15);
        assertThat(Stream.of(3, 4, 2).map(n -> play.agent("shopper-" + n).at()))
                .containsExactly("cell-2-3", "cell-3-3", "cell-4-3");
        assertThat(actors(play.ticks(45), "buy")).hasSize(5).isEqualTo(actors(play, "join"));
    }

    @Test
    void theQueueClosesUpWhenItsHeadIsTakenAway() {
        Play play = Play.shipped("stall-queue", "").ticks(15);
        play.say("remove shopper-3");
        assertThat(actors(play.ticks(45), "buy")).containsExactly("shopper-1", "shopper-4", "shopper-2", "shopper-5");
    }

    private static List<String> actors(Play play, String type) {
        return play.events(type).stream().map(event -> event.split(" ", -1)[1]).toList();
    }

    @Test
    void aBucketChainSavesRicksThatWouldBurnDown() {
        Play play = Play.shipped("bucket-chain", "").ticks(60);
        assertThat(actors(play, "pass")).startsWith("villager-1", "villager-2");
        assertThat(play.events("ignite")).isNotEmpty();
        assertThat(play.events("collapse")).isEmpty();
        assertThat(play.now().things())
                .noneMatch(rick -> Boolean.TRUE.equals(rick.facts().get("is-burning")));
        assertThat(Play.shipped("bucket-chain", "a villager sees 0 cells")
                        .ticks(60)
                        .events("collapse"))
                .hasSizeGreaterThan(5);
    }

    @Test
    void aDogDrivesEverySheepToTheFoldAndLiesDown() {
        Play play = Play.shipped("sheepdog", "").ticks(70);
        assertThat(play.rungs("dog")).containsExactly("herd", "rest");
        assertThat(play.now().agents())
                .filteredOn(agent -> agent.kind().equals("sheep"))
                .hasSize(4)
                .allSatisfy(sheep -> assertThat(sheep.at()).matches("cell-[345]-[456]"));
    }

    @Test
    void underThePlainLadderTheEatenComeBack() {
        Play play = Play.shipped("plain-ladder", "").ticks(100);
        assertThat(play.events("eat")).isNotEmpty();
        assertThat(play.living()).hasSize(12);
    }

    @Test
    void wolvesAndSheepOscillateWithTheWolvesBehind() {
        Simulation run = Play.load("include wolf-sheep-grass", "").start(0);
        double[] sheep = new double[1500];
        double[] wolves = new double[sheep.length];
        for (int tick = 0; tick < sheep.length; tick++) {
            run.step();
            Map<String, Long> counts = run.frame().agents().stream()
                    .collect(Collectors.groupingBy(Frame.Agent::kind, Collectors.counting()));
            assertThat(counts).containsOnlyKeys("sheep", "wolf");
            sheep[tick] = counts.get("sheep");
            wolves[tick] = counts.get("wolf");
        }
        assertThat(swings(sheep)).isGreaterThanOrEqualTo(4);
        assertThat(swings(wolves)).isGreaterThanOrEqualTo(4);
        assertThat(growthAgainst(wolves, sheep))
                .as("wolves multiply when sheep are many")
                .isPositive();
        assertThat(growthAgainst(sheep, wolves))
                .as("sheep dwindle when wolves are many")
                .isNegative();
    }

    /** How often a population goes from 15% above its mean to 15% below, or back. */
    private static int swings(double[] series) {
        double mean = mean(series);
        int swings = 0;
        double side = 0;
        for (double count : series) {
            double now = Math.abs(count - mean) > 0.15 * mean ? Math.signum(count - mean) : side;
            swings += now * side < 0 ? 1 : 0;
            side = now;
        }
        return swings;
    }

    /** The covariance of one population's growth over 20 ticks with the other's size. */
    private static double growthAgainst(double[] growing, double[] other) {
        double mean = mean(other);
        return IntStream.range(0, growing.length - 20)
                .mapToDouble(tick -> (growing[tick + 20] - growing[tick]) * (other[tick] - mean))
                .sum();
    }

    private static double mean(double[] series) {
        return Arrays.stream(series).average().orElseThrow();
    }
}
