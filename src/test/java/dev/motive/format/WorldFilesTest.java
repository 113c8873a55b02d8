package dev.motive.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.motive.api.Motive;
import dev.motive.input.BadInput;
import dev.motive.input.Problems;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.testing.Play;
import dev.motive.world.Blueprint;
import dev.motive.world.Fact;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorldFilesTest {
    @TempDir
    Path folder;

    static Set<String> everyWorld() {
        return WorldFiles.shipped().keySet();
    }

    private static Blueprint read(String name, String text) {
        Problems problems = new Problems();
        WorldFiles files = new WorldFiles(problems);
        files.add(new TextFile(name, text));
        problems.stopIfErrors();
        return files.blueprint();
    }

    private static List<Object> contentOf(Blueprint world) {
        return List.of(
                world.opening(),
                world.rows(),
                world.facts().stream().map(Fact::withoutOrigin).toList(),
                world.verbs().stream().map(Blueprint.Verb::row).toList());
    }

    private static void assertRoundTrips(Blueprint world) {
        assertThat(contentOf(read("a.world", WorldWriter.sentences(world)))).isEqualTo(contentOf(world));
        assertThat(contentOf(read("a.jsonl", WorldWriter.jsonLines(world)))).isEqualTo(contentOf(world));
    }

    @ParameterizedTest
    @MethodSource("everyWorld")
    void aShippedWorldSurvivesExportInEitherForm(String name) {
        assertRoundTrips(Motive.world(name).blueprint());
    }

    @Property(tries = 400, seed = "1")
    void anyFactsSurviveExport(@ForAll("awkwardFacts") List<Fact> facts) {
        assertRoundTrips(new Blueprint("say \"hello\"\nthere", List.of(), facts, List.of()));
    }

    @Provide
    Arbitrary<List<Fact>> awkwardFacts() {
        Arbitrary<String> names = Arbitraries.of(
                "fox",
                "foxes",
                "Fox",
                "fox-1",
                "glass",
                "glasses",
                "guard",
                "is",
                "a",
                "the",
                "and",
                "not",
                "no",
                "none",
                "nothing",
                "old key",
                "4",
                "4.0",
                "-1",
                "10%",
                "one",
                "true",
                "false",
                "x",
                "include",
                "board",
                "end",
                "marks",
                "a.b",
                "#1",
                "//",
                "it's",
                "“q”",
                "\"",
                "\\",
                "é",
                "a\nb",
                "cell-1-1",
                "food",
                "there",
                "solid");
        Arbitrary<String> predicates = Arbitraries.of(
                "rdf:type",
                "rdfs:subClassOf",
                "consumes",
                "guards",
                "starts-with",
                "vision-radius",
                "display-name",
                "is-solid",
                "is-fox",
                "currently-in",
                "plural",
                "hasA",
                "Likes",
                "marks",
                "two words",
                "is",
                "any",
                "has",
                "route");
        return Combinators.combine(names, predicates, names)
                .as(Fact::new)
                .list()
                .ofMaxSize(6);
    }

    @Test
    void rowsMayBeSpeltInManyWays() {
        Blueprint world = read("a.jsonl", """
                {"world":"w","kind":"meta","opening":"Hello."}

                {"kind":"fact","subject":"fox","predicate":"mgx:vision-radius","object":3}
                {"kind":"fact","subject":"fox-1","predicate":"is-npc","object":true}
                {"kind":"fact","subject":"fox-1","predicate":"currently-in","object":"cell-05-05"}
                {"kind":"rule","name":"go","slots":{"a":1}}
                """);
        assertThat(world.facts())
                .extracting(Fact::toString)
                .containsExactly("fox vision-radius 3", "fox-1 is-npc true", "fox-1 currently-in cell-5-5");
        assertRoundTrips(world);
    }

    @Test
    void everyBadRowIsReported() {
        assertThatThrownBy(() -> read("a.jsonl", """
                        {"kind":"fact","subject":"fox"
                        {"kind":"fcat"}
                        {"kind":"fact","subject":"fox","predicate":"consumes","object":["a"]}
                        {"kind":"board","rows":["..","."]}
                        """))
                .hasMessageContainingAll(
                        "a.jsonl:1: error: this is not JSON", "Did you mean fact?", "a.jsonl:3", "a.jsonl:4");
    }

    @Test
    void aBoardMayBeSpeltOutCellByCellWithOneWayExits() {
        Play play = Play.of("""
                cell-1-1 is a cell. cell-2-1 is a cell. cell-3-1 is a cell
                cell-1-1 leads east to cell-2-1. cell-2-1 leads east to cell-3-1
                ann is npc. ann is at cell-1-1
                """);
        assertThat(play.ticks(4).agent("ann").at()).isEqualTo("cell-3-1");
    }

    @Test
    void aFileAsWindowsSavesItGivesTheSameWorld() throws IOException {
        String clean = Files.readString(Shipped.path("corpus/worlds/spider-web.world"));
        Path saved = Files.writeString(
                folder.resolve("my barn.world"), "\uFEFF" + clean.strip().replace("\n", " \t\r\n"));
        assertThat(contentOf(Motive.world(saved.toString()).blueprint()))
                .isEqualTo(contentOf(Motive.world("spider-web").blueprint()));
    }

    @Test
    void aFileThatIsNotUtf8IsNamedWithItsLine() throws IOException {
        Path saved = Files.writeString(folder.resolve("a.world"), "\nrené is npc", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(Motive.world(saved.toString())::blueprint)
                .hasMessageContaining("a.world:2: error: the file is not UTF-8");
    }

    @Test
    void includesAreFoundBesideTheFileAndMayNotLoop() throws IOException {
        Path first = Files.writeString(folder.resolve("a.world"), "include b\nann is npc");
        Files.writeString(folder.resolve("b.world"), "bob is npc");
        assertThat(Motive.world(first.toString()).blueprint().facts()).hasSize(2);
        Files.writeString(folder.resolve("b.world"), "include \"a.world\"");
        assertThatThrownBy(Motive.world(first.toString())::blueprint)
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("b.world:1", "includes itself");
    }
}
