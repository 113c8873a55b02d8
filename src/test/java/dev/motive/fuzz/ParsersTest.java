package dev.motive.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.motive.api.Motive;
import dev.motive.world.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A quick, seeded share of what bin/fuzz does at length, and what it has found. */
class ParsersTest {
    private static final int TRIES = 200;
    private static final List<String> AWKWARD = List.of(
            "",
            " ",
            "\n",
            "\"",
            "\"\"",
            "'",
            "\\",
            "\\u12",
            ",",
            ".",
            "-",
            "#",
            "@",
            "{",
            "}",
            "[",
            "]",
            "<",
            ">",
            "=",
            ":",
            "%",
            "$1",
            "0",
            "-1",
            "1.5",
            "1,5",
            "1e99",
            "99999999999999999999",
            "2147483648",
            "cell-0-0",
            "cell-99999-1",
            "null",
            "none",
            "world",
            "the",
            "a",
            "no",
            "not",
            "and",
            "is",
            "has",
            "every",
            "it",
            "all",
            "end",
            "board",
            "instead",
            "marks",
            "é",
            "İ",
            "狐",
            "😀",
            "\u200B");

    private static final Pattern FIELD = Pattern.compile("(?<=\":)(?<!\"do\":)(\"[^\"]*\"|[\\w.]+)");
    private static final List<String> ODD = List.of(
            "null", "-1", "2147483647", "1e999", "\"\"", "\"world\"", "\"cell-99-99\"", "\"wall\"", "[null]", "{}");

    /** Some of a sample's words and marks are dropped, doubled or replaced. */
    private static String mutant(List<String> samples, SplittableRandom random) {
        List<String> pieces = piecesOfOne(samples, random);
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            List<String> from = random.nextBoolean() ? AWKWARD : piecesOfOne(samples, random);
            String piece = from.get(random.nextInt(from.size()));
            int at = random.nextInt(pieces.size());
            pieces.set(at, random.nextBoolean() ? piece : pieces.get(at) + (random.nextBoolean() ? " " : "") + piece);
        }
        return String.join("", pieces);
    }

    private static List<String> piecesOfOne(List<String> samples, SplittableRandom random) {
        return new ArrayList<>(
                List.of(samples.get(random.nextInt(samples.size())).split("(?<![\\w-])|(?![\\w-])", -1)));
    }

    @Test
    void aCommaInQuotedTextKeepsTheSpaceBeforeIt() {
        assertThat(Motive.sentences("ann is described as \"tall ,thin\"")
                        .blueprint()
                        .facts())
                .map(Fact::object)
                .containsExactly("tall ,thin");
    }

    @Test
    void aLineOfSingleQuotesThatNeverCloseIsOnlyTooLong() {
        assertThatCode(() -> Motive.sentences("'a ".repeat(30_000)).blueprint())
                .hasMessageContaining("over 2000 words");
    }

    /** Changing the text of a message seldom leaves it JSON. Each of these is, with one field of the wrong sort. */
    @ParameterizedTest
    @EnumSource(names = {"VIEWER", "HOST"})
    void norWhenAnyFieldOfAMessageIsOdd(Parsers server) {
        for (String sample : server.samples()) {
            StringBuilder messages = new StringBuilder();
            sample.lines().forEach(line -> {
                for (MatchResult field : FIELD.matcher(line).results().toList()) {
                    ODD.forEach(value -> messages.append(line, 0, field.start())
                            .append(value)
                            .append(line.substring(field.end()))
                            .append('\n'));
                }
                messages.append(line).append('\n');
            });
            assertThatCode(() -> server.read(messages.toString())).as(sample).doesNotThrowAnyException();
        }
    }

    @ParameterizedTest
    @EnumSource(Parsers.class)
    void nothingButAClearErrorComesOut(Parsers parser) {
        List<String> samples = parser.samples();
        SplittableRandom random = new SplittableRandom(1);
        for (int tries = 0; tries < (parser == Parsers.VIEWER ? TRIES / 4 : TRIES); tries++) {
            String input = mutant(samples, random);
            assertThatCode(() -> parser.read(input)).as(input).doesNotThrowAnyException();
        }
    }
}
