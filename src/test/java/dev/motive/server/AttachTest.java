package dev.motive.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.motive.api.Cell;
import dev.motive.api.Changes;
import dev.motive.api.LiveWorld;
import dev.motive.api.Motive;
import dev.motive.testing.Play;
import org.junit.jupiter.api.Test;

class AttachTest extends ViewerFixture {
    private LiveWorld game;
    private Wire page;

    private void attach(String world) {
        Motive loader = Motive.sentences(world).hosted();
        game = loader.open(0, 1);
        served = new Served(Viewer.start(Launch.attachedTo(game, "game", loader, folder), 0));
        page = served.join();
    }

    private void attachToAChase() {
        attach(Play.FIELD);
        game.tell(new Changes().add("fox-1", "fox", "cell-2-2").add("goblin-1", "goblin", "cell-5-2"));
        page.ask("follow", "who", "fox-1");
    }

    /** The fox is at cell-2-2 in even ticks, and at cell-3-2 in odd ones. */
    private void play(int ticks) {
        for (int count = 0; count < ticks; count++) {
            game.step(new Changes().move("fox-1", new Cell(2 + (game.tick() + 1) % 2, 2).name()));
        }
    }

    private JsonNode caughtUp() {
        return page.await("status", status -> status.path("tick").asInt() == game.tick());
    }

    @Test
    void thePageFollowsTheGameAndCannotStopIt() {
        attachToAChase();
        play(3);
        caughtUp();
        assertThat(page.section("focus").path("at").asText()).isEqualTo("cell-3-2");

        page.ask("pause");
        play(100);
        assertThat(page.steps(1).tick()).isEqualTo(4);
        page.ask("play");
        caughtUp();
        assertThat(page.ask("timeline", "width", 60, "who", "fox-1").path("inputs"))
                .isEmpty();
        page.ask("seek", "tick", 50);
        assertThat(page.section("focus").path("at").asText()).isEqualTo("cell-2-2");
        assertThat(page.ask("why", "who", "fox-1", "rule", "chase").path("text").asText())
                .contains("goblin-1");
        assertThat(page.refusal("reset")).contains("only the game");
        assertThat(page.refusal("branch")).contains("only the game");
        assertThat(game.tick()).isEqualTo(103);
    }

    @Test
    void chatAndEditsGoIntoTheGame() {
        attachToAChase();
        play(2);
        caughtUp();
        page.say("a goblin sees 0 cells");
        assertThat(game.step().decision("goblin-1").rung()).isEqualTo("wander");
        page.edit("ladder.drl", "@rung(wander) @rank(200)", "@rung(wander) @rank(999)");
        assertThat(game.step().decision("fox-1").rung()).isEqualTo("wander");
        play(1);
        caughtUp();
        JsonNode difference = page.ask("compare").at("/differences/0");
        assertThat(difference.at("/before/rung").asText()).isEqualTo("chase");
        assertThat(difference.at("/after/rung").asText()).isEqualTo("wander");
        assertThat(difference.at("/before/at").asText()).isEqualTo("cell-3-2");
    }

    @Test
    void aBreakpointStopsThePageAlone() {
        attachToAChase();
        page.ask("break", "name", "flee from every threat", "on", true);
        game.step(new Changes().move("goblin-1", "cell-9-9"));
        game.step(new Changes().move("goblin-1", "cell-3-3"));
        play(3);
        JsonNode stopped = page.await("status", status -> status.has("halt"));
        assertThat(stopped.path("tick").asInt()).isEqualTo(2);
    }

    @Test
    void itKeepsUpWithNewPlacesAndANewStart() {
        attach("foxes chase goblins");
        game.step(new Changes().place("den", "lane").place("lane", "den").add("fox-1", "fox", "den"));
        page.await("scenario", scenario -> scenario.path("kind").asText().equals("rooms"));
        game.step();
        assertThat(caughtUp().has("halt")).isFalse();

        game.restart(game.setting(), 9);
        assertThat(page.await("status", status -> status.path("seed").asInt() == 9)
                        .path("last")
                        .asInt())
                .isZero();
    }
}
