package dev.motive.rules;

import dev.motive.input.Problems;
import dev.motive.mind.Mind;
import dev.motive.mind.Nearby;
import dev.motive.mind.Part;
import dev.motive.mind.Sensation;
import dev.motive.mind.Subject;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.util.ClassUtils;
import org.mvel2.CompileException;
import org.mvel2.MVEL;
import org.mvel2.ParserContext;
import org.mvel2.compiler.ExecutableStatement;

/** How far a perception rule looks. It is read from the rule itself, so that widening the rule widens the candidates. */
public final class Range {
    private static final Pattern BOUND =
            Pattern.compile("(?s)\\s*(?:(?:\\$\\w+\\s*:\\s*)?distance\\s*(?:<=?|==)(.+)|(.+?)>=?\\s*distance)\\s*");
    private static final Pattern OBSERVER_BINDING = Pattern.compile("\\s*([$\\w]+)\\s*:\\s*observer\\s*");

    /** What a range may depend on. */
    public record Lookout(Mind observer) {
        public Subject world() {
            return observer.world();
        }
    }

    private final Serializable expression;

    /** Its terms are those of a {@link Lookout}, or of the {@link Part} of an event that is being sensed. */
    Range(String source, Class<?> terms) {
        ParserContext context = ParserContext.create().stronglyTyped().withInput("this", terms);
        expression = MVEL.compileExpression(Arithmetic.corrected(source), context);
    }

    double of(Mind observer) {
        return ((Number) MVEL.executeExpression(expression, new Lookout(observer))).doubleValue();
    }

    double of(Part part) {
        return ((Number) MVEL.executeExpression(expression, part)).doubleValue();
    }

    /** One for each pattern with which a rule about what is nearby can begin. */
    static List<String> expressionsOf(Heading heading, Problems problems) {
        String declared = heading.annotations.get(Heading.RANGE);
        List<String> expressions = new ArrayList<>();
        for (PatternDescr opening : heading.root.openings()) {
            if (opening.getObjectType().equals(Nearby.class.getSimpleName())) {
                List<String> offers = declared == null ? boundsIn(opening) : List.of(declared);
                Optional<String> range = offers.stream()
                        .filter(offer -> isUsable(offer, Lookout.class))
                        .findFirst();
                range.ifPresentOrElse(
                        expressions::add,
                        () -> problems.error(
                                heading.root.originOf(opening),
                                "the rule does not say how far it looks, in terms of the observer and the world alone",
                                "Add a constraint such as distance <= observer.vision + 2, or @range(12)."));
            } else if (opening.getObjectType().equals(Sensation.class.getSimpleName())) {
                reachOf(heading, opening, problems).ifPresent(expressions::add);
            } else if (declared != null) {
                problems.error(
                        heading.written.origin(),
                        "@range is for rules that begin with Nearby or Sensation",
                        "Leave it out.");
            }
        }
        return expressions;
    }

    /** A rule that only takes away from what others perceive needs none. */
    private static Optional<String> reachOf(Heading heading, PatternDescr opening, Problems problems) {
        String declared = heading.annotations.get(Heading.RANGE);
        Optional<String> reach = (declared == null ? boundsIn(opening) : List.of(declared))
                .stream().filter(offer -> isUsable(offer, Part.class)).findFirst();
        if (reach.isEmpty()
                && (declared != null || heading.written.consequenceText().text().contains(".perceive("))) {
            problems.error(
                    heading.root.originOf(opening),
                    "the rule does not say how far it senses, in terms of the part's strength alone",
                    "Add a constraint such as distance < strength * 2, or @range(12).");
        }
        return reach;
    }

    private static List<String> boundsIn(PatternDescr pattern) {
        List<String> constraints = new ArrayList<>();
        for (BaseDescr descr : pattern.getDescrs()) {
            String text = descr instanceof ExprConstraintDescr constraint ? constraint.getExpression() : "";
            constraints.addAll(Code.split(text, "||").size() > 1 ? List.of() : Code.split(text, "&&"));
        }
        List<String> bounds = new ArrayList<>();
        for (String constraint : constraints) {
            Matcher bound = BOUND.matcher(constraint);
            if (bound.matches()) {
                bounds.add(unbound(bound.group(bound.group(1) != null ? 1 : 2).strip(), pattern, constraints));
            }
        }
        return bounds;
    }

    /** Puts {@code observer} back in place of any variable that stands for it. */
    private static String unbound(String expression, PatternDescr pattern, List<String> constraints) {
        String plain = expression.replace("this.", "");
        if (pattern.getIdentifier() != null) {
            plain = plain.replace(pattern.getIdentifier() + ".", "");
        }
        for (String constraint : constraints) {
            Matcher binding = OBSERVER_BINDING.matcher(constraint);
            plain = binding.matches() ? plain.replace(binding.group(1) + ".", "observer.") : plain;
        }
        return plain;
    }

    private static boolean isUsable(String source, Class<?> terms) {
        try {
            Class<?> type = ((ExecutableStatement) new Range(source, terms).expression).getKnownEgressType();
            return type != null && Number.class.isAssignableFrom(ClassUtils.convertFromPrimitiveType(type));
        } catch (CompileException notAboutTheObserver) {
            return false;
        }
    }
}
