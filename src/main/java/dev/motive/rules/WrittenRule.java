package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.input.TextFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * A rule as its file has it.
 *
 * @param annotations each one's text, by name; "" for one with no brackets
 * @param conditionText empty, and just before {@code then}, when there are none
 * @param calls the names that its conditions call as functions
 * @param callsAfterThen those that its consequence calls
 * @param literals its quoted words, with those of its heading
 */
record WrittenRule(
        TextFile file,
        RuleDescr descr,
        Map<String, String> annotations,
        Passage conditionText,
        Passage consequenceText,
        Set<String> calls,
        Set<String> callsAfterThen,
        List<Code.Literal> literals) {
    private static final Pattern THEN = Pattern.compile("(?<![\\w$(-])then\\b");

    static WrittenRule of(TextFile file, RuleDescr descr) {
        Passage consequence = consequenceOf(file, descr);
        Passage conditions = conditionsOf(descr).isEmpty()
                ? new Passage(file, consequence.start(), consequence.start())
                : Passage.of(file, descr.getLhs());
        return new WrittenRule(
                file,
                descr,
                annotationsOf(descr),
                conditions,
                consequence,
                Code.calledIn(conditions.text()),
                Code.calledIn(consequence.text()),
                Code.literals(Passage.of(file, descr).text()));
    }

    /** The same, parsed afresh, to be given to Drools, which writes on what it compiles. */
    WrittenRule copy() {
        String alone = Code.blank(file.text().substring(0, descr.getStartCharacter()))
                + passage().text();
        return of(file, RuleFile.parse(alone, new ArrayList<>()).getRules().get(0));
    }

    String name() {
        return descr.getName();
    }

    Origin origin() {
        return originOf(descr);
    }

    Origin originOf(BaseDescr part) {
        return new Origin(file.name(), part.getLine() > 0 ? part.getLine() : descr.getLine());
    }

    Passage passage() {
        return Passage.of(file, descr);
    }

    /** Drools does not place every group, but it does place what is in it. */
    Passage passageOf(BaseDescr part) {
        if (part instanceof ExprConstraintDescr constraint) {
            // Its own end falls short of a closing bracket, and its expression is not always as it was written.
            int start = constraint.getStartCharacter();
            String rest = Code.withoutComments(file.text().substring(start, conditionText.end()));
            String own = rest.substring(0, Code.endOfPart(Code.withoutStringsOrComments(rest), 0, ","));
            return new Passage(file, start, start + own.stripTrailing().length());
        }
        List<Passage> inner = part instanceof OrDescr || part instanceof AndDescr || part.getStartCharacter() < 0
                ? Refusals.partsOf(part).stream().map(this::passageOf).toList()
                : List.of();
        if (!inner.isEmpty()) {
            return new Passage(
                    file, inner.get(0).start(), inner.get(inner.size() - 1).end());
        }
        return part.getStartCharacter() < 0 || part.getEndCharacter() < part.getStartCharacter()
                ? conditionText
                : Passage.of(file, part);
    }

    List<Code.Literal> literalsIn(Passage part) {
        List<Code.Literal> inside = new ArrayList<>();
        for (Code.Literal literal : literals) {
            int at = descr.getStartCharacter() + literal.offset();
            if (part.start() <= at && at < part.end()) {
                inside.add(literal);
            }
        }
        return inside;
    }

    List<BaseDescr> conditions() {
        return conditionsOf(descr);
    }

    private static List<BaseDescr> conditionsOf(RuleDescr descr) {
        return descr.getLhs() == null ? List.of() : descr.getLhs().getDescrs();
    }

    /** Found in the file, since the parser's own copy has had its quotes rewritten. */
    private static Passage consequenceOf(TextFile file, RuleDescr descr) {
        int end = descr.getEndCharacter() - "end".length();
        int from = conditionsOf(descr).isEmpty()
                ? descr.getStartCharacter()
                : descr.getLhs().getEndCharacter();
        String rest = file.text().substring(Math.min(from, end), end);
        Matcher then = THEN.matcher(Code.withoutStringsOrComments(rest));
        return new Passage(
                file,
                then.find() ? end - rest.substring(then.end()).stripLeading().length() : end,
                end);
    }

    private static Map<String, String> annotationsOf(RuleDescr descr) {
        Map<String, String> annotations = new TreeMap<>();
        for (AnnotationDescr annotation : descr.getAnnotations()) {
            annotations.put(
                    annotation.getName(),
                    annotation.hasValue()
                            ? String.valueOf(annotation.getValue()).strip()
                            : "");
        }
        return Collections.unmodifiableMap(annotations);
    }

    /** Whether its whole condition is {@code eval(false)}. */
    boolean isSwitchedOff() {
        return conditions().size() == 1
                && conditions().get(0) instanceof EvalDescr eval
                && String.valueOf(eval.getContent()).strip().equals("false");
    }

    /** What it begins with: one pattern, or one for each branch of an {@code or}. Empty if it begins otherwise. */
    List<PatternDescr> openings() {
        List<PatternDescr> openings = new ArrayList<>();
        return !conditions().isEmpty() && collectOpenings(conditions().get(0), openings) ? openings : List.of();
    }

    private static boolean collectOpenings(BaseDescr condition, List<PatternDescr> openings) {
        if (condition instanceof PatternDescr pattern) {
            return pattern.getSource() == null && pattern.getObjectType() != null && openings.add(pattern);
        }
        if (condition instanceof AndDescr and) {
            return !and.getDescrs().isEmpty() && collectOpenings(and.getDescrs().get(0), openings);
        }
        return condition instanceof OrDescr or
                && or.getDescrs().stream().allMatch(branch -> collectOpenings(branch, openings));
    }

    /** Every group, pattern, source and constraint in its conditions, the outermost first. */
    List<BaseDescr> parts() {
        List<BaseDescr> parts = new ArrayList<>(conditions());
        for (int next = 0; next < parts.size(); next++) {
            parts.addAll(Refusals.partsOf(parts.get(next)));
            if (parts.get(next) instanceof PatternDescr pattern) {
                parts.addAll(pattern.getDescrs());
            }
        }
        return parts;
    }
}
