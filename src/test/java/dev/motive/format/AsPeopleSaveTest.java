package dev.motive.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.cli.Command;
import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import dev.motive.testing.Play;
import dev.motive.world.Fact;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file as it is really typed and saved gives what a clean one does, or says what is wrong and where. */
@Isolated("It changes the locale.")
class AsPeopleSaveTest {
    private static final Map<String, String> PROJECT = Map.of(
            "Field Map.TMX", """
                    <?xml version="1.0" encoding="UTF-8"?>
                    <map width="5" height="2" tilewidth="8" tileheight="8">
                     <layer name="Invisible"><data encoding="csv">0,0,1,0,0,
                     0,0,0,0,0</data></layer>
                     <objectgroup><object name="Zoë" type="IBIS" x="4.5" y="4.5"/></objectgroup>
                    </map>
                    """,
            "Cast List.WORLD", """
                    include "the field.world"
                    an ibis is npc. an ibis weighs 1.5
                    zoë is called "Zoë the Tall"
                    """,
            "More Facts.JSONL", """
                    {"kind":"fact","subject":"zoë","predicate":"vision-radius","object":2}
                    {"kind":"fact","subject":"ibis","predicate":"is-idle","object":"True"}
                    """,
            "Some Words.PHRASES", """
                    [fr] # French
                    take/actor = tu prends {the target}, déjà.
                    """,
            "My Rules/Idle Ibis.DRL", """
                    // Rien à faire.
                    rule "flâner" @rung(idle) @rank(950) when
                        $me : Mind( has("is-idle"), mass > 1.25 )
                    then
                        $me.stay().goal("flâner");
                    end
                    """,
            "First Try.SCENARIO", """
                    include "Cast List.WORLD"
                    include "More Facts.JSONL"
                    rules My Rules/Idle Ibis.DRL
                    WITHOUT WANDER
                    seed "3"
                    AFTER "2" TICKS, ZOË CHOOSES IDLE
                    expect zoë sees "2" cells. expect zoë weighs more than "1.25". expect zoë is at CELL-01-01
                    """);

    @TempDir
    Path folder;

    private String outcome(UnaryOperator<String> saving) throws IOException {
        Path home = Files.createDirectories(folder.resolve("a project"));
        Files.createDirectories(home.resolve("My Rules"));
        for (var file : PROJECT.entrySet()) {
            Files.writeString(home.resolve(file.getKey()), saving.apply(file.getValue()));
        }
        Path cast = home.resolve("Cast List.WORLD");
        Path facts = home.resolve("More Facts.JSONL");
        List<Command> commands = List.of(
                Command.run(
                        "import",
                        home.resolve("Field Map.TMX"),
                        "--walls",
                        "INVISIBLE",
                        "--force",
                        "--out",
                        home.resolve("the field.world")),
                Command.run("export", cast, "--with", facts, "--with", home.resolve("Some Words.PHRASES")),
                Command.run("run", cast, "--with", facts, "--rules", home.resolve("My Rules"), "--ticks", 2, "--json"),
                Command.run("test", home));
        assertThat(commands)
                .allSatisfy(command -> assertThat(command.status())
                        .as(command.out() + command.err())
                        .isZero());
        return commands.toString();
    }

    @Test
    void aProjectIsTheSameHoweverItWasSavedAndInAnyLocale() throws IOException {
        String clean = outcome(text -> text);
        assertThat(clean).contains("\"goal\":\"flâner\"", "1 passed");
        assertThat(outcome(text -> "\uFEFF" + text.replace("\n", "\r\n").stripTrailing()))
                .isEqualTo(clean);
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-u-nu-arab"));
            assertThat(outcome(
                            text -> Normalizer.normalize("\n" + text.replace("\n", " \t\r\r\t"), Normalizer.Form.NFD)))
                    .isEqualTo(clean);
        } finally {
            Locale.setDefault(usual);
        }
    }

    private static List<Fact> facts(String name, String text) {
        Problems problems = new Problems();
        WorldFiles files = new WorldFiles(problems);
        files.add(new TextFile(name, text));
        problems.stopIfErrors();
        return files.blueprint().facts().stream().map(Fact::withoutOrigin).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            world § ann is called ‘Ann’s Twin’ § ann is called "Ann’s Twin"
            world § ann is called 'Big Ann'. the foxes' den is at cell-1-1 § ann is called "Big Ann"; the foxes’ den is at cell-1-1
            world § ann is called «Big Ann» § ann is called ”Big Ann”
            world § ann is called 你好，世界 § ann is called "你好，世界"
            world § old‑tom is at CELL–05–05 § old tom is at cell-5-5
            world § a fox has luck −２ § a fox has luck -2
            world § a fox\u200B sees ٤ cells… \uFEFFa hen sees “2” § a fox sees 4 cells. a hen sees 2
            world § 狐 eats 鶏、兎。İpek is a 狐 § 狐 eats 鶏 and 兎. ipek is a 狐
            world § there are 1,000 foxes § there are 1000 foxes
            world § ann faces "East". "ann" "is-shy" "TRUE" § ann faces east. ann is shy
            phrases § TAKE / Actor = so § take/actor = so
            jsonl § {"kind":"fact","subject":"zoe\\u0308","predicate":"p","object":"1"} § {"kind":"fact","subject":"zoë","predicate":"p","object":1}
            """)
    void typingItAnotherWayMeansTheSame(String ending, String typed, String clean) {
        assertThat(facts("a." + ending, typed)).isNotEmpty().isEqualTo(facts("a." + ending, clean));
    }

    @Test
    void everyAmbiguousCommaIsReportedAtItsLine() {
        assertThat(Play.problems(Play.board(1, 1) + "a fox weighs 1,5\na fox has gold 1,000\na fox sees 1,5 cells", ""))
                .satisfiesExactly(
                        problem -> assertThat(problem).contains(":4: error: the comma in 1,5 could mark"),
                        problem -> assertThat(problem).contains(":5: error: the comma in 1,000 could mark"),
                        problem -> assertThat(problem).contains(":6: error: the comma in 1,5 could mark"));
    }

    @Test
    void aSpaceFromAWebPageIsNamedInARule() {
        assertThat(Play.problems(Play.FIELD + "there is 1 fox", "\nrule\u00A0\"a\" @rung(hold) when Mind() then end"))
                .anySatisfy(problem -> assertThat(problem).contains(":2: error", "no-break"));
    }

    @ParameterizedTest
    @CsvSource({"check,a.world", "check,a.jsonl", "check,a.phrases", "test,a.scenario", "import,a.tmx"})
    void whatIsNotUtf8IsNamedWithItsLine(String command, String name) throws IOException {
        Command latin = Command.run(command, Files.writeString(folder.resolve(name), "\ncafé", ISO_8859_1));
        assertThat(latin.out() + latin.err()).contains(name + ":2: error: the file is not UTF-8");
        Command wide = Command.run(command, Files.writeString(folder.resolve(name), "a fox", UTF_16LE));
        assertThat(wide.out() + wide.err()).contains(name + ":1: error: the file holds a NUL", "UTF-8");
    }
}
