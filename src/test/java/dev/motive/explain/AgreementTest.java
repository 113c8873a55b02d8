package dev.motive.explain;

import static dev.motive.testing.Play.FIELD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Debugger;
import dev.motive.api.Frame;
import dev.motive.api.Motive;
import dev.motive.api.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/**
 * Why-not against real firing. Each made-up rule is also written out cut short after each of its conditions, and those
 * rules leave marks in a run that nothing watches. The first mark that is missing is the condition that failed.
 */
class AgreementTest {
    private static final int RULES = 4;
    private static final int TICKS = 4;
    private static final String WORLD = FIELD + """
            there are 3 foxes. there are 5 goblins. there are 6 crumbs
            a fox has hasMass 9. a goblin has hasMass 2
            """;

    /** In each, N stands for a small number, K for a class, and V for a variable of its own. */
    private static final List<String> CONDITIONS = List.of(
            "not Belief( isA(\"K\"), distance <= N ) from $me.beliefs",
            "exists Belief( isA(\"K\"), distance > N - 2 ) from $me.beliefs",
            "exists ( V : Belief( isA(\"K\") ) from $me.beliefs and Belief( this != V, distance >= V.distance ) from $me.beliefs )",
            "not ( Belief( distance < N ) from $me.beliefsIn(\"K\") or Belief( distance == N + 1 ) from $me.beliefs )",
            "and ( Belief( isA(\"K\") ) from $me.beliefs or eval( $me.roll(\"V\") < 0.N ) )",
            "and ( not Belief() from $me.beliefsIn(\"K\") or exists Belief( distance == N ) from $me.beliefs )",
            "accumulate( Belief( distance <= N + 1 ) from $me.beliefs; V : count(1); V >= N - 1 )",
            "Number( intValue > N ) from accumulate( Belief( V : distance ) from $me.beliefs, sum(V) )",
            "List( size < N ) from collect( Belief( isA(\"K\") ) from $me.beliefs )",
            "forall( V : Belief( isA(\"K\") ) from $me.beliefs Belief( this == V, distance > N - 2 ) from $me.beliefs )",
            "V : Belief( distance <= N, !isA(\"K\") ) from $me.beliefs",
            "Mind( mass > N || isA(\"K\"), roll(\"V\") < 0.8 ) from $me",
            "eval( isOdd($me.place().x() + N) )");

    @Provide
    Arbitrary<List<List<String>>> rules() {
        return Combinators.combine(
                        Arbitraries.of(CONDITIONS),
                        Arbitraries.integers().between(1, 4),
                        Arbitraries.of("fox", "goblin", "crumb"))
                .as((condition, number, kind) ->
                        condition.replaceAll("\\bN\\b", number.toString()).replace("\"K\"", '"' + kind + '"'))
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .list()
                .ofSize(RULES);
    }

    @Property(tries = 10, seed = "4", shrinking = ShrinkingMode.OFF)
    void whyNotNamesTheConditionAtWhichRealFiringStops(@ForAll("rules") List<List<String>> rules, @ForAll long seed) {
        String drl = IntStream.range(0, RULES)
                .mapToObj(rule -> textOf(rule, rules.get(rule)))
                .collect(Collectors.joining("", "function boolean isOdd(int n) { return n % 2 == 1; }\n", ""));
        List<String> lines = drl.lines().toList();
        Simulation run = Motive.sentences(WORLD).ruleText(drl).load().start(seed);
        while (run.tick() < TICKS) {
            Debugger debugger = Debugger.before(run);
            run.step();
            for (Frame.Agent agent : run.frame().agents()) {
                List<Account> accounts = debugger.whyNot(agent.id(), "made-up").whyNot();
                for (int rule = 0; rule < RULES; rule++) {
                    int held = 0;
                    while (String.valueOf(run.tick())
                            .equals(String.valueOf(agent.facts().get("r" + rule + "-" + held)))) {
                        held++;
                    }
                    check(accounts.get(rule), rules.get(rule), held, agent, lines);
                }
            }
        }
        Statistics.coverage(coverage -> List.of("not", "exists", "or", "accumulate")
                .forEach(word -> {
                    coverage.check(word, true).count(count -> count >= 20);
                    coverage.check(word, false).count(count -> count >= 20);
                }));
    }

    private static void check(
            Account account, List<String> conditions, int held, Frame.Agent agent, List<String> lines) {
        if (held == conditions.size()) {
            assertThat(account.verdict())
                    .isEqualTo(account.rule().equals(agent.rule()) ? Verdict.CHOSEN : Verdict.OUTRANKED);
            assertThat(account.because()).noneMatch(reason -> reason instanceof Reason.Tested tested && !tested.held());
        } else {
            int heading = lines.indexOf("rule \"" + account.rule() + "\" @rung(made-up) @rank(450) when") + 1;
            assertThat(account.verdict()).isEqualTo(Verdict.UNMATCHED);
            assertThat(account.line()).as(account.toString()).isEqualTo(heading + 2 + held);
            assertThat(account.condition()).isNotBlank();
            assertThat(lines.get(account.line() - 1)).contains(account.condition());
        }
        for (int at = 0; at < Math.min(held + 1, conditions.size()); at++) {
            for (String word : List.of("not", "exists", "or", "accumulate")) {
                if (conditions.get(at).matches(".*\\b" + word + "\\b.*")) {
                    Statistics.collect(word, at < held);
                }
            }
        }
    }

    private static String textOf(int rule, List<String> conditions) {
        List<String> soFar = new ArrayList<>(List.of("$me : Mind()"));
        StringBuilder marks = new StringBuilder();
        for (String condition : conditions) {
            String mark = "r" + rule + "-" + (soFar.size() - 1);
            soFar.add(condition.replaceAll("\\bV\\b", "\\$v" + soFar.size()));
            marks.append("rule \"%s\" @appraise when\n%s\nthen $me.set(\"%s\", $me.tick()); end\n"
                    .formatted(mark, String.join("\n", soFar), mark));
        }
        return marks
                + "rule \"r%d\" @rung(made-up) @rank(450) when\n%s\nthen $me.stay(); end\n"
                        .formatted(rule, String.join("\n", soFar));
    }
}
