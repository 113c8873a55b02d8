package dev.motive.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.motive.cli.Command;
import dev.motive.play.Exchange;
import dev.motive.play.Maze;
import dev.motive.play.Player;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a page is sent of a world of rooms. */
class RoomsViewTest extends ViewerFixture {

    private static List<String> each(JsonNode list, String field) {
        return list.valueStream().map(item -> item.path(field).asText()).toList();
    }

    private static String textOf(JsonNode spans) {
        return String.join("", each(spans, "text"));
    }

    private static String story(Wire wire) {
        return wire.section("chat")
                .valueStream()
                .map(line -> "> " + line.get("typed").asText() + "\n" + textOf(line.get("answer")))
                .collect(Collectors.joining("\n"));
    }

    private static List<String> drawn(Wire wire) {
        return each(wire.section("picture").get("things"), "id");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hall", "cottage", "museum", "curiosity-shop", "aviary", "dark-house"})
    void thePictureTheProseAndTheOffersThatAreSentAgreeWithTheTerminal(String world) {
        Wire wire = serve(world);
        Player terminal = Player.shipped(world);
        Random random = new Random(world.hashCode());
        for (int turn = 0; turn < 40 && !terminal.thing("player").is("is-dead"); turn++) {
            Exchange looked = terminal.type("look");
            JsonNode picture = wire.section("picture");
            JsonNode offers = wire.section("offers");
            assertThat(each(picture.get("things"), "id")).isEqualTo(looked.visible());
            assertThat(each(picture.get("carried"), "id")).isEqualTo(looked.carrying());
            assertThat(textOf(picture.get("prose"))).isEqualTo(looked.text());
            assertThat(each(picture.get("things"), "name"))
                    .allMatch(name -> looked.text().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)));
            assertThat(each(offers, "text").stream().distinct()).containsExactlyElementsOf(looked.actions());
            List<String> inView = Stream.concat(looked.visible().stream(), looked.carrying().stream())
                    .toList();
            assertThat(each(offers, "target").stream()
                            .filter(id -> !id.isEmpty())
                            .distinct())
                    .containsExactlyInAnyOrderElementsOf(inView);

            JsonNode menu = inView.isEmpty() || random.nextBoolean()
                    ? offers
                    : wire.ask("offers", "thing", inView.get(random.nextInt(inView.size())));
            List<String> moves = each(menu, "text").stream()
                    .filter(text -> menu.size() == 1 || !text.startsWith("examine "))
                    .toList();
            String move = moves.get(random.nextInt(moves.size()));
            assertThat(wire.ask("say", "line", move).asText()).as(move).isEmpty();
            terminal.type(move);
        }
    }

    @Test
    void nothingHiddenIsInWhatThePlayerIsShown() {
        Wire wire = serve("hall");
        assertThat(Stream.of("picture", "chart", "offers", "words", "cues")
                        .map(wire::section)
                        .toList()
                        .toString())
                .contains("lamp")
                .doesNotContain("letter", "portrait", "library", "housekeeper");
        assertThat(wire.ask("offers", "thing", "letter")).isEmpty();

        wire.ask("open", "name", "dark-house");
        wire.say("north");
        assertThat(wire.section("picture").has("room")).isFalse();
        assertThat(each(wire.section("chart").get("rooms"), "name")).containsExactlyInAnyOrder("", "porch");
        assertThat(wire.section("cues").toString()).contains("north", "sound");
    }

    @Test
    void aThingIsOnItsSupportOrElseItsOwnPlaneOrElseItsClasss() throws IOException {
        Wire wire = serveText("""
                the den is a room. the player is in the den. a shield hangs on the wall
                shield-1, shield-2 and shield-3 are shields. shield-1, shield-2 and shield-3 lie in the den
                the rug lies in the den. shield-1 is on top of the rug. shield-2 has on-plane floor
                """);
        assertThat(each(wire.section("picture").get("things"), "stance"))
                .containsExactly("floor", "on", "floor", "wall");
    }

    @Test
    void theAutoPlayerPlaysWhileTimeRunsAndStopsOnWinning() {
        Wire wire = serve("hall");
        wire.steps(1);
        assertThat(wire.ask("ladder", "who", "player").valueStream())
                .filteredOn(rule -> rule.get("verdict").asText().equals("chosen"))
                .extracting(rule -> rule.get("rung").asText())
                .containsExactly("explore");
        wire.ask("speed", "speed", 0);
        wire.ask("play");
        wire.await("game", game -> game.get("fate").asText().equals("won"));
        assertThat(wire.section("status").get("playing").asBoolean()).isFalse();
        assertThat(story(wire))
                .contains("(the auto-player: exploring toward library)")
                .endsWith("you have won.");
    }

    @Test
    void undoingTakesBackTheTurnAndKeepsAnEditMadeSince() {
        Wire wire = serve("hall").say("north").say("take book");
        wire.edit("hall.world", "the bookcase is fixed in the library", "the bookcase is fixed in the gallery");
        wire.say("undo");
        assertThat(wire.tick()).isEqualTo(1);
        assertThat(drawn(wire)).containsExactly("book-1");

        wire.say("south");
        assertThat(each(wire.ask("timeline", "width", 30).get("inputs"), "text"))
                .contains("go south")
                .doesNotContain("take book-1");
        assertThat(wire.ask("timeline", "width", 30).get("lanes").toString()).doesNotContain("take");
        assertThat(wire.ask("compare")
                        .get("before")
                        .get("sketch")
                        .get("room")
                        .get("id")
                        .asText())
                .isNotEmpty();
    }

    @Test
    void lookingAtThePastLeavesItAndActingInItBranches() {
        Wire wire = serve("hall").say("take lamp").say("north").say("north");
        wire.ask("seek", "tick", 1);
        assertThat(story(wire)).contains("you take the lamp").doesNotContain("library");
        wire.say("examine desk");
        assertThat(wire.section("status").get("last").asInt()).isEqualTo(3);

        wire.ask("say", "line", "down then take the moon");
        assertThat(wire.section("status").get("last").asInt()).isEqualTo(2);
        JsonNode both = wire.ask("compare");
        assertThat(both.path("firstDifference").asInt()).isEqualTo(2);
        assertThat(both.at("/before/sketch/room/id").asText()).isEqualTo("library");
        assertThat(both.at("/after/sketch/room/id").asText()).isEqualTo("wine-cellar");
    }

    @Test
    void aRecordingIsToldAgainAndItsRefusalsExplained() {
        Wire wire = serve("hall").say("take lamp");
        wire.ask("say", "line", "open cabinet");
        wire.steps(1);
        wire.ask("record", "name", "game.motive");
        wire.ask("open", "name", "game.motive");
        assertThat(story(wire))
                .contains(
                        "> take lamp\nyou take the lamp.",
                        "> open cabinet\nthe cabinet is locked.",
                        "now in the library");
        assertThat(wire.ask("why-typed", "line", 1).toString()).contains("can't open what is locked", "locks.drl");
    }

    @Test
    void aTurnSavedAsATestPasses() {
        serve("hall").say("take lamp").say("north").say("west").ask("record", "name", "turn.scenario");
        Command test = Command.run("test", folder.resolve("turn.scenario").toString());
        assertThat(test.out()).contains("1 passed, 0 failed");
    }

    @Test
    void aCommandStopsAtABreakpointAndIsCounted() {
        Wire wire = serve("hall");
        wire.ask("break", "name", "take it", "on", true);
        wire.say("take lamp");
        assertThat(wire.section("status").at("/halt/message").asText()).contains("take it");
        assertThat(wire.ask("firings").get("rules").valueStream())
                .anyMatch(rule -> rule.get("rule").asText().equals("take it")
                        && rule.get("won").asInt() == 1);
    }

    @Test
    void chatChangesTheWorldFromOutsideAndAThingIsOpenedBeforeAScenario() throws IOException {
        Wire wire = serveText(
                "the den is a room. the player is in the den. the cupboard is a container. the cupboard is fixed in the den. the vase lies in the den");
        wire.say("/the vase lies in the cupboard").say("open the hall cupboard");
        assertThat(drawn(wire)).containsExactly("cupboard", "vase");
        wire.say("stop playing").say("take vase").say("open the hall");
        assertThat(wire.section("scenario").get("name").asText()).isEqualTo("hall");
    }

    @Test
    void aWorldWithNoPlayerIsWatched() throws IOException {
        Wire wire = serveText(
                "the den and the yard are rooms. the den leads east to the yard. ann is a person. ann is in the den");
        wire.say("move ann to the yard");
        assertThat(wire.section("picture").at("/room/id").asText()).isEqualTo("yard");
        assertThat(wire.section("offers")).isNull();
    }

    @Test
    void anEventIsGivenAsEachObserverGotItWithHowFarItCarried() throws IOException {
        Wire wire = serveText("""
                the den, the hall, the yard and the lane are rooms
                the den leads east to the hall. the hall leads east to the yard. the den leads west to the lane
                the hall leads west to the den. the yard leads west to the hall. the lane leads east to the den
                the gate joins the den and the lane. the gate has muffles-sound 5
                the player is in the den. ann, bob and cyd are people. ann is in the den. bob is in the yard. cyd is in the lane
                """);
        wire.say("shout hello");
        JsonNode shout = wire.ask("senses", "who", "player").get("chosen");
        assertThat(shout.at("/parts/1/places").valueStream().map(JsonNode::asText))
                .containsExactly("den", "hall", "yard");
        assertThat(shout.get("observers").valueStream().map(each -> textOf(each.get("told"))))
                .containsExactly(
                        "you shout \"hello\"",
                        "the player shouts \"hello\"",
                        "",
                        "you hear someone shout \"hello\" from the west.");
        JsonNode why = wire.ask(
                "why-sensed",
                "tick",
                shout.at("/event/tick"),
                "who",
                "cyd",
                "sensing",
                "hearing",
                "actor",
                "player",
                "type",
                "shout");
        assertThat(why.toString()).contains("cyd did not get the sound of the shout", "muffling");
    }

    @Test
    void aSoundOnABoardReachesFewerCellsBehindAWall() throws IOException {
        Path rules = write("gong.drl", """
                rule "gong" when World( $gong : named("gong") ) then $gong.signal("clang").by("sound", 4); end
                """);
        Path world = write("gong.jsonl", """
                {"kind":"board","rows":["....#...."]}
                {"kind":"fact","subject":"gong","predicate":"located-in","object":"cell-4-1"}
                {"kind":"fact","subject":"world","predicate":"uses-rules","object":"board"}
                {"kind":"fact","subject":"world","predicate":"uses-rules","object":"senses"}
                """);
        JsonNode clang =
                serve(world.toString(), rules).steps(1).ask("senses", "who", "").get("chosen");
        assertThat(clang.at("/parts/0/places").valueStream().map(JsonNode::asText))
                .containsExactly("cell-1-1", "cell-2-1", "cell-3-1", "cell-4-1");
    }

    @Test
    void aLargeWorldSendsOnlyWhatIsNear() throws IOException {
        Wire wire = serveText(Maze.of(1, 500));
        wire.ask("follow", "who", each(wire.section("cast").get("shown"), "id").get(0));
        assertThat(wire.section("chart").get("rooms").size()).isBetween(2, 80);
    }
}
