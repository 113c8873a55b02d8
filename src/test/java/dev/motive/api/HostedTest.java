package dev.motive.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.motive.cli.Command;
import dev.motive.input.BadInput;
import dev.motive.input.Problem;
import dev.motive.mind.RuleFailure;
import dev.motive.testing.Play;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostedTest {
    private static final String CREATURES = "foxes chase goblins. foxes eat goblins. goblins eat crumbs\n";

    @TempDir
    Path folder;

    static LiveWorld hosted(String world, String drl) {
        Motive motive = Motive.sentences(world).hosted();
        return (drl.isEmpty() ? motive : motive.ruleText(drl)).open(0, 1);
    }

    /** A fox at cell-2-2 and a goblin three cells east of it, with a wall at cell-12-1. */
    static LiveWorld field(String drl) {
        LiveWorld field = hosted(CREATURES + Play.board(12, 12).replaceFirst("\\.\n", "#\n"), drl);
        field.tell(new Changes().add("fox-1", "fox", "cell-2-2").add("goblin-1", "goblin", "cell-5-2"));
        return field;
    }

    @Test
    void charactersDecideAndNobodyMoves() {
        LiveWorld field = field("");
        assertThat(field.step().decision("fox-1"))
                .isEqualTo(new Turn.Decision(
                        "fox-1",
                        "chase",
                        "chase the nearest quarry",
                        "chasing goblin-1, last seen at cell-5-2",
                        "angry",
                        "goblin-1",
                        "cell-5-2",
                        "cell-5-2",
                        "cell-3-2",
                        List.of("cell-3-2", "cell-4-2", "cell-5-2")));
        assertThat(field.frame().agents()).extracting(Frame.Agent::at).containsExactly("cell-2-2", "cell-5-2");
        field.step(new Changes().move("fox-1", "cell-5-2"));
        assertThat(field.frame().agents()).as("eating is the game's to do").hasSize(2);
        assertThat(field.setting().warnings()).isEmpty();
    }

    @Test
    void aGameThatDoesAsMotiveWouldGetsTheSameDecisions() {
        String world = CREATURES + Play.board(20, 20) + """
                there are 4 foxes. there are 30 goblins. there are 30 crumbs
                a goblin remembers for 3 ticks. a goblin stumbles with a chance of 30%
                """;
        LiveWorld own = Motive.sentences(world).open(3, 1);
        LiveWorld hosted = Motive.sentences(world).hosted().open(3, 2);
        Changes changes = new Changes();
        int meals = 0;
        for (int tick = 1; tick <= 40; tick++) {
            Turn turn = own.step();
            assertThat(hosted.step(changes).decisions()).isEqualTo(turn.decisions());
            Changes next = new Changes();
            own.frame().agents().forEach(agent -> next.move(agent.id(), agent.at()));
            turn.events().forEach(meal -> next.remove(meal.target()));
            meals += turn.events().size();
            changes = next;
        }
        assertThat(meals).isGreaterThan(20);
    }

    @Test
    void whatWouldChangeTheWorldIsAskedOfTheGame() {
        LiveWorld field = field("""
                rule "spit" @rung(spit) @rank(5000) when $me : Mind( isA("fox") ) then
                    $me.attempt("eat", $me.closest("goblin")).with("force", 2);
                    $me.spawn("crumb").times(2);
                    $me.remove();
                    $me.add("spat", 1);
                end""");
        assertThat(field.step().requests())
                .containsExactlyInAnyOrder(
                        new Turn.Request("eat", "fox-1", "goblin-1", "cell-5-2", Map.of("force", 2L)),
                        new Turn.Request(
                                "spawn",
                                "fox-1",
                                null,
                                "cell-2-2",
                                Map.of("kind", "crumb", "count", 2L, "lifespan", 0L)),
                        new Turn.Request("remove", "fox-1", null, "cell-2-2", Map.of("after", 0L)));
        assertThat(field.frame().things()).isEmpty();
        assertThat(field.frame().agent("fox-1").facts()).containsEntry("spat", 1L);
        assertThat(field.whyNot("fox-1", "eat a meal on contact").text()).contains("stops after deciding");
    }

    @Test
    void mindsAreKeptUpOnceTheGameHasActed() {
        LiveWorld field = hosted(Play.FIELD + """
                        fox-1 is a fox. fox-1 is at cell-1-1. a fox weighs 5. a fox loses 1 a tick
                        a goblin arrives every 1 tick""", """
                rule "tire" when $me : Body( place.id == "cell-2-1" ) then $me.set("is-tired", true).forTicks(2); end
                rule "rest" @rung(rest) @rank(5000) when $me : Mind( has("is-tired") ) then $me.stay(); end""");
        List<Turn> turns = Stream.of("cell-1-1", "cell-2-1", "cell-3-1", "cell-3-1")
                .map(cell -> field.step(new Changes().move("fox-1", cell)))
                .toList();
        assertThat(turns)
                .extracting(turn -> turn.decision("fox-1").rung())
                .containsExactly("wander", "rest", "rest", "wander");
        assertThat(turns).flatMap(Turn::requests).isEmpty();
        assertThat(field.frame().agent("fox-1").mass()).isEqualTo(5L);
        assertThat(field.whyNot("fox-1", "tire", 2).text()).contains("is-tired");
    }

    @Test
    void aWorldWithNoEcologyIsHostedWithoutComplaint() {
        String world = Play.FIELD + "the world uses the rules traits and perception and ladder";
        assertThat(Motive.sentences(world).hosted().load().warnings())
                .noneMatch(warning -> warning.origin().file().endsWith("hosted.drl"));
    }

    @Test
    void nothingButTheGameMovesOrRemovesAThing() {
        LiveWorld field = hosted(Play.FIELD + "there is 1 crumb. a crumb has lifespan 2. there is 1 fox", "");
        IntStream.range(0, 4).forEach(tick -> field.step());
        assertThatThrownBy(() -> field.say("move the fox to cell-1-1")).hasMessageContaining("only the game");
        assertThatThrownBy(() -> field.say("remove the crumb")).hasMessageContaining("only the game");
        assertThat(field.frame().things()).hasSize(1);
    }

    @Test
    void theGameCanSayWhatACharacterSees() {
        LiveWorld field = field("");
        Changes far = new Changes().add("goblin-2", "goblin", "cell-12-12").sees("fox-1", List.of("goblin-2"));
        assertThat(field.step(far).decision("fox-1").target()).isEqualTo("goblin-2");
        assertThat(field.why("fox-1").text()).contains("see what the game says is in sight");
        assertThat(field.step().decision("fox-1").target()).isEqualTo("goblin-2");

        assertThat(field.step(new Changes().sees("fox-1", List.of()))
                        .decision("fox-1")
                        .rung())
                .isEqualTo("wander");
        assertThat(field.whyNot("fox-1", "chase").text())
                .contains("goblin-1 is not among what the game says fox-1 sees");
        assertThat(field.step(new Changes().sees("fox-1", null))
                        .decision("fox-1")
                        .target())
                .isEqualTo("goblin-1");
    }

    @Test
    void theGameCanSayHowFarThingsAre() {
        LiveWorld field = field("");
        field.tell(new Changes().add("goblin-2", "goblin", "cell-6-6"));
        assertThat(field.step().decision("fox-1").target()).isEqualTo("goblin-1");

        Turn.Decision round = field.step(new Changes().steps("fox-1", Map.of("goblin-1", 30, "cell-6-6", 5.7)))
                .decision("fox-1");
        assertThat(round.to()).isEqualTo("cell-6-6");
        assertThat(round.path()).isEmpty();

        Changes barred = new Changes().steps("fox-1", Map.of("goblin-1", Double.POSITIVE_INFINITY));
        assertThat(field.step(barred).decision("fox-1").path()).endsWith("cell-6-6");
    }

    @Test
    void theGameCanNameItsOwnPlaces() {
        LiveWorld town = hosted(CREATURES, "");
        Turn turn = town.step(new Changes()
                .place("Gate", "Market")
                .place("Market", "Gate", "Inn", "Docks")
                .place("Inn", "Market")
                .place("Docks", "Market")
                .add("Fox #1", "fox", "Gate")
                .add("17", "goblin", "Market")
                .add("pie", "crumb", "17")
                .claim("crier", "Fox #1", "17", "Inn")
                .sees("17", List.of("Fox #1")));
        assertThat(turn.decision("Fox #1").path()).containsExactly("Market", "Inn");
        assertThat(turn.decision("17").rung()).isEqualTo("evade");
        assertThat(turn.decision("17").next()).isIn("Inn", "Docks");
        assertThat(town.why("Fox #1").text()).contains("crier");

        Turn.Decision cutOff = town.step(new Changes().place("Market", "Gate")).decision("Fox #1");
        assertThat(cutOff.to()).isEqualTo("Inn");
        assertThat(cutOff.next()).isNull();
    }

    @Test
    void aLandmarkIsFoundThroughTheGamesPlacesOrByItsDistances() {
        LiveWorld town = hosted(CREATURES, """
                rule "drink" @rung(drink) @rank(5000) when $me : Mind() then $me.seek("well"); end""");
        Changes map = new Changes()
                .place("gate", "lane")
                .place("lane", "green")
                .place("green")
                .place("island")
                .add("fox-1", "fox", "gate")
                .add("well-1", "well", "green")
                .add("well-2", "well", "island");
        assertThat(town.step(map).decision("fox-1").path()).containsExactly("lane", "green");
        Changes ferry = new Changes().steps("fox-1", Map.of("well-2", 1));
        assertThat(town.step(ferry).decision("fox-1").to()).isEqualTo("island");
    }

    @Test
    void theGamesEventsReachTheRulesBeforeTheyDecide() {
        LiveWorld post = Motive.world("guard-post").hosted().open(0, 1);
        Frame.Agent guard = post.frame().agent("guard-1");
        List<String> heard = new ArrayList<>();
        post.listen(event -> heard.add(event.type()));
        Changes changes = new Changes();
        Cell near = Cell.named(guard.at());
        changes.signal("noise", "world")
                .at(new Cell(near.x() + 3, near.y()).name())
                .within(4)
                .with("sound", "clatter");
        assertThat(post.step(changes).decision("guard-1").rung()).isEqualTo("investigate");
        assertThat(heard).containsExactly("noise");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "add": {"wolf-1": "wolf"}                  | add.wolf-1         | no class called wolf
            "add": {"fox-2": "foxx"}                   | add.fox-2          | Did you mean fox?
            "add": {"fox-2": "fox"}                    | add.fox-2          | is given no place
            "add": {"goblin-1": "goblin"}              | add.goblin-1       | already in the world
            "add": {"cell-1-1": "fox"}                 | add.cell-1-1       | means something else
            "places": {"inn": []}                      | places.inn         | has a board
            "remove": ["goblin-1", "gobin-1"]          | remove.1           | nothing called gobin-1
            "remove": [null]                           | remove.0           | cannot be null
            "remove": ["fox"]                          | remove.0           | not a thing
            "remove": "fox-1"                          | remove             | must be a list
            "facts": {"fox-1": {"vision-radius": -1}}  | facts.fox-1.vision-radius | whole number
            "facts": {"fox-1": {"hasMass": [1, 2]}}    | facts.fox-1.hasMass | takes one value
            "facts": {"fox-1": {"mood": {"a": 1}}}     | facts.fox-1.mood   | cannot be a value
            "facts": {"fox-1": {"luck": 1e999}}        | facts.fox-1.luck   | cannot be a value
            "facts": {"fox-1": {"located-in": "x"}}    | facts.fox-1.located-in | not set as a fact
            "facts": {"world": {"is-hosted": false}}   | facts.world.is-hosted | only at the start
            "sees": {"fox-1": ["ghost"]}               | sees.fox-1         | nothing called ghost
            "steps": {"fox-1": {"goblin-1": -2}}       | steps.fox-1        | from 0 to a million
            "claims": [{"to": "fox-1"}]                | claims.0           | is missing
            "events": [{"type": "a", "actor": "fox-1", "range": -1}] | events.0 | from 0 to a million
            "events": [{"type": "a", "actor": "fox-1", "rnage": 1}]  | events.0.rnage | Did you mean range?
            "moves": {}                                | moves              | The fields are add, at
            """)
    void aBadBatchIsRefusedWhole(String fields, String where, String complaint) {
        assertRefused("{\"at\": {\"fox-1\": \"cell-9-9\"}, " + fields + "}", where, complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "cell-13-1" | off the board
            "cell-12-1" | is a wall
            "inn"       | no place called inn
            "goblin-1"  | inside itself
            null        | the place is missing
            [3, 4]      | must be text
            """)
    void soIsOneWithABadPlace(String place, String complaint) {
        assertRefused("{\"at\": {\"fox-1\": \"cell-9-9\", \"goblin-1\": " + place + "}}", "at.goblin-1", complaint);
    }

    private static void assertRefused(String json, String where, String complaint) {
        LiveWorld field = field("");
        LiveWorld untouched = field("");
        assertThatThrownBy(() -> field.step(Changes.fromJson(json)))
                .isInstanceOfSatisfying(
                        BadInput.class,
                        bad -> assertThat(bad.problems())
                                .extracting(Problem::toString)
                                .singleElement()
                                .asString()
                                .startsWith(where + ": ")
                                .contains(complaint));
        assertThat(field.step()).isEqualTo(untouched.step());
        assertThat(field.frame()).isEqualTo(untouched.frame());
    }

    @Test
    void aBatchIsTakenBackIfARuleThenBreaks() {
        LiveWorld field = field("""
                rule "break" @rung(break) @rank(5000) when $me : Mind( has("is-cursed") ) then
                    $me.step("sideways");
                end""");
        Changes cursed = new Changes().remove("goblin-1").set("fox-1", "is-cursed", true);
        assertThatThrownBy(() -> field.step(cursed)).isInstanceOf(RuleFailure.class);
        assertThat(field.step().decision("fox-1").target()).isEqualTo("goblin-1");
    }

    @Test
    void aRecordingReplaysAndExplainsWithoutTheGame() {
        Path file = folder.resolve("game.motive");
        List<Frame> frames = new ArrayList<>();
        try (LiveWorld field = Motive.sentences(Play.FIELD).hosted().open(0, 1)) {
            field.record(file);
            Changes changes = new Changes().add("fox-1", "fox", "cell-2-2").add("goblin-1", "goblin", "cell-5-2");
            for (int tick = 1; tick <= 210; tick++) {
                Turn turn = field.step(changes);
                frames.add(field.frame());
                changes = new Changes();
                changes.signal("bell", "world").with("stroke", tick);
                for (Turn.Decision each : turn.decisions()) {
                    changes = each.next() == null ? changes : changes.move(each.id(), each.next());
                }
            }
        }
        LiveWorld again = Motive.world(file.toString()).open(0);
        for (int tick : new int[] {1, 7, 200, 201, 210}) {
            assertThat(again.frame(tick)).isEqualTo(frames.get(tick - 1));
        }
        assertThat(Command.run("why", file, "fox-1", "--tick", 1).out()).contains("chase the nearest quarry");
        assertThat(Command.run("inspect", file).out()).contains("210 batches of changes");
    }

    @Test
    void aLongRunThatIsNotRecordedForgetsItsStart() {
        LiveWorld field = field("");
        reportMegabytes(80, field);
        int earliest = field.earliestTick();
        assertThat(earliest).isBetween(20, 50);
        assertThat(field.why("fox-1", earliest).goal()).endsWith(new Cell(3 + earliest % 3, 2).name());
        assertThatThrownBy(() -> field.why("fox-1", 5)).hasMessageContaining("It goes from " + earliest);

        Path file = folder.resolve("late.motive");
        field.save(file);
        assertThat(Motive.world(file.toString()).open(0).frame(70)).isEqualTo(field.frame(70));
        assertThat(Command.run("run", file, "--replay").err()).contains("had forgotten its start");
    }

    private static void reportMegabytes(int count, LiveWorld field) {
        String megabyte = "x".repeat(1_000_000);
        for (int tick = 1; tick <= count; tick++) {
            field.step(new Changes()
                    .set("world", "scroll", megabyte)
                    .move("goblin-1", new Cell(3 + tick % 3, 2).name()));
        }
    }

    private static int charactersKeptBy(LiveWorld world) {
        return world.withHistory(history -> history.inputs().stream()
                .mapToInt(input -> input.text().length())
                .sum());
    }

    @Test
    void aRecordedOneLeavesItsStartInTheFile() throws IOException {
        Path file = folder.resolve("long.motive");
        Path copy = folder.resolve("copy.motive");
        LiveWorld field = field("");
        field.record(file);
        reportMegabytes(80, field);
        assertThat(charactersKeptBy(field)).isLessThan(64_000_000);
        assertThat(field.why("fox-1", 4).goal()).endsWith("cell-4-2");

        field.record(copy);
        Files.delete(file);
        Frame early = field.frame(5);
        field.close();
        LiveWorld opened = Motive.world(copy.toString()).open(0);
        assertThat(charactersKeptBy(opened)).isLessThan(64_000_000);
        assertThat(opened.frame(5)).isEqualTo(early);

        field.rewind(2);
        field.record(copy, true);
        reportMegabytes(3, field);
        field.close();
        assertThatThrownBy(() -> opened.frame(5)).hasMessageContaining("replaced or rewound");
    }

    @Test
    void aPuzzleCannotBeHosted() {
        assertThatThrownBy(() -> Motive.world("river").hosted().load()).hasMessageContaining("cannot be hosted");
    }
}
