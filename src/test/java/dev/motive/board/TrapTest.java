package dev.motive.board;

import static dev.motive.testing.Play.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Frame;
import dev.motive.testing.Play;
import org.junit.jupiter.api.Test;

class TrapTest {
    private static final String BARN = Play.board(9, 1) + """
            spiders chase flies. spiders eat flies. spiders lay webs. a spider carries its catch to a web
            flies eat crumbs. flies flee nothing
            """;
    private static final String NO_ESCAPE = "a fly escapes with a chance of 0\n";
    private static final String FLY_KEEPS_STILL = "a fly moves 0 cells a tick\n";

    @Test
    void aTrapperLaysATrapAndWaitsInIt() {
        Play play = Play.of(BARN + at("spider-1 3 1")).ticks(30);
        assertThat(play.events("lay")).containsExactly("1 web-1");
        assertThat(play.rungs("spider-1")).containsExactly("hold");
        assertThat(play.agent("spider-1").at()).isEqualTo("cell-3-1");
    }

    @Test
    void aTrapHoldsItsMakersQuarryAndNobodyElse() {
        Play play = Play.of(BARN + NO_ESCAPE + "beetles eat crumbs"
                        + at("fly-1 1 1", "beetle-1 1 1", "web-1 2 1", "crumb-1 4 1"))
                .ticks(3);
        assertThat(play.events("trap")).containsExactly("1 web-1 fly-1");
        assertThat(play.agent("fly-1"))
                .extracting(Frame.Agent::rung, Frame.Agent::at)
                .containsExactly("escape", "cell-2-1");
        assertThat(play.agent("beetle-1").at()).isEqualTo("cell-4-1");
    }

    @Test
    void oneThatStrugglesFreeGetsAway() {
        Play play = Play.of(BARN + "a fly escapes with a chance of 1" + at("fly-1 1 1", "web-1 2 1", "crumb-1 4 1"))
                .ticks(4);
        assertThat(play.events("escape")).containsExactly("2 fly-1 web-1");
        assertThat(play.events("eat")).containsExactly("4 fly-1 crumb-1");
    }

    @Test
    void aCatchIsFreedWhenItsCarrierIsMovedAway() {
        Play play = Play.of(BARN + NO_ESCAPE + FLY_KEEPS_STILL + at("spider-1 1 1", "fly-1 2 1", "web-1 9 1"))
                .tick();
        play.say("move the spider to cell-8-1");
        assertThat(play.tick().events("escape")).containsExactly("2 fly-1 spider-1");
        assertThat(play.agent("spider-1").facts()).doesNotContainKey("carrying");
    }

    @Test
    void aCarrierSeizesCarriesAndEatsAtHome() {
        Play play = Play.of(BARN + NO_ESCAPE + FLY_KEEPS_STILL + at("spider-1 4 1", "fly-1 5 1", "web-1 2 1"))
                .ticks(5);
        assertThat(play.rungs("spider-1")).containsExactly("chase", "carry", "deliver");
        assertThat(play.life("fly-1"))
                .extracting(Frame.Agent::at)
                .containsExactly("cell-5-1", "cell-4-1", "cell-3-1", "cell-2-1");
        assertThat(play.events("eat")).containsExactly("5 spider-1 fly-1");
        assertThat(play.agent("spider-1").facts()).doesNotContainKey("carrying");
    }

    @Test
    void withNoWayHomeItEatsOnTheSpot() {
        Play play = Play.of(BARN + NO_ESCAPE + FLY_KEEPS_STILL + at("spider-1 4 1", "fly-1 5 1"))
                .ticks(2);
        assertThat(play.events("eat")).containsExactly("2 spider-1 fly-1");
    }

    @Test
    void oneCarrierHasOneCatch() {
        String cast = at("spider-1 4 1", "spider-2 6 1", "spider-3 6 1", "fly-1 5 1", "fly-2 5 1", "web-1 1 1");
        Play play = Play.of(BARN + NO_ESCAPE + FLY_KEEPS_STILL + cast).tick();
        assertThat(play.events("seize")).containsExactly("1 spider-1 fly-1", "1 spider-2 fly-2");
    }

    @Test
    void aCatchThatSlipsFreeIsNotSeizedAgainAtOnce() {
        Play play = Play.of(
                        BARN + FLY_KEEPS_STILL + "a fly escapes with a chance of 1" + at("spider-1 4 1", "fly-1 5 1"))
                .ticks(4);
        assertThat(play.events("seize")).containsExactly("1 spider-1 fly-1");
        assertThat(play.events("eat")).isEmpty();
    }

    @Test
    void aCatchIsFreeOnceItsHolderIsGone() {
        Play play = Play.of(BARN + NO_ESCAPE + at("fly-1 1 1", "web-1 2 1", "crumb-1 4 1"))
                .ticks(2);
        play.say("remove web-1");
        assertThat(play.ticks(3).events("eat")).containsExactly("5 fly-1 crumb-1");
    }
}
