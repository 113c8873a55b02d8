package dev.motive.board;

import static dev.motive.testing.Play.FIELD;
import static dev.motive.testing.Play.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Frame;
import dev.motive.testing.Play;
import org.junit.jupiter.api.Test;

class LadderTest {
    private static final String TRAITS =
            "foxes chase goblins. foxes eat goblins. goblins eat crumbs. a goblin sees 3 cells\n";

    @Test
    void goalPlanAndMoodComeFromTheChase() {
        Frame.Agent fox =
                Play.of(FIELD + at("fox-1 5 5", "goblin-1 8 5")).tick().agent("fox-1");
        assertThat(fox.goal()).isEqualTo("chasing goblin-1, last seen at cell-8-5");
        assertThat(fox.plan()).containsExactly("east", "east", "east");
        assertThat(fox.mood()).isEqualTo("angry");
    }

    @Test
    void nearestIsByWalking() {
        String wall = at("fence-1 8 1", "fence-2 8 2", "fence-3 8 3");
        Play play = Play.of(FIELD + wall + at("fox-1 7 1", "goblin-1 9 1", "goblin-2 4 1"));
        assertThat(play.tick().agent("fox-1").target()).isEqualTo("goblin-2");
    }

    @Test
    void tiesGoByNaturalOrder() {
        Play play = Play.of(FIELD + at("fox-1 6 6", "goblin-10 2 6", "goblin-2 10 6"));
        assertThat(play.tick().agent("fox-1").target()).isEqualTo("goblin-2");
    }

    @Test
    void withNoPathItTakesOneStepNearer() {
        Play play = Play.of(TRAITS + "board\n...#.\nend" + at("fox-1 1 1", "goblin-1 5 1"));
        assertThat(play.ticks(3).life("fox-1"))
                .extracting(Frame.Agent::at)
                .containsExactly("cell-2-1", "cell-3-1", "cell-3-1");
    }

    @Test
    void theSearchStopsAtPlanDepth() {
        Play play = Play.of(FIELD + "a fox plans 2 steps ahead" + at("fox-1 1 1", "goblin-1 5 1"));
        assertThat(play.tick().agent("fox-1").plan()).containsExactly("east");
    }

    @Test
    void chaseAndForageAreLevelAndTheNearerWins() {
        String omnivore = FIELD + "foxes eat crumbs" + at("fox-1 6 6", "goblin-1 9 6");
        assertThat(Play.of(omnivore + at("crumb-1 4 6")).tick().agent("fox-1").rung())
                .isEqualTo("forage");
        assertThat(Play.of(omnivore + at("crumb-1 2 6")).tick().agent("fox-1").rung())
                .isEqualTo("chase");
    }

    @Test
    void aThreatOutranksFood() {
        Play play = Play.of(FIELD + at("fox-1 2 6", "goblin-1 5 6", "crumb-1 5 7"));
        assertThat(play.tick().agent("goblin-1").rung()).isEqualTo("evade");
    }

    @Test
    void oneThatPlansNothingStillStepsAwayFromAThreatBesideIt() {
        Play play = Play.of(FIELD + "a goblin plans 0 steps ahead" + at("fox-1 5 6", "goblin-1 6 6"));
        assertThat(play.tick().agent("goblin-1").plan()).hasSize(1).doesNotContain("west");
    }

    @Test
    void anEvaderRunsAlongAWall() {
        Play play = Play.of(FIELD + at("fox-1 9 6", "goblin-1 12 6"));
        assertThat(play.tick().agent("goblin-1").at()).isIn("cell-12-5", "cell-12-7");
    }

    @Test
    void anEvaderWeighsEveryThreat() {
        Play play = Play.of(FIELD + at("fox-1 3 5", "fox-2 7 5", "goblin-1 5 5"));
        assertThat(play.tick().agent("goblin-1").at()).isIn("cell-5-4", "cell-5-6");
    }

    @Test
    void anEvaderPassesUpADeadEnd() {
        Play play = Play.of(TRAITS + """
                board
                  F..G...#
                  ###.####
                  ###.####
                  ........
                  ........
                  ........
                end
                F marks a fox. G marks a goblin
                """);
        assertThat(play.tick().agent("goblin-1").at()).isEqualTo("cell-4-2");
    }

    @Test
    void evadesReplacesTheFearOfWhatEatsIt() {
        String cast = FIELD + at("fox-1 2 6", "goblin-1 5 6", "scarecrow-1 5 9");
        assertThat(Play.of(cast + "goblins flee scarecrows")
                        .tick()
                        .agent("goblin-1")
                        .target())
                .isEqualTo("scarecrow-1");
        assertThat(Play.of(cast + "goblins flee nothing")
                        .tick()
                        .agent("goblin-1")
                        .rung())
                .isEqualTo("wander");
    }

    @Test
    void aStumblerFleesByARandomStep() {
        Play play = Play.of(FIELD + "a goblin stumbles with a chance of 100%" + at("fox-1 2 6", "goblin-1 5 6"));
        assertThat(play.tick().agent("goblin-1"))
                .extracting(Frame.Agent::rung, Frame.Agent::rule)
                .containsExactly("evade", "stumble while fleeing");
    }

    @Test
    void aRivalIsAvoidedOnlyWhileItIsSeen() {
        Play play = Play.of(FIELD + "foxes avoid foxes" + at("fox-1 5 5", "fox-2 6 5", "goblin-1 5 9", "fox-3 12 12"));
        play.say("@fox-3 fox-1 is at cell-12-11");
        assertThat(play.tick().agent("fox-1").rung()).isEqualTo("avoid");
        assertThat(play.agent("fox-3").rung()).isEqualTo("wander");
    }

    @Test
    void aSatedHunterRestsAndASatedForagerWanders() {
        Play play = Play.of(FIELD + "foxes and goblins weigh 30. foxes and goblins are sated at 25"
                + at("fox-1 1 1", "goblin-1 5 1", "crumb-1 6 1"));
        assertThat(play.tick().agent("fox-1"))
                .extracting(Frame.Agent::rung, Frame.Agent::at)
                .containsExactly("hold", "cell-1-1");
        assertThat(play.agent("goblin-1").rung()).isEqualTo("wander");
    }

    @Test
    void aThirdSpeciesNeedsOnlyFacts() {
        Play play =
                Play.of(FIELD + "bears chase foxes. bears eat foxes" + at("bear-1 1 1", "fox-1 4 1", "goblin-1 8 1"));
        assertThat(play.tick().now().agents())
                .extracting(Frame.Agent::rung)
                .containsExactly("chase", "evade", "wander");
    }

    @Test
    void aWandererDoesNotTurnBackBeforeADeadEnd() {
        Play play = Play.of("board\nV...\nend\nV marks a villager. villagers are npc");
        assertThat(play.ticks(4).life("villager-1"))
                .extracting(Frame.Agent::at)
                .containsExactly("cell-2-1", "cell-3-1", "cell-4-1", "cell-3-1");
    }
}
