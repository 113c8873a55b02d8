package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.mind.Misuse;
import dev.motive.mind.Owner;
import dev.motive.mind.RuleFailure;
import dev.motive.mind.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.base.rule.LineMappings;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.mvel2.CompileException;

/** Finds the rule, the line and the reason in what Drools throws. */
final class Blame {
    private static final String ON_NULL =
            ". Test for it first, as in: believesIn(\"quarry\"), nearest(\"quarry\").distance < 3";
    private static final Pattern GENERATED_CLASS = Pattern.compile(Unit.PACKAGES + "\\d+\\.Rule_(r\\d+x).*");
    private static final Pattern ALIAS = Pattern.compile("(?<=\")r\\d+x(?=\")");
    private static final Pattern CONSTRAINT =
            Pattern.compile("(?s)Error evaluating constraint '(.*)' in (\\[Rule \"r\\d+x\".*|)");

    /** Drools' offset counts up to the method that holds the consequence, and not its heading. */
    private static final int METHOD_HEADER_LINES = 4;

    private record Culprit(String name, Origin origin) {
        Culprit(LiveRule live, Origin origin) {
            this("the rule " + live.rule(), origin);
        }
    }

    private final Program program;
    private final Probes probes;
    private final Map<String, LineMappings> lines;

    Blame(Program program, Probes probes, Map<String, LineMappings> lines) {
        this.program = program;
        this.probes = probes;
        this.lines = lines;
    }

    /** The line of the rule file that a line of a consequence's generated Java came from. */
    static int lineOf(int generatedLine, int offset, int consequenceLine) {
        return generatedLine - offset - METHOD_HEADER_LINES + consequenceLine;
    }

    /** The first {@code eval} to pass a test of its number and its text; failing that, the first of all. */
    static Origin javaCondition(LiveRule live, BiPredicate<Integer, String> wanted) {
        List<Origin> evals = new ArrayList<>();
        for (WrittenRule link : live.ancestry()) {
            for (BaseDescr part : link.parts()) {
                if (part instanceof EvalDescr eval) {
                    if (wanted.test(evals.size(), String.valueOf(eval.getContent()))) {
                        return link.originOf(part);
                    }
                    evals.add(link.originOf(part));
                }
            }
        }
        return evals.isEmpty() ? live.written().conditionText().origin() : evals.get(0);
    }

    RuleFailure explain(Throwable thrown, Step step, Owner owner) {
        List<Throwable> causes = Stream.iterate(thrown, cause -> cause != null, Throwable::getCause)
                .toList();
        for (Throwable cause : causes) {
            if (cause instanceof RuleFailure inATraitRule) {
                return inATraitRule;
            }
        }
        Optional<Culprit> culprit = causes.stream()
                .flatMap(cause -> Stream.of(inConstraint(cause, step, owner), inJava(cause), inExpression(cause, step)))
                .flatMap(Optional::stream)
                .findFirst();
        if (causes.get(causes.size() - 1) instanceof Laps.Spin spin) {
            return spinning(spin, culprit, owner);
        }
        Culprit found = culprit.or(() -> inFunction(causes.get(causes.size() - 1)))
                .or(() -> breakingAlone(step, owner).map(Blame::conditionsOf))
                .orElse(new Culprit("a rule of the " + step.word() + " step", Origin.NOWHERE));
        return new RuleFailure(
                found.origin(),
                found.name(),
                owner.toString(),
                owner.tick(),
                reasonOf(causes.get(causes.size() - 1)),
                thrown);
    }

    /** Whether what was thrown says whose rule it was, which spares a second spin to find out. */
    static boolean knowsOwner(Throwable thrown) {
        return Stream.iterate(thrown, cause -> cause != null, Throwable::getCause)
                .anyMatch(cause -> cause instanceof Laps.Spin spin && spin.owner != null);
    }

    /** The place is that of the loop, though it be in a function that the rule calls. */
    private RuleFailure spinning(Laps.Spin spin, Optional<Culprit> caller, Owner owner) {
        Culprit site = Stream.concat(
                        program.rules().stream()
                                .filter(live -> SpinGuard.siteOf(live) == spin.site)
                                .map(live -> new Culprit(live, live.written().origin())),
                        program.helpers().stream()
                                .filter(helper -> SpinGuard.siteOf(helper) == spin.site)
                                .map(helper -> new Culprit(
                                        (helper.isQuery() ? "the query " : "the function ") + helper.name(),
                                        helper.passage().origin())))
                .findFirst()
                .orElseThrow();
        String name = caller.orElse(site).name();
        String limit =
                spin.outOfLaps ? String.format(Locale.ROOT, "%,d laps", Laps.MOST) : Laps.MOST_SECONDS + " seconds";
        return new RuleFailure(
                site.origin().atLine(site.origin().line() + spin.line),
                name,
                Objects.requireNonNullElse(spin.owner, owner).toString(),
                owner.tick(),
                (name.equals(site.name()) ? "it" : site.name()) + " was still going round after " + limit
                        + ", and was stopped",
                spin);
    }

    private static String reasonOf(Throwable cause) {
        String said = String.valueOf(cause.getMessage())
                .replaceAll("dev\\.motive\\.mind\\.|" + Unit.PACKAGES + "\\d+\\.", "");
        if (cause instanceof Misuse) {
            return said;
        }
        if (cause instanceof StackOverflowError) {
            return "it calls itself without end";
        }
        String kind = cause instanceof NullPointerException || said.contains("null pointer")
                ? "something that it uses is missing (null)"
                : cause.getClass().getSimpleName();
        return cause.getMessage() == null
                ? kind + (cause instanceof NullPointerException ? ON_NULL : "")
                : kind + ": " + said.lines().findFirst().orElse("");
    }

    private Optional<Culprit> inConstraint(Throwable cause, Step step, Owner owner) {
        Matcher named = CONSTRAINT.matcher(String.valueOf(cause.getMessage()));
        if (!named.matches()) {
            return Optional.empty();
        }
        // Several rules may share the constraint. None is named for a pattern that has a "from".
        return ALIAS.matcher(named.group(2))
                .results()
                .flatMap(alias -> program.knownAs(alias.group()))
                .min(Comparator.comparingInt(LiveRule::number))
                .or(() -> breakingAlone(step, owner))
                .map(live -> holding(live, named.group(1)).orElse(conditionsOf(live)));
    }

    /** Tries each rule's conditions by themselves. A designer's rules, which are the last, go first. */
    private Optional<LiveRule> breakingAlone(Step step, Owner owner) {
        return program.rulesOf(step).stream()
                .sorted(Comparator.comparingInt(LiveRule::number).reversed())
                .filter(live -> probes.concerns(live.rule(), owner))
                .filter(live -> probes.timerOf(live.rule()).breaksOn(owner))
                .findFirst();
    }

    private static Culprit conditionsOf(LiveRule live) {
        return new Culprit(live, live.written().conditionText().origin());
    }

    private Optional<Culprit> inJava(Throwable cause) {
        for (StackTraceElement frame : cause.getStackTrace()) {
            LineMappings mapping = lines.get(frame.getClassName());
            Matcher generated = GENERATED_CLASS.matcher(frame.getClassName());
            if (mapping != null && generated.matches()) {
                int below = lineOf(frame.getLineNumber(), mapping.getOffset(), 0);
                return program.knownAs(generated.group(1))
                        .map(live -> {
                            Origin then = live.written().consequenceText().origin();
                            return new Culprit(
                                    live,
                                    below < 0
                                            ? javaCondition(
                                                    live,
                                                    (number, eval) -> frame.getMethodName()
                                                            .equals("eval" + number))
                                            : then.atLine(then.line() + below));
                        })
                        .findFirst();
            }
        }
        return Optional.empty();
    }

    /** A deep stack trace is cut off before it reaches the rule. */
    private Optional<Culprit> inFunction(Throwable cause) {
        return Arrays.stream(cause.getStackTrace())
                .filter(frame -> lines.containsKey(frame.getClassName()))
                .flatMap(frame -> program.helpers().stream()
                        .filter(helper -> helper.name().equals(frame.getMethodName())))
                .map(helper -> new Culprit(
                        "the function " + helper.name(), helper.passage().origin()))
                .findFirst();
    }

    /** MVEL names the expression of a {@code from} or a range, and not its rule. */
    private Optional<Culprit> inExpression(Throwable cause, Step step) {
        if (!(cause instanceof CompileException mvel) || mvel.getExpr() == null) {
            return Optional.empty();
        }
        return program.rulesOf(step).stream()
                .flatMap(live -> holding(live, new String(mvel.getExpr())).stream())
                .findFirst();
    }

    private static Optional<Culprit> holding(LiveRule live, String expression) {
        return live.passagesHolding(expression).findFirst().map(written -> new Culprit(live, written.origin()));
    }
}
