package dev.motive.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AutoPlayerTest {
    private static AutoPlayer.Solution solve(String world) {
        return AutoPlayer.solve(Run.of(Player.load(world, "").start(0, 1)), 20_000);
    }

    @ParameterizedTest
    @CsvSource({"hall, 9", "cottage, 6", "museum, 45"})
    void winsTheShippedWorlds(String world, int mostTurns) {
        AutoPlayer.Solution solution = solve("include " + world);
        assertThat(solution.outcome()).isEqualTo("won");
        assertThat(solution.turns()).isLessThanOrEqualTo(mostTurns);
    }

    @Property(tries = 12, seed = "7")
    void winsGeneratedWorldsWithCommandsThatWorkWhenTyped(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 80) int rooms) {
        String world = Maze.of(seed, rooms);
        AutoPlayer.Solution solution = solve(world);
        assertThat(solution.outcome()).as(solution.reason()).isEqualTo("won");

        Player player = new Player(Player.load(world, ""));
        List<Exchange> replay = solution.commands().stream().map(player::type).toList();
        assertThat(replay)
                .allSatisfy(exchange -> assertThat(exchange.ok())
                        .as(exchange.input() + ": " + exchange.text())
                        .isTrue());
        assertThat(replay.get(replay.size() - 1).won()).isTrue();
    }

    @Property(tries = 8, seed = "11")
    void whatItHasNotSeenMakesNoDifference(@ForAll long seed, @ForAll @IntRange(min = 1, max = 29) int room) {
        String world = Maze.of(seed, 30);
        String moved = world.replace("the prize is hidden in the safe", "the prize lies in room-" + room);
        List<String> usual = solve(world).commands();
        List<String> shortened = solve(moved).commands();
        int untilItSeesThePrize = Math.min(shortened.size() - 1, usual.size() - 1);
        assertThat(shortened.subList(0, untilItSeesThePrize)).isEqualTo(usual.subList(0, untilItSeesThePrize));
    }

    @Test
    void askingSavesTurns() {
        String world = Player.HOUSE + """
                the yard leads north to the field. the field leads south to the yard
                the den leads west to the shed. the shed leads east to the den
                the shed leads west to the nook. the nook leads east to the shed
                the prize lies in the nook. the prize is the objective. ann is a person. ann is in the den
                """;
        assertThat(solve(world).turns()).isEqualTo(7);
        assertThat(solve(world + "ann knows where the prize is").commands())
                .containsExactly("talk to ann", "go west", "go west", "take prize");
    }

    @Test
    void takesWhateverItFindsByOpening() {
        assertThat(solve(
                                Player.HOUSE
                                        + "the box is fixed in the den. the sock is hidden in the box. the prize lies in the yard. the prize is the objective")
                        .commands())
                .containsExactly("open box", "take sock", "go north", "take prize");
    }

    @Test
    void emptiesAFindBeforeItCarriesItOff() {
        assertThat(solve(Player.HOUSE + """
                the box is fixed in the den. the bag is hidden in the box. the pin is hidden in the bag
                the prize lies in the yard. the prize is the objective
                """).commands())
                .containsExactly("open box", "open bag", "take pin", "take bag", "go north", "take prize");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "the yard is one-way-north\n"})
    void leavesAOneWayExitUntilLastWhetherOrNotItIsMarked(String mark) {
        String world = Player.HOUSE + mark + """
                the pit is a room. the yard leads north to the pit
                the shed is a room. the den leads west to the shed. the shed leads east to the den
                the pin lies in the shed. the box stands locked in the pit. the box unlocks with the pin
                the prize is hidden in the box. the prize is the objective
                """;
        assertThat(new Player(Player.load(world, "")).reply("north")).contains("if you go north, you can't come back");
        assertThat(solve(world).outcome()).isEqualTo("won");
    }

    @Test
    void putsDownWhatItCanSpareToLiftTheObjective() {
        assertThat(solve(Player.HOUSE + """
                the player holds up to 1. the box is fixed in the den. the sock is hidden in the box
                the prize lies in the yard. the prize is the objective
                """).commands()).endsWith("drop sock", "take prize");
    }

    @Test
    void fetchesALampForTheDarkAndARopeForAClimbAndHeedsAWarning() {
        AutoPlayer.Solution solution = solve(Player.HOUSE + """
                the den leads east to the pit. the pit is deadly. the den warns "Keep out." about going east
                the den leads up to the attic. the attic leads down to the den. the den needs the rope to go up
                the rope and the lamp lie in the yard. the lamp gives light
                the attic is dark. the prize lies in the attic. the prize is the objective
                """);
        assertThat(solution.outcome()).as(solution.reason()).isEqualTo("won");
    }

    @Test
    void saysWhatItHasStalledOn() {
        AutoPlayer.Solution solution = solve(Player.HOUSE + """
                the safe stands locked in the yard. the safe unlocks with the key
                the key and the prize are hidden in the safe. the prize is the objective
                """);
        assertThat(solution.outcome()).isEqualTo("stalled");
        assertThat(solution.reason()).contains("has not got prize", "safe needs key");
    }

    @Test
    void aThiefNeedsOnlyFacts() {
        Player player = new Player(Player.load(
                "include hall\nthe thief is a person. the thief is in the orchard. the thief seeks the letter", ""));
        player.type("down");
        for (int turn = 0; turn < 40; turn++) {
            player.type("wait");
        }
        assertThat(player.thing("letter").placedIn()).isEqualTo("thief");
    }

    @Test
    void aWorldCanKeepAOneWayExitSecret() {
        assertThat(Player.in("the pit is a room. the den leads down to the pit. the den is not one-way-down")
                        .reply("look"))
                .doesNotContain("come back");
    }
}
