package dev.motive.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.cli.Command;
import dev.motive.testing.Play;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The limits of docs/limits.md on worlds and rules. Maps, servers and searches have theirs tested with them. */
class PastTheLimitTest {
    private static final String BOARD = Play.board(2, 2);

    @TempDir
    Path folder;

    /** A line for each number, which is given that number and the next. */
    private static String chain(String link, int length) {
        return IntStream.range(0, length)
                .mapToObj(at -> link.formatted(at, at + 1) + "\n")
                .collect(Collectors.joining());
    }

    private static void assertRefused(String world, String drl, String message) {
        assertThat(Play.problems(BOARD + world, drl)).singleElement().asString().contains(message);
    }

    private static String rule(String consequence) {
        return "rule \"long\" when World() then\nint a = 1;\n" + consequence + ";\nend\n";
    }

    @Test
    void classesNest64DeepInWhateverOrderTheyAreWritten() {
        assertThat(Play.problems(BOARD + chain("k%dx is a kind of k%dx", 64), ""))
                .isEmpty();
        assertRefused(chain("k%dx is a kind of k%dx", 65), "", ":5: error: k0x is over 64 deep in a chain of classes");
        assertRefused(chain("k%2$dx is a kind of k%1$dx", 2000), "", "k65x is over 64 deep");
    }

    @Test
    void aShortCycleIsNamedAndALongOneIsTooDeep() {
        assertRefused(chain("k%dx is a kind of k%dx", 2) + "k2x is a kind of k0x", "", "form a cycle");
        assertRefused(chain("k%dx is a kind of k%dx", 2000) + "k2000x is a kind of k0x", "", "over 64 deep");
    }

    @Test
    void thingsNest64Deep() {
        assertRefused(chain("b%dx is in b%dx", 2000), "", "over 64 deep in a chain of things inside things");
    }

    @Test
    void theCastIsCountedOverAllItsClasses() {
        assertRefused("there are 3000 crumbs\nthere are 3000 seeds", "", ":6: error: the cast is over 4000");
    }

    @Test
    void aLineHasAnEnd() {
        assertRefused("a".repeat(1_000_001), "", ":5: error: the line has over 1000000 characters");
    }

    @Test
    void aFileOfTheWrongSortIsNotReportedToItsEnd() {
        List<String> problems = Play.problems(chain("%d;%d;", 5000), "");
        assertThat(problems).hasSize(501).last().asString().contains("stopped looking after 500 errors");
    }

    @Test
    void rulesAreBoundedBeforeTheyAreCompiled() {
        assertThat(Play.problems(BOARD, rule("a = " + "(".repeat(64) + "1" + ")".repeat(64))))
                .isEmpty();
        assertRefused("", rule("a = " + "(".repeat(5000)), ":3: error: brackets nest over 64 deep");
        assertRefused("", rule("a = a" + " + a".repeat(10_000)), ":1: error: this has over 20000 characters of code");
        assertRefused("", " ".repeat(10_000_000) + rule(""), "the file has over 10000000 characters");
    }

    @Test
    void deepIncludesAreNotCalledACycle() throws IOException {
        for (int at = 0; at < 40; at++) {
            Files.writeString(folder.resolve(at + "x.world"), "include " + (at + 1) + "x.world");
        }
        assertThat(Command.run("export", folder.resolve("0x.world")).err())
                .contains("32x.world:1: error: includes nest over 32 deep");
    }

    @Test
    void exportHasTheSameBoundOnNesting() throws IOException {
        Path world = Files.writeString(folder.resolve("deep.world"), chain("k%dx is a kind of k%dx", 2000));
        assertThat(Command.run("export", world).err()).contains("over 64 deep");
    }

    @Test
    void warningsAreNotListedWithoutEnd() {
        String cast = chain("t%1$dx is at cell-1-1. t%1$dx sees 2 cells", 600);
        assertThat(Play.problems(BOARD + cast, ""))
                .hasSize(501)
                .last()
                .asString()
                .contains("only the first 500 warnings");
    }

    @Test
    void aHugeFileIsNotRead() throws IOException {
        Path world = folder.resolve("huge.world");
        try (RandomAccessFile sparse = new RandomAccessFile(world.toFile(), "rw")) {
            sparse.setLength((512 << 20) + 1);
        }
        assertThat(Command.run("export", world).err()).contains("the file is over 512 MB");
        Path rules = Files.move(world, folder.resolve("huge.drl"));
        assertThat(Command.run("run", "town-square", "--rules", rules).err()).contains("the file is over 30 MB");
    }

    @Test
    void aBoardThatIsTooWideIsNotAlsoCalledEmpty() {
        assertThat(Play.problems(Play.board(8193, 1), ""))
                .singleElement()
                .asString()
                .contains("over 8192 cells");
    }

    @Test
    void aRowNests1000Deep() throws IOException {
        Path rows = Files.writeString(folder.resolve("deep.jsonl"), "[".repeat(2000));
        assertThat(Command.run("export", rows).err()).contains("deep.jsonl:1:", "maximum allowed (1000)");
    }
}
