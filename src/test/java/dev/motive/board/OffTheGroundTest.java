package dev.motive.board;

import static dev.motive.testing.Play.FIELD;
import static dev.motive.testing.Play.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.testing.Play;
import org.junit.jupiter.api.Test;

/** In a world with a board, an agent may still be in a holder or a room. */
class OffTheGroundTest {
    private static final String CELLAR = """
            foxes chase goblins
            board
            .#.
            end
            cellar is a room. fox-1 is a fox. fox-1 currently-in cellar
            """;

    private static final String PROBE = """
            rule probe @appraise when $me : Mind() then
                $me.set("can-reach", $me.canReach("cell-3-1"));
                $me.set("way-count", $me.ways().size());
            end
            """;

    @Test
    void oneInAHolderTouchesItThoughNothingElseIsInTheCell() {
        Play play =
                Play.of(FIELD + at("horse-1 5 5") + "horses eat food. fox-1 is a fox. fox-1 currently-in horse-1", """
                rule sit @rung(sit) @rank(9999) when $me : Mind() then $me.stay(); end
                rule feel when Contact( $me : self, $it : other ) then $me.set("touching", $it); end
                """);
        assertThat(play.tick().agent("fox-1").facts()).containsEntry("touching", "horse-1");
    }

    @Test
    void aWayOutOfARoomIntoAWallIsNoWay() {
        Play play = Play.of(CELLAR + "cellar has-exit-up cell-2-1", PROBE);
        assertThat(play.tick().agent("fox-1").facts()).containsEntry("way-count", 0L);
    }

    @Test
    void noDepthOfPlanningFindsAStraightLineFromARoomToACell() {
        Play play = Play.of(CELLAR + "a fox plans 2000000 steps ahead", PROBE);
        assertThat(play.tick().agent("fox-1").facts()).containsEntry("can-reach", false);
    }
}
