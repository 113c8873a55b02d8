package dev.motive.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.motive.api.Debugger;
import dev.motive.api.Motive;
import dev.motive.api.Simulation;
import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArithmeticTest {
    private static final int TICKS = 6;
    private static final String WORLD = """
            board
              .....
            end
            the world has n 3. foxes chase hens. a fox has speed 0
            fox-1 is a fox. fox-1 is at cell-1-1. hen-1 is a hen. hen-1 is at cell-4-1
            """;

    private final Random dice = new Random(Long.getLong("seed", 0));

    private String anyOf(String... some) {
        return some[dice.nextInt(some.length)];
    }

    private String operand() {
        return dice.nextInt(8) == 0
                ? anyOf("(", "-(") + operand() + anyOf(" + ", " - ") + sum() + ")"
                : anyOf("2", "3", "7", "-4", "1.5", "tick", "tick", "number(\"n\")");
    }

    private String sum() {
        StringBuilder sum = new StringBuilder(operand());
        for (int more = dice.nextInt(4); more > 0; more--) {
            sum.append(
                    dice.nextInt(3) == 0
                            ? anyOf(" % ", " / ", " / ") + anyOf("5", "-2", "tick", "number(\"n\")", "(tick + 1)")
                            : anyOf(" + ", " - ", " * ") + operand());
        }
        return sum.toString();
    }

    private String test() {
        String one = sum() + anyOf(" < ", " <= ", " > ", " >= ") + sum();
        return dice.nextInt(3) == 0 ? one + anyOf(" && ", " || ") + test() : one;
    }

    private static Simulation start(String rules) {
        return Motive.sentences(WORLD).ruleText(rules).load().start(0);
    }

    private static String whyNot(String constraint) {
        Simulation run = start("rule a when World( " + constraint + " ) then end");
        return Debugger.before(run).whyNot("world", "a").text();
    }

    private static Entity worldAfter(int ticks, String rules) {
        Simulation run = start(rules);
        for (int tick = 0; tick < ticks; tick++) {
            run.step();
        }
        return run.stage().state().world();
    }

    @Test
    void sumsComeOutAsInJavaButThatDivisionKeepsTheFraction() {
        List<String> tests = new ArrayList<>();
        StringBuilder rules = new StringBuilder();
        for (int at = 0; at < Integer.getInteger("sums", 120); at++) {
            tests.add(test());
            String java = tests.get(at)
                    .replace("tick", "$w.tick()")
                    .replace("number", "$w.number")
                    .replace(" / ", " * 1.0 / ");
            rules.append("""
                    rule drl%1$d when $w : World( %2$s ) then $w.add("drl%1$d", 1 << $w.tick()); end
                    rule java%1$d when $w : World() then if (%3$s) $w.add("java%1$d", 1 << $w.tick()); end
                    """.formatted(at, tests.get(at), java));
        }
        Entity world = worldAfter(TICKS, rules.toString());
        assertThat(tests)
                .filteredOn(
                        test -> world.number("drl" + tests.indexOf(test)) != world.number("java" + tests.indexOf(test)))
                .isEmpty();
    }

    /** Drools indexes many tests of one property, by the value as that property's type. */
    @ParameterizedTest
    @ValueSource(strings = {"==", "!=", "<", "<=", ">", ">="})
    void aWholeNumberIsComparedWithAFractionHoweverManyRulesDoSo(String operator) {
        StringBuilder rules = new StringBuilder();
        for (String value :
                List.of("1", "1.5", "2", "2.0", "1 + 1", "2.5", "3", "7 / 2", "4", "4.5", "5", "6", "2 * 3")) {
            rules.append("""
                    rule "drl %2$s" when $w : World( tick %1$s %2$s ) then $w.include("drl", $w.tick() + ": %2$s"); end
                    rule "java %2$s" when $w : World() then
                        if ($w.tick() %1$s 1.0 * %2$s) $w.include("java", $w.tick() + ": %2$s");
                    end
                    """.formatted(operator, value));
        }
        Entity world = worldAfter(TICKS, rules.toString());
        assertThat(world.values("drl")).isNotEmpty().containsExactlyInAnyOrderElementsOf(world.values("java"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s < 1",
                "Math.abs(%s) <= tick",
                "tick < %s",
                "1 <= 100 * %s",
                "%s > 1 || < 1",
                "Math.sqrt(%s) < 1 || Math.sqrt(0 - tick) <= 1 || tick %% number(\"b\") < 1",
                "$share : %s < 1"
            })
    void nothingOverNothingIsNeitherLessNorMoreThanAnything(String test) {
        String rule = "rule share when $w : World( %s ) then $w.add(\"held\", 1); end"
                .formatted(test.formatted("number(\"a\") / number(\"b\")"));
        assertThat(worldAfter(TICKS, rule).number("held")).isZero();
    }

    @Test
    void anErrorQuotesASumAsItWasWritten() {
        assertThatThrownBy(() -> start("rule half when World( tick > 0,\n tick / 2 ) then end"))
                .hasMessage("text-1.drl:2: error: Predicate 'tick / 2' must be a Boolean expression");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            Math.min(1, Math.max(0, tick * 0.25)) > 0.5 § Math.min(1, Math.max(0, tick * 0.25)) = 0.25
            named("hen-" + Math.min(tick, 3)) == null § named("hen-" + Math.min(tick, 3)) = hen-1
            id == "cell-01-01" && Math.max(tick / 2, 0) > 9 § Math.max(tick / 2, 0) = 0.5
            """)
    void whyNotShowsWhatEachTermComesTo(String constraint, String shown) {
        assertThat(whyNot(constraint)).contains(shown);
    }

    @Test
    void whyNotQuotesAllOfAConstraintAndNoneOfItsComments() {
        assertThat(whyNot("tick > 0 && // Not yet.\n id.charAt(0) == 'g'"))
                .contains("tick > 0 && id.charAt(0) == 'g' fails");
    }

    /** Each holds at tick 3, and at no other. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "World( tick / 2 == 1.5 )",
                "World( (tick) / 2 == 1.5 )",
                "World( tick == 9 / tick )",
                "World( tick - 2 * 1.5 == 0 )",
                "World( 4 == 1 + tick )",
                "World( $half : tick / 2, $half == 1.5 )",
                "World( $rest : tick - tick * 2 / 6 == 2 )",
                "World( tick - tick * 2 / 6 in (2, 99) )",
                "World( tick in (9 - 3 * 4 / 2, -1) )",
                "World( tick * 2 not in (-2, 2, 4, 8, 10, 12) )",
                "World( tick * 2 > 5 && < 7 )",
                "World( (int) 1.5 * tick == 3 )",
                "World( !((tick & 3) != 3), (tick | 1) == 3 )",
                "World() eval( ($w.tick() > 2 ? $w.tick() < 4 : false) )",
                "World( Math.abs(tick == 3 ? -0.5 : 9) == 0.5 )",
                "World( Math.pow(tick, 2) == 9 )",
                "World( Math.pow(tick + 1, 1 / 2) == 2, Math.floor(tick) == 3 )",
                "World( tick memberOf List.of(3, 99) )",
                "World( Math.abs(tick - 2 * 3 / 2) < 1e-3 )",
                "World( \"a/b-\" + tick /* a / b */ + \"*\" == \"a/b-3*\" )",
                "World( \"abcdefg\".substring(tick * 2 / 3) == \"cdefg\", tick < 4 )",
                "World( tick - 1 == 2 ) Thing( isA(\"hen\") ) from $w.members(\"hen\")",
                "World() Number( doubleValue == 2 ) from Double.valueOf($w.tick - $w.tick * 2 / 6)",
                "World() exists World( tick - $w.tick * 2 / 6 == 2 ) from $w",
                "World( named(\"fox-1\")!.place.x / 2 + 2.5 == tick )",
                "World( tick - named(\"fox-1\")!.place!.x == 2 )",
                "World( tick == 3 || named(\"nobody\")!.mass / 2 > 0 )",
                "World( tick * 2. == 6 )",
                "World( tick == 3 ) Number( doubleValue == 0.0 ) from Double.valueOf(\"-0\")",
                "World( .5e1 * tick == 15 )",
                "World( 1e+1f * tick == 30 )",
                "World( 12 / (Integer) Integer.valueOf(tick) == 4 )",
                "World( $t : tick == 6 / 2 ) eval( Integer.bitCount($t) == 2 )",
                "World() String( this == 1.5 ) from String.valueOf($w.tick / 2)",
                "World( (tick & 7) + 1 == 4 )",
                "World( (tick ^ 1) * 2 == 4 )",
                "World( 6 == (tick << 1) )",
                "World( tick != (tick >> 9), tick == (12 >>> 2) )",
                "World( ( (tick | 8) ) - 1 == 10 )",
                "World( eval( tick - 2 * 3 == -3 ) )",
                "World( eval( tick > 1 ) && tick / 2 == 1.5 )",
                "World( tick + (tick > 2 ? 1 : 9) == 4 )",
                "World( (tick + (tick > 2 ? 0.5 : 1)) + tick == 6.5 )",
                "World( (has(\"n\") ? 2 : 1) * tick == 6 )",
                "World( tick == (!has(\"n\") ? 2 : 3) )",
                "World( $bonus : (tick > 2 ? 1 : 9), tick + $bonus == 4 )",
                "World() Thing( /place[ y == 1, x / 8 * $w.tick == 1.5 ] ) from $w.members(\"hen\")",
                "World( Math.max(tick / 2, 1) == 1.5 )",
                "World( Math.min(1, Math.max(0, tick * 0.25)) == 0.75 )",
                "World( Math.min(tick, number(\"n\") + 0.5) == 3 )",
                "World( $most : Math.max(tick + 0, 2) ) eval( Integer.toString($most).equals(\"3\") )",
                "World() third($w;)",
                "World( tick < 4 ) eval( $w.tick() / 3 == 1 && $w.tick() / 2 == 1 )"
            })
    void aSumIsReadAlikeByTheRuleAndByWhy(String conditions) {
        String rules = """
                query third(World w) World( tick - tick * 2 / 6 == 2 ) from w end
                rule sum when $w : %s then $w.add("ticks", 1 << $w.tick()); end
                """.formatted(conditions);
        assertThat(worldAfter(TICKS, rules).number("ticks")).isEqualTo(1 << 3);
        Simulation run = start(rules);
        run.step();
        assertThat(Debugger.before(run).whyNot("world", "sum").text())
                .contains("fails")
                .doesNotContain("1.0 *");
        run.step();
        assertThat(Debugger.before(run).whyNot("world", "sum").text()).doesNotContain("fails");
    }

    @ParameterizedTest
    @CsvSource({"4 - 4 * 2 / 8, true", "4 - 4 * 3 / 8, false", "4 * 3 / 4, true", "'Math.max(4 - 1, 0.5)', true"})
    void aRangeIsASumToo(String range, boolean sees) {
        String sum = range.replace("4", "observer.number(\"keen\")");
        for (String heading :
                List.of("@range(" + sum + ") when $it : Nearby()", "when $it : Nearby( distance <= " + sum + " )")) {
            Simulation run = Motive.sentences(WORLD + "a fox has keen 4. a fox sees 0 cells")
                    .ruleText("rule keen " + heading + " then $it.see(); end")
                    .load()
                    .start(0);
            assertThat(Debugger.before(run).why("fox-1").text().contains("chasing"))
                    .as(heading)
                    .isEqualTo(sees);
        }
    }
}
