package dev.motive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Motive;
import dev.motive.cli.Command;
import dev.motive.input.Shipped;
import dev.motive.rules.Vocabulary;
import dev.motive.testing.Play;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's examples. */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) ?(\\S*)\\n(.*?)^```");
    private static final Pattern ARGUMENT = Pattern.compile("'([^']*)'|(\\S+)");

    @TempDir
    Path folder;

    static Stream<Path> pages() {
        return Stream.concat(
                Stream.of(Shipped.path("README.md")), Shipped.filesUnder(Shipped.path("docs"), ".md").stream());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesWorkAndLinksLeadSomewhere(Path page) throws IOException {
        String text = Files.readString(page);
        for (MatchResult block : BLOCK.matcher(text).results().toList()) {
            String body = block.group(3);
            if (!block.group(2).isEmpty()) {
                Files.writeString(folder.resolve(block.group(2)), body);
            } else if (block.group(1).equals("world")) {
                assertThat(Play.problems(body, "")).as(body).isEmpty();
            } else if (block.group(1).equals("drl")) {
                assertThat(Play.of("include town-square", body).ticks(20).now().tick())
                        .isEqualTo(20);
            } else if (block.group(1).equals("console")) {
                Stream.of(body.split("(?m)^\\$ ")).skip(1).forEach(this::run);
            }
        }
        assertThat(Pattern.compile("]\\((?!https?:)([^)#]+)").matcher(text).results())
                .allSatisfy(
                        link -> assertThat(page.resolveSibling(link.group(1))).exists());
    }

    private void run(String transcript) {
        List<String> lines = transcript.lines().toList();
        Object[] args = ARGUMENT.matcher(lines.get(0))
                .results()
                .skip(1)
                .map(argument -> argument.group(argument.group(1) != null ? 1 : 2))
                .map(word -> word.matches("[\\w-]+\\.[a-z]+") ? folder.resolve(word) : word)
                .toArray();
        Command command = Command.run(args);
        String printed = command.out() + command.err();
        if (lines.size() == 1) {
            assertThat(command.status()).as(printed).isZero();
        } else {
            assertThat(printed).as(lines.get(0)).containsSubsequence(lines.subList(1, lines.size()));
        }
    }

    @Test
    void theReferenceNamesEverythingThatARuleCanUse() throws IOException {
        String reference = Files.readString(Shipped.path("docs/reference.md"));
        assertThat(Vocabulary.types().keySet().stream()
                        .flatMap(type -> Vocabulary.membersOf(type).stream())
                        .distinct())
                .filteredOn(member -> !Pattern.compile("[`.]" + member + "[`(]")
                        .matcher(reference)
                        .find())
                .isEmpty();
    }

    @Test
    void everySentenceInTheTableOfPredicatesStatesItsPredicate() throws IOException {
        String worlds = Files.readString(Shipped.path("docs/worlds.md"));
        List<MatchResult> rows = Pattern.compile("(?m)^\\| `(\\S+)` \\| `([^`]+)` \\|")
                .matcher(worlds)
                .results()
                .toList();
        assertThat(rows)
                .hasSizeGreaterThan(25)
                .allSatisfy(row -> assertThat(Motive.sentences(Play.board(4, 4) + row.group(2))
                                .blueprint()
                                .factsOf(row.group(1)))
                        .isNotEmpty());
    }
}
