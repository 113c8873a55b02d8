package dev.motive.board;

import static dev.motive.testing.Play.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Frame;
import dev.motive.testing.Play;
import java.util.List;
import org.junit.jupiter.api.Test;

class GuardPostTest {
    private static final String YARD = Play.board(20, 20) + """
            the world uses the rules guard-post
            the gate of the world is cell-1-20. the barracks of the world is cell-20-20
            guards chase thieves. a guard sees 7 cells. a guard has field-of-view 100. a guard remembers for 2 ticks
            a guard has curious-at 3. a guard has certain-at 6. a guard has search-span 6
            a guard has voice 6. a guard has alarm-cooldown 5. a guard faces east
            a reserve is a kind of guard. there are at most 1 reserves
            figures, footsteps, clatters and alarms are kinds of disturbance
            thieves are npc. a thief sees 0 cells. a thief has footfall 3
            """;
    private static final String THIEF_KEEPS_STILL = "a thief moves 0 cells a tick\n";
    private static final String GUARD_STANDS = "guard-1 moves 0 cells a tick\n";

    @Test
    void aGuardSeesOnlyInItsCone() {
        Play play = Play.of(
                YARD + at("guard-1 5 5", "crate-1 9 5", "crate-2 8 8", "crate-3 6 9", "crate-4 3 5", "crate-5 13 5"));
        assertThat(play.tick().agent("guard-1").beliefs()).containsOnlyKeys("crate-1", "crate-2");
    }

    @Test
    void whatIsOpaqueBlocksTheView() {
        Play play =
                Play.of(YARD + "houses are opaque" + at("guard-1 5 5", "house-1 7 5", "crate-1 9 5", "crate-2 9 7"));
        assertThat(play.tick().agent("guard-1").beliefs()).containsOnlyKeys("crate-2");
    }

    @Test
    void aNoiseMakesAGuardBelieveInSomethingAndGoToLook() {
        Play play = Play.of(YARD + GUARD_STANDS + "thief-1 has footfall 5" + at("guard-1 5 5", "thief-1 2 5"))
                .ticks(2);
        assertThat(play.agent("guard-1").beliefs()).containsOnlyKeys("something");
        assertThat(play.agent("guard-1").beliefs().get("something").source()).isEqualTo("heard");
        assertThat(play.agent("guard-1"))
                .extracting(Frame.Agent::rung, Frame.Agent::target)
                .containsExactly("investigate", null);
    }

    @Test
    void suspicionCarriesAGuardFromCalmToChasingAndBackToItsRoute() {
        Play play = Play.of(YARD + THIEF_KEEPS_STILL + "guard-1 patrols cell-3-5 and cell-1-5"
                        + at("guard-1 1 5", "thief-1 9 5"))
                .ticks(38);
        assertThat(play.rungs("guard-1")).containsSubsequence("patrol", "stare", "investigate", "chase", "patrol");
        assertThat(play.events("arrest")).hasSize(1);
        List<Double> suspicion = play.life("guard-1").stream()
                .map(guard -> ((Number) guard.facts().getOrDefault("suspicion", 0)).doubleValue())
                .toList();
        assertThat(suspicion).anyMatch(level -> level >= 6);
        assertThat(suspicion.get(37)).isLessThan(suspicion.get(20));
    }

    @Test
    void aGuardWhoLosesTheThiefSearchesAndThenResumesWhereItLeftOff() {
        Play play = Play.of(YARD + THIEF_KEEPS_STILL + "guard-1 patrols cell-2-1, cell-12-1 and cell-12-9"
                + at("guard-1 1 1", "thief-1 19 19"));
        play.ticks(4).say("move thief-1 to cell-7-2");
        play.tick().say("move thief-1 to cell-19-19");
        play.ticks(12);
        assertThat(play.rungs("guard-1")).containsExactly("patrol", "chase", "search", "patrol");
        assertThat(play.life("guard-1"))
                .filteredOn(guard -> guard.rung().equals("search"))
                .hasSize(6)
                .allMatch(guard -> guard.goal().equals("searching round cell-7-2"));
        assertThat(play.agent("guard-1").goal()).isEqualTo("patrolling to cell-12-1");
    }

    @Test
    void theAlarmHasACooldownCallsThoseInEarshotAndBringsAReserve() {
        String stuck = "board\n" + "...#................\n".repeat(20) + "end\nwalls are not opaque\n";
        Play play = Play.of(
                YARD.replace(Play.board(20, 20), stuck) + THIEF_KEEPS_STILL + "guard-2 faces west. guard-3 faces west"
                        + at("guard-1 3 5", "thief-1 5 5", "guard-2 1 10", "guard-3 1 19"));
        play.ticks(2);
        assertThat(play.agent("guard-2").goal()).isEqualTo("looking into the alarm at cell-5-5");
        assertThat(play.agent("guard-3").rung()).isEqualTo("wander");
        assertThat(play.ticks(6).events("alarm"))
                .contains("1 guard-1 thief-1", "7 guard-1 thief-1")
                .doesNotContain("2 guard-1 thief-1", "6 guard-1 thief-1");
        assertThat(play.events("reinforce")).containsExactly("1 reserve-1");
    }

    @Test
    void nightShortensSight() {
        String clock = "the world has day-length 3. the world has night-length 1. the world has night-darkness 3\n";
        Play play = Play.of(YARD + GUARD_STANDS + clock + at("guard-1 5 5", "crate-1 11 5"))
                .ticks(5);
        assertThat(play.life("guard-1"))
                .extracting(guard -> guard.beliefs().get("crate-1").source())
                .containsExactly("seen", "seen", "seen", "remembered", "seen");
    }

    @Test
    void aCommittedGuardDoesNotDither() {
        Play play = Play.of(YARD + THIEF_KEEPS_STILL + "guard-1 has suspicion 10"
                        + at("guard-1 1 9", "thief-1 7 8", "thief-2 8 10"))
                .tick();
        play.say("move thief-2 to cell-6-9");
        assertThat(play.tick().life("guard-1")).extracting(Frame.Agent::target).containsExactly("thief-1", "thief-1");
    }

    @Test
    void theShippedWorldShowsEveryBehaviour() {
        Play play = Play.shipped("guard-post", "").ticks(600);
        assertThat(List.of("steal", "alarm", "reinforce", "arrest", "leave", "nightfall"))
                .allMatch(type -> !play.events(type).isEmpty());
        assertThat(play.frames().stream()
                        .flatMap(frame -> frame.events().stream())
                        .map(event -> event.details().get("sound")))
                .contains("footstep", "clatter");
    }
}
