package dev.motive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Motive;
import dev.motive.cli.Command;
import dev.motive.format.WorldFiles;
import dev.motive.input.Shipped;
import dev.motive.rules.Vocabulary;
import dev.motive.testing.Play;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");
    private static final Pattern IN_SHELL = Pattern.compile("(?m)^bin/motive ([^#\\n]+)");
    private static final Pattern LASTING = Pattern.compile("^(serve|host|play)\\b|--watch");

    @TempDir
    static Path compiledRules;

    @TempDir
    Path folder;

    static Stream<Path> pages() {
        return Stream.concat(
                Stream.of(Shipped.path("README.md")), Shipped.filesUnder(Shipped.path("docs"), ".md").stream());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesWork(Path page) throws IOException {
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
        for (String command : bareCommandsIn(text).toList()) {
            supply(command);
            if (LASTING.matcher(command).find()) {
                start(command);
            } else {
                run(command);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target))
                        .filteredOn(line -> line.startsWith("#"))
                        .map(heading -> heading.toLowerCase(Locale.ROOT)
                                .replaceAll("^#+ |[^\\w -]", "")
                                .replace(' ', '-'))
                        .as(link.group())
                        .contains(link.group(2));
            }
        }
    }

    private void run(String transcript) {
        List<String> lines = transcript.lines().toList();
        Object[] args = argumentsOf(lines.get(0).replace("bin/motive ", "")).stream()
                .map(word -> word.matches("[\\w-]+\\.[a-z]+") ? folder.resolve(word) : word)
                .toArray();
        Command command = Command.run(args);
        String printed = command.out() + command.err();
        if (lines.size() == 1) {
            assertThat(command.status()).as(lines.get(0) + "\n" + printed).isZero();
        } else {
            assertThat(printed).as(lines.get(0)).containsSubsequence(lines.subList(1, lines.size()));
        }
    }

    private static List<String> argumentsOf(String line) {
        return ARGUMENT.matcher(line)
                .results()
                .map(argument -> argument.group(argument.group(1) != null ? 1 : 2))
                .toList();
    }

    /** The commands that a page gives with no output: in blocks for the shell, and in its text when they name a world. */
    private static Stream<String> bareCommandsIn(String text) {
        String worlds = String.join("|", WorldFiles.shipped().keySet());
        Pattern inText = Pattern.compile("`(?:motive )?([a-z]+ (?:" + worlds + "|[a-z]+\\.motive)(?:\\s[^`]+)?)`");
        return Stream.concat(
                        IN_SHELL.matcher(text).results(), inText.matcher(text).results())
                .map(command -> command.group(1).strip().replace('\n', ' '))
                .filter(command -> !command.startsWith("include "))
                .distinct();
    }

    /** Stands in for the files that the manual supposes its reader to have. */
    private void supply(String command) throws IOException {
        for (String name : argumentsOf(command)) {
            Path file = folder.resolve(name);
            if (!name.matches("[a-z]+\\.[a-z]+") || Files.exists(file)) {
                continue;
            }
            if (name.endsWith(".drl")) {
                Files.writeString(file, "rule \"wander\" when eval(false) then end");
            } else if (name.endsWith(".world")) {
                Files.writeString(file, "include town-square");
            } else if (name.endsWith(".motive") && !command.contains("--save " + name)) {
                Command.run("run", "town-square", "--ticks", 40, "--save", file);
            }
        }
    }

    /** One that would go on until it is stopped has only to get as far as printing. Any port is a free one. */
    private void start(String command) throws IOException {
        String line = command.replaceAll(" --port \\d+", "")
                .replaceAll("--telnet \\d+", "--telnet 0")
                .replaceFirst("^(serve|host)", "$1 --port 0");
        String[] args = argumentsOf(line).stream()
                .map(word -> word.startsWith("examples/") ? Shipped.path(word).toString() : word)
                .toArray(String[]::new);
        Path errors = folder.resolve("errors.txt");
        Process process = Command.apart(
                        folder, List.of("-XX:TieredStopAtLevel=1", "-Dmotive.cache=" + compiledRules), args)
                .redirectError(errors.toFile())
                .start();
        try {
            process.getOutputStream().close();
            assertThat(process.inputReader().readLine())
                    .as(command + "\n" + Files.readString(errors))
                    .isNotNull();
        } finally {
            process.destroy();
            process.onExit().join();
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
