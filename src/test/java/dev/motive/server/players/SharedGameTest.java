package dev.motive.server.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.motive.api.Frame;
import dev.motive.api.History;
import dev.motive.api.Motive;
import dev.motive.api.Simulation;
import dev.motive.cli.Command;
import dev.motive.history.Deed;
import dev.motive.history.Input;
import dev.motive.play.Participant;
import dev.motive.play.Run;
import dev.motive.play.SharedGame;
import dev.motive.server.Link;
import dev.motive.server.Wire;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.text.WordUtils;
import org.eclipse.jetty.websocket.api.exceptions.UpgradeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedGameTest {
    private static final String ARENA = "include arena";

    @TempDir
    Path folder;

    @Test
    void oneOfManyGetsTheLampAndTheRecordingSaysWhy() {
        List<String> names = List.of("Ann", "Bob", "Cal", "Dee", "Eve", "Fay");
        List<String> replies;
        Hosted arena = Hosted.of(ARENA, folder);
        try (arena) {
            List<Mud> players = names.stream().map(arena::newcomer).toList();
            players.forEach(player -> player.send("take lamp"));
            replies = players.stream().map(player -> player.await("\n> ")).toList();
        }
        assertThat(replies)
                .filteredOn(reply -> reply.contains("you take the lamp"))
                .hasSize(1);

        History recorded = Motive.world(arena.file().toString()).history(0, 1);
        Input take = recorded.inputs().stream()
                .filter(input -> input.words().equals("take lamp"))
                .findFirst()
                .orElseThrow();
        String winner = Deed.read(take.text()).actor();
        assertThat(replies.get(names.indexOf(WordUtils.capitalize(winner)))).contains("you take the lamp");
        assertThat(Command.run("why", arena.file(), winner, "--tick", take.tick(), "--not", "take")
                        .out())
                .contains("\"take it\"", "lamp");
    }

    @Test
    void aGameReplaysExactly() {
        History live = Motive.world("arena").with(SharedGame.SHARING).load().history(7, 1);
        SharedGame game = new SharedGame(Run.of(() -> live), broken -> {
            throw broken;
        });
        List<String> lines = List.of(
                "north",
                "south",
                "east",
                "west",
                "down",
                "up",
                "take all",
                "drop all",
                "fight ann",
                "fight brutus",
                "flee",
                "follow bob",
                "say help",
                "give lamp to cal",
                "quit");
        Map<String, Participant> players = new HashMap<>();
        List<Frame> frames = new ArrayList<>();
        Random random = new Random(1);
        for (int turn = 0; turn < 900; turn++) {
            String name = List.of("Ann", "Bob", "Cal", "Dee").get(random.nextInt(4));
            Participant player = players.get(name);
            if (player == null || !player.isPresent()) {
                players.put(
                        name,
                        game.join(game.prologue().persona(name, List.of()), news -> {})
                                .participant());
            } else {
                player.play(lines.get(random.nextInt(lines.size())));
            }
            if (turn % 4 == 3) {
                live.step();
                frames.add(live.now().frame());
                game.catchUp();
            }
        }
        assertThat(frames.stream().flatMap(frame -> frame.events().stream()).map(Frame.Event::type))
                .contains("join", "leave", "wound", "die", "flee", "tilt");

        live.save(folder.resolve("game.motive"), false);
        History again = Motive.world(folder.resolve("game.motive").toString()).history(0, 2);
        assertThat(List.of(1, 60, 199, 201, 225))
                .allSatisfy(tick -> assertThat(again.at(tick).frame()).isEqualTo(frames.get(tick - 1)));
    }

    @Test
    void theDesignerRewindsTheGameForEveryoneAndNothingIsLost() {
        try (Hosted arena = Hosted.of(ARENA, folder)) {
            Mud ann = arena.newcomer("Ann");
            ann.await("Mind Brutus");
            Wire designer = arena.designer();
            designer.ask("step");
            int before = designer.await(
                            "status", status -> !status.path("playing").asBoolean())
                    .path("last")
                    .asInt();
            ann.type("take lamp");
            Mud bob = arena.newcomer("Bob");
            designer.steps(2).ask("seek", "tick", before);
            designer.ask("branch");

            ann.await("time has been turned back");
            assertThat(bob.await("you see a lamp")).contains("time has been turned back");
            assertThat(bob.type("take lamp")).contains("you take the lamp");
            assertThat(designer.refusal("open", "name", "hall")).contains("being shared");
            assertThat(designer.refusal("record", "name", "game.motive", "force", true))
                    .contains("being kept in that file");
        }
        assertThat(holderOfTheLampIn("game.motive")).isEqualTo("bob");
        assertThat(holderOfTheLampIn("game-before-rewind-1.motive")).isEqualTo("ann");
    }

    @Test
    void theDesignerEditsTheWorldAndItsRulesWhilePlayersPlay() {
        try (Hosted arena = Hosted.of(ARENA, folder)) {
            Mud ann = arena.newcomer("Ann");
            ann.type("take lamp");
            Wire designer = arena.designer();
            designer.edit("arena.world", "Sunlight falls", "Moonlight falls");
            designer.edit("fight.drl", "refuse(\"peace\")", "refuse(\"not before breakfast\")");

            assertThat(ann.type("look. inventory. fight porter"))
                    .contains("Moonlight falls", "a lamp", "not before breakfast")
                    .doesNotContain("turned back");
        }
    }

    private String holderOfTheLampIn(String file) {
        History history = Motive.world(folder.resolve(file).toString()).history(0, 1);
        return history.now().stage().state().find("lamp").placedIn();
    }

    @Test
    void theWizardGoesAnywhereInspectsSpeaksAndRemoves() {
        try (Hosted arena = Hosted.of(ARENA, folder)) {
            Mud ann = arena.newcomer("Ann");
            Mud bob = arena.newcomer("Bob");
            assertThat(List.of("/inspect ann", "/wizard guess", "/goto armoury"))
                    .allSatisfy(line -> assertThat(bob.type(line)).contains("you are not the wizard"));

            ann.type(arena.links().wizard());
            assertThat(ann.type("/goto the east end")).contains("a gold cup");
            bob.type("take lamp. fight porter");
            assertThat(ann.type("/inspect bob")).contains("bob is in gatehouse", "lives: 4", "holds: lamp");
            assertThat(ann.type("/why bob")).contains("can't fight where there is peace");
            assertThat(ann.type("/why brutus not retreat")).contains("run from a fight that is going badly");
            assertThat(ann.type("/as bob say I am a fool")).contains("bob is a player");
            assertThat(ann.type("/send bob to gatehose")).contains("Did you mean gatehouse?");

            arena.designer().say("/as the porter say Put that down.");
            bob.await("the porter says \"Put that down.\"");

            ann.type("/remove bob");
            assertThat(bob.rest()).contains("the wizard has removed you");
            assertThat(arena.call().type("Bob")).contains("cannot be had");
            assertThat(ann.type("/goto gatehouse")).contains("you see a lamp").doesNotContain("Bob");
        }
    }

    @Test
    void aPlayerReachesNothingOfTheDesigners() throws Exception {
        try (Hosted arena = Hosted.of(ARENA, folder)) {
            URI players = URI.create(arena.links().players());
            for (String path : List.of(
                    "/viewer.js", "/../viewer.js", "/%2e%2e/viewer.js", "/game.motive", "/shipped/rules/timers.drl")) {
                HttpRequest request = HttpRequest.newBuilder(URI.create("http://" + players.getAuthority() + path))
                        .build();
                assertThat(Link.HTTP
                                .send(request, HttpResponse.BodyHandlers.discarding())
                                .statusCode())
                        .as(path)
                        .isBetween(400, 404);
            }
            String viewer = arena.links().address();
            for (String address : List.of(
                    "http://" + players.getAuthority(),
                    viewer.replaceFirst("\\?.*", ""),
                    viewer.replaceFirst("=.*", players.getQuery().replace("invitation", "")))) {
                assertThatThrownBy(() -> new Link(address, "/ws"))
                        .as(address)
                        .hasCauseInstanceOf(UpgradeException.class);
            }
        }
    }

    @Test
    void aPageIsSentNoIdNothingHiddenAndNoSignOfWhoIsAPlayer() {
        Simulation world = Motive.sentences("""
                        the den is a room. the player is in the den
                        the poison lies in the den. the poison is called "bottle"
                        the box is fixed in the den. the secret will is hidden in the box
                        """).with(SharedGame.SHARING).load().start(0);
        SharedGame game = new SharedGame(Run.of(world), broken -> {});
        game.join(game.prologue().persona("Bob", List.of()), news -> {});
        Participant ann =
                game.join(game.prologue().persona("Ann", List.of()), news -> {}).participant();

        assertThat(Glance.of(ann).orElseThrow().toString())
                .contains("bottle", "Bob", "open box")
                .doesNotContain("poison", "secret", "player");
    }

    @Test
    void aRuleThatBreaksOnOnePlayersLineStopsNobody() {
        String drl = """
                rule "pray" @report(pray) when Attempt( $me : actor ) then $me.add("score", 1); $me.thing("god").id(); end
                """;
        try (Hosted arena = Hosted.of(ARENA, drl, folder)) {
            Mud ann = arena.newcomer("Ann");
            assertThat(ann.type("pray")).contains("something went wrong").doesNotContain(".drl");
            assertThat(arena.log()).singleElement().asString().contains("\"pray\"");
            assertThat(ann.type("score")).contains("score: 0");
            ann.type("north");
            ann.await("Brutus has started to fight you");
        }
    }

    @Test
    void nothingIsAnsweredThatCouldNotBeSaved() throws Exception {
        Hosted arena = Hosted.of(ARENA, folder);
        Mud ann = arena.newcomer("Ann");
        Files.delete(arena.file());
        assertThat(ann.send("take lamp").rest()).contains("cannot be saved").doesNotContain("you take");
        assertThat(arena.server().awaitFailure()).hasMessageContaining("game.motive");
        arena.close();
    }
}
