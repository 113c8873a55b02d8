package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.input.Problem;
import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import java.util.List;
import java.util.Set;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.GroupByDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Refuses DRL that Drools would accept, and that would give a wrong answer here without a word. */
final class Refusals {
    /** Drools compiles a rule once for each way through its {@code or}s. */
    private static final int MOST_BRANCHES = 64;

    private final Set<String> queries;
    private final Problems problems;

    Refusals(Set<String> queries, Problems problems) {
        this.queries = queries;
        this.problems = problems;
    }

    static void refuseAttribute(AttributeDescr attribute, Origin origin, Problems problems) {
        if (attribute.getName().equals("dialect") && "java".equals(attribute.getValue())) {
            return;
        }
        String advice =
                switch (attribute.getName()) {
                    case "salience" -> "Order rules with @rung(name) @rank(number), or give a proposal a score.";
                    case "enabled" -> "To switch a rule off, make its body: when eval(false) then end.";
                    case "dialect" -> "Write what follows \"then\" in Java.";
                    case "timer", "duration" -> "Use every(ticks), or set a fact forTicks(n).";
                    default -> "Leave it out. A rule fires once for each match, in its step, and never wakes another.";
                };
        problems.error(origin, attribute.getName() + " is not allowed: the order of firing must not matter", advice);
    }

    /** Returns whether it is safe to give to Drools at all. */
    boolean check(WrittenRule rule, List<WrittenRule> ancestry) {
        RuleDescr descr = rule.descr();
        descr.getAttributes()
                .values()
                .forEach(attribute -> refuseAttribute(attribute, rule.originOf(attribute), problems));
        if (!descr.getNamedConsequences().isEmpty()) {
            problems.error(rule.origin(), "a rule can have only one \"then\"", "Split it into rules that extend it.");
        }
        List<PatternDescr> owners = descr.hasParent() ? List.of() : rule.openings();
        rule.conditions().forEach(condition -> checkAnchored(rule.file(), condition, owners));
        Bans.check(rule.passage(), problems);
        Comparisons.checkConditions(rule.conditionText(), problems);
        Comparisons.checkJava(rule.consequenceText(), problems);
        List<BaseDescr> conditions =
                ancestry.stream().flatMap(link -> link.conditions().stream()).toList();
        // Drools' parser does not look inside a consequence, and Java would blame what Motive wraps it in.
        List<Problem> slips =
                Slips.inConsequence(rule.consequenceText()).stream().toList();
        problems.addAll(slips);
        boolean sound = checkConstraints(rule.file(), rule.conditions());
        return checkCompilable(rule.origin(), conditions)
                && sound
                && slips.isEmpty()
                && descr.getNamedConsequences().isEmpty();
    }

    /** Returns whether it is safe to give to Drools at all. */
    boolean check(Helper helper) {
        Bans.check(helper.passage(), problems);
        if (helper.descr() instanceof RuleDescr query && query.getLhs() != null) {
            checkAnchored(helper.passage().file(), query.getLhs(), List.of());
            Comparisons.checkConditions(helper.passage(), problems);
            boolean sound = checkConstraints(helper.passage().file(), List.of(query.getLhs()));
            return checkCompilable(helper.passage().origin(), List.of(query.getLhs())) && sound;
        }
        Comparisons.checkJava(helper.passage(), problems);
        return true;
    }

    private boolean checkCompilable(Origin origin, List<BaseDescr> conditions) {
        boolean few = branches(conditions) <= MOST_BRANCHES;
        if (!few) {
            problems.error(
                    origin,
                    "its \"or\"s multiply out to more than " + MOST_BRANCHES + " rules",
                    "Write the alternatives inside one pattern, with ||.");
        }
        boolean groups = conditions.stream().anyMatch(Refusals::hasGroupBy);
        if (groups) {
            problems.error(
                    origin,
                    "groupby is not allowed: Drools cannot store a rule that has it",
                    "Take the keys from accumulate( ...; $keys : collectSet($key) ), and accumulate again for each.");
        }
        return few && !groups;
    }

    private boolean checkConstraints(TextFile file, List<BaseDescr> conditions) {
        boolean sound = true;
        for (BaseDescr condition : conditions) {
            if (condition instanceof PatternDescr pattern) {
                for (BaseDescr constraint : pattern.getDescrs()) {
                    Origin origin = new Origin(file.name(), constraint.getLine());
                    sound &= Brackets.check(constraint.getText(), origin, problems);
                }
            }
            sound &= checkConstraints(file, partsOf(condition));
        }
        return sound;
    }

    private static boolean hasGroupBy(BaseDescr condition) {
        return condition instanceof GroupByDescr || partsOf(condition).stream().anyMatch(Refusals::hasGroupBy);
    }

    private static double branches(List<?> conditions) {
        double product = 1;
        for (Object condition : conditions) {
            if (condition instanceof OrDescr or) {
                product *= or.getDescrs().stream()
                        .mapToDouble(branch -> branches(List.of(branch)))
                        .sum();
            } else {
                product *= branches(partsOf(condition));
            }
        }
        return product;
    }

    private void checkAnchored(TextFile file, BaseDescr condition, List<PatternDescr> owners) {
        if (condition instanceof EvalDescr eval && eval.getStartCharacter() >= 0) {
            Comparisons.checkJava(Passage.of(file, eval), problems);
        }
        if (condition instanceof PatternDescr pattern && !isAnchored(pattern) && !owners.contains(pattern)) {
            String type = pattern.getObjectType() == null ? "this pattern" : pattern.getObjectType() + "(...)";
            problems.error(
                    new Origin(file.name(), pattern.getLine()),
                    type + " is not tied to the rule's owner, so it would see only whoever shares its batch",
                    "Take it from the first pattern, as in: Belief( ... ) from $me.beliefs, or Thing( ... ) from"
                            + " $me.around(3).");
        }
        partsOf(condition).forEach(part -> checkAnchored(file, part, owners));
    }

    private boolean isAnchored(PatternDescr pattern) {
        return pattern.getSource() instanceof FromDescr
                || pattern.getSource() instanceof AccumulateDescr
                || pattern.getSource() instanceof CollectDescr
                || (pattern.getObjectType() != null && queries.contains(pattern.getObjectType()));
    }

    static List<BaseDescr> partsOf(Object condition) {
        if (condition instanceof PatternDescr pattern) {
            return pattern.getSource() == null ? List.of() : List.of(pattern.getSource());
        }
        if (condition instanceof AccumulateDescr accumulate) {
            return List.of(accumulate.getInput());
        }
        if (condition instanceof CollectDescr collect) {
            return List.of(collect.getInputPattern());
        }
        return condition instanceof ConditionalElementDescr group ? List.copyOf(group.getDescrs()) : List.of();
    }
}
