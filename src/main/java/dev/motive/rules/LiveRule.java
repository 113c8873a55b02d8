package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.mind.Owner;
import dev.motive.mind.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.PatternDescr;

/**
 * A rule that is switched on and fit to compile.
 *
 * @param number counts those that are off too, so that switching one off leaves the other steps as they were
 * @param ancestry the rules that it extends, the furthest first, and then its own text
 * @param guards constraints that its annotations add to its first pattern
 * @param ranges expressions for how far it looks, if it is about what is nearby
 */
record LiveRule(
        int number,
        Rule rule,
        List<WrittenRule> ancestry,
        Set<Class<? extends Owner>> ownerTypes,
        List<String> guards,
        List<String> ranges) {

    WrittenRule written() {
        return ancestry.get(ancestry.size() - 1);
    }

    LiveRule copy() {
        return new LiveRule(
                number, rule, ancestry.stream().map(WrittenRule::copy).toList(), ownerTypes, guards, ranges);
    }

    /** How far a line of its file is below its own first. */
    int linesTo(Origin place) {
        return place.line() - written().origin().line();
    }

    /** The constraints, and patterns with a {@code from}, that hold what Drools quotes. Any that are just that come first. */
    Stream<Passage> passagesHolding(String expression) {
        String wanted = plain(expression);
        return Stream.concat(passagesWhere(wanted::equals), passagesWhere(text -> text.contains(wanted)));
    }

    private Stream<Passage> passagesWhere(Predicate<String> fits) {
        return ancestry.stream()
                .flatMap(link -> link.parts().stream()
                        .filter(part -> fits.test(plain(expressionOf(part))))
                        .map(link::passageOf));
    }

    private static String expressionOf(BaseDescr part) {
        return part instanceof ExprConstraintDescr constraint
                ? constraint.getExpression()
                : part instanceof PatternDescr pattern && pattern.getSource() instanceof FromDescr from
                        ? from.getExpression()
                        : "";
    }

    /** Drools spaces an expression in its own way, and makes {@code mass > 0} into {@code mass > 0.0}. */
    private static String plain(String expression) {
        return expression.replaceAll("\\s|\\.0\\b", "");
    }

    Set<String> callsInConditions() {
        Set<String> names = new HashSet<>();
        ancestry.forEach(link -> names.addAll(link.calls()));
        return names;
    }

    /** The quoted words in its {@link #code}. */
    List<Code.Literal> literals() {
        List<Code.Literal> literals = new ArrayList<>();
        ancestry.forEach(link -> literals.addAll(link.literalsIn(link.conditionText())));
        literals.addAll(written().literalsIn(written().consequenceText()));
        return literals;
    }

    /** Every condition that it has or inherits, and its consequence. */
    String code() {
        return ancestry.stream().map(link -> link.conditionText().text() + "\n").collect(Collectors.joining())
                + written().consequenceText().text();
    }
}
