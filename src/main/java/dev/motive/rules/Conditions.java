package dev.motive.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/** Takes a rule's conditions apart, so that each prefix of them can be compiled as a rule of its own. */
final class Conditions {
    private static final Pattern BINDING = Pattern.compile("\\s*[$\\w]+\\s*:\\s*[$\\w.]+\\s*");
    private static final Pattern VARIABLE_BOUND = Pattern.compile("^\\$\\w+(?=\\s*:)");
    private static final Pattern GUARD = Pattern.compile("verb|on|by|distance");

    private final LiveRule live;
    private final List<String> queries;
    private final List<PatternDescr> openings;

    /** By number, those inside groups too. */
    final List<Condition> all = new ArrayList<>();

    final List<Condition> outermost = new ArrayList<>();

    Conditions(Program program, LiveRule live) {
        this.live = live;
        queries = program.helpers().stream().map(Helper::name).toList();
        openings = live.ancestry().get(0).openings();
        List<BaseDescr> soFar = List.of();
        for (WrittenRule link : live.ancestry()) {
            soFar = split(link, link.conditions(), soFar, outermost);
        }
    }

    /** Those that a {@link Probe} has a prefix for: every one or, for the whole rule, only the last. */
    List<Condition> ends(boolean whole) {
        return whole ? outermost.subList(outermost.size() - 1, outermost.size()) : all;
    }

    /** Adds a condition for each test in some parts, and returns all that has then been tested. */
    private List<BaseDescr> split(WrittenRule rule, List<BaseDescr> parts, List<BaseDescr> before, List<Condition> to) {
        List<BaseDescr> soFar = before;
        for (BaseDescr part : parts) {
            if (part instanceof AndDescr and) {
                soFar = split(rule, and.getDescrs(), soFar, to);
            } else if (part instanceof PatternDescr pattern && isPlain(pattern)) {
                soFar = plus(soFar, splitPattern(rule, pattern, soFar, to));
            } else {
                List<List<Condition>> within = new ArrayList<>();
                for (List<BaseDescr> inner : sequencesIn(part)) {
                    within.add(new ArrayList<>());
                    split(rule, inner, soFar, within.get(within.size() - 1));
                }
                soFar = plus(soFar, guarded(part));
                String expression = part instanceof EvalDescr eval ? String.valueOf(eval.getContent()) : "";
                to.add(add(rule.passageOf(part), expression, null, soFar, within));
            }
        }
        return soFar;
    }

    private boolean isPlain(PatternDescr pattern) {
        return pattern.getObjectType() != null && !queries.contains(pattern.getObjectType());
    }

    /** For {@code forall}, the sequence that finds an exception. */
    private static List<List<BaseDescr>> sequencesIn(BaseDescr part) {
        List<BaseDescr> inner = part instanceof ConditionalElementDescr && !(part instanceof EvalDescr)
                ? Refusals.partsOf(part)
                : List.of();
        if (part instanceof OrDescr) {
            return inner.stream().map(List::of).toList();
        }
        if (part instanceof ForallDescr && inner.size() == 2) {
            return List.of(List.of(inner.get(0), new NotDescr(inner.get(1))));
        }
        return inner.isEmpty() || part instanceof ForallDescr ? List.of() : List.of(inner);
    }

    private PatternDescr splitPattern(
            WrittenRule rule, PatternDescr pattern, List<BaseDescr> before, List<Condition> to) {
        String self = pattern.getIdentifier() != null ? pattern.getIdentifier() : "$motive" + all.size();
        List<BaseDescr> tested = new ArrayList<>();
        String source = pattern.getSource() instanceof FromDescr from ? Arithmetic.asWritten(from) : "";
        Passage bare = source.isEmpty() ? rule.passageOf(pattern) : sourceOf(rule.passageOf(pattern), source);
        to.add(add(bare, source, null, plus(before, with(pattern, self, tested)), List.of()));
        for (String guard : guardsOf(pattern)) {
            tested.add(new ExprConstraintDescr(guard));
            to.add(add(annotationFor(guard), guard, self, plus(before, with(pattern, self, tested)), List.of()));
        }
        for (BaseDescr constraint : inDroolsOrder(pattern)) {
            tested.add(constraint);
            Passage written = rule.passageOf(constraint);
            if (!BINDING.matcher(written.text()).matches()) {
                // The parser's text has "a.(b, c)" spelt out, but its sums are not as the designer wrote them.
                String parsed = constraint.getText();
                String corrected = Arithmetic.corrected(Code.withCellsRespelt(written.text()));
                String expression = corrected.equals(parsed) ? written.text() : parsed;
                to.add(add(written, expression, self, plus(before, with(pattern, self, tested)), List.of()));
            }
        }
        return with(pattern, self, tested);
    }

    /**
     * After a {@code from}, those that use an earlier pattern's variable come last. A prefix in the written order could
     * throw where the rule does not, for want of a test for null that is written later.
     */
    private static List<BaseDescr> inDroolsOrder(PatternDescr pattern) {
        List<BaseDescr> constraints = new ArrayList<>(pattern.getDescrs());
        if (pattern.getSource() instanceof FromDescr) {
            Set<String> own = new HashSet<>(Collections.singleton(pattern.getIdentifier()));
            constraints.forEach(
                    each -> VARIABLE_BOUND.matcher(each.getText()).results().forEach(found -> own.add(found.group())));
            constraints.sort(Comparator.comparing(
                    each -> !VARIABLE_BOUND.matcher(each.getText()).find()
                            && Code.namesIn(each.getText()).stream()
                                    .anyMatch(name -> name.startsWith("$") && !own.contains(name))));
        }
        return constraints;
    }

    private static Passage sourceOf(Passage pattern, String expression) {
        int from = pattern.text().lastIndexOf("from", pattern.text().lastIndexOf(expression));
        return new Passage(pattern.file(), pattern.start() + Math.max(0, from), pattern.end());
    }

    private List<String> guardsOf(PatternDescr pattern) {
        return openings.contains(pattern) ? live.guards() : List.of();
    }

    /** An {@code or} of owners has the annotations' constraints on each. */
    private BaseDescr guarded(BaseDescr part) {
        if (part instanceof PatternDescr pattern && openings.contains(pattern)) {
            List<BaseDescr> constraints = new ArrayList<>();
            live.guards().forEach(guard -> constraints.add(new ExprConstraintDescr(guard)));
            constraints.addAll(pattern.getDescrs());
            return with(pattern, pattern.getIdentifier(), constraints);
        }
        if (part instanceof OrDescr || part instanceof AndDescr) {
            ConditionalElementDescr copy = part instanceof OrDescr ? new OrDescr() : new AndDescr();
            Refusals.partsOf(part).forEach(inner -> copy.addDescr(guarded(inner)));
            return (BaseDescr) copy;
        }
        return part;
    }

    private static PatternDescr with(PatternDescr pattern, @Nullable String name, List<BaseDescr> constraints) {
        PatternDescr copy = new PatternDescr(pattern.getObjectType(), name);
        copy.setUnification(pattern.isUnification());
        copy.setSource(pattern.getSource());
        constraints.forEach(copy::addConstraint);
        return copy;
    }

    /** The annotation that a guard stands for or, if that is inherited from a replaced rule, the rule's heading. */
    private Passage annotationFor(String guard) {
        Matcher word = GUARD.matcher(guard);
        String name =
                switch (word.lookingAt() ? word.group() : "") {
                    case "on" -> "on";
                    case "by" -> "for";
                    case "distance" -> Heading.RANGE;
                    default -> live.rule().step().word();
                };
        Passage found = headingOf(live.written());
        for (WrittenRule link : live.ancestry()) {
            Passage heading = headingOf(link);
            String code = Code.withoutStringsOrComments(heading.text());
            Matcher annotation = Pattern.compile("@" + name + "\\s*\\(").matcher(code);
            if (annotation.find()) {
                int end = Code.closing(code, annotation.end() - 1) + 1;
                found = new Passage(link.file(), heading.start() + annotation.start(), heading.start() + end);
            }
        }
        return found;
    }

    private static Passage headingOf(WrittenRule rule) {
        return new Passage(
                rule.file(), rule.passage().start(), rule.conditionText().start());
    }

    private Condition add(
            Passage written,
            String expression,
            @Nullable String self,
            List<BaseDescr> soFar,
            List<List<Condition>> within) {
        // It is shown on one line, where a comment would seem to run to the end.
        String text = Code.withoutComments(written.text()).strip();
        Condition condition = new Condition(all.size(), written.origin(), text, expression, self, soFar, within);
        all.add(condition);
        return condition;
    }

    private static List<BaseDescr> plus(List<BaseDescr> some, BaseDescr more) {
        return Stream.concat(some.stream(), Stream.of(more)).toList();
    }
}
