package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.mind.Described;
import dev.motive.mind.Effect;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Refuses the comparisons that compile, and are then false when they look true. */
final class Comparisons {
    private static final Pattern TEXT_IN_JAVA = Pattern.compile("[!=]=\\s*\"|\"\\s*[!=]=");
    private static final Pattern MEMBER_AND_TEXT =
            Pattern.compile("(?<![\\w$])(\\w+)(?:\\s*\\([^()]*\\))?\\s*(?:[!=]=|(?:not\\s+)?in\\s*\\()\\s*\"");
    private static final Pattern EVAL_OR_BRACKETED_OPERAND = Pattern.compile("(\\beval)\\s*\\(|[!=]=\\s*\\(");
    private static final Pattern STR = Pattern.compile("str\\s*\\[\\s*(?:startsWith|endsWith|length)\\s*]");
    private static final Pattern LONE_COMPARISON = Pattern.compile("[^&|?]*([!=]=|[<>])[^&|?]*");

    /** Drools leaves a bracket as it is after a name, a binding or a sum's operator, and takes any other apart. */
    private static final Pattern BRACKET = Pattern.compile(
            "(?:\\b(?:(?<eval>eval)|in|contains|excludes|memberOf|matches)|(?<call>\\w)|(?<sum>[-+*/%:]))?\\s*\\(");

    private static final Pattern CALL_OF_MATH = Pattern.compile("\\b(?:Math|Extremes)\\s*\\.\\s*\\w+\\s*\\($");
    private static final Pattern TEST_WITHOUT_OPERATOR = Pattern.compile("\\s*!?[\\w$][\\w$.(]*\\s*\\?");
    private static final Pattern CHOICE_OF_CONSTANTS = Pattern.compile("[^?]*\\?(?:[-\\d.:\\s]*|[\":\\s]*)");

    private static final Pattern END_OF_TEST = Pattern.compile("\\s*(?:\\)|&&|\\|\\||$)");

    /** The members that give something with facts, whichever type has them. */
    private static final Set<String> THINGS = Vocabulary.types().values().stream()
            .flatMap(type -> Arrays.stream(type.getMethods()))
            .filter(method -> !Effect.class.isAssignableFrom(method.getReturnType()))
            .collect(Collectors.toMap(
                    Method::getName,
                    method -> Described.class.isAssignableFrom(method.getReturnType()),
                    Boolean::logicalAnd))
            .entrySet()
            .stream()
            .filter(Map.Entry::getValue)
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());

    private Comparisons() {}

    static void checkJava(Passage java, Problems problems) {
        for (Matcher found = TEXT_IN_JAVA.matcher(Code.withEmptyStrings(java.text())); found.find(); ) {
            problems.error(
                    java.originAt(found.start()),
                    "this is Java, where == and != do not compare the letters of two texts",
                    "Write, say, $me.kind().equals(\"fox\"), or $me.isA(\"fox\").");
        }
    }

    static void checkConditions(Passage conditions, Problems problems) {
        checkNesting(conditions, problems);
        String code = Code.withEmptyStrings(conditions.text());
        for (Matcher found = STR.matcher(code); found.find(); ) {
            problems.error(
                    conditions.originAt(found.start()),
                    "Drools cannot run its str operator",
                    "Call the text's own method, as in id.startsWith(\"fox\").");
        }
        for (Matcher found = MEMBER_AND_TEXT.matcher(code); found.find(); ) {
            if (THINGS.contains(found.group(1))) {
                problems.error(
                        conditions.originAt(found.start()),
                        found.group(1) + " gives a thing or a place, which never equals text",
                        "Compare its id, as in place.id == \"cell-2-3\", or ask target.isA(\"fox\").");
            }
        }
    }

    /**
     * Drools keeps only the test of a {@code (a < b ? c : d)} that it takes apart, and throws on negating {@code a & b}.
     * MVEL gives any choice the type of its last branch.
     */
    static boolean checkConstraint(String constraint, Origin origin, Problems problems) {
        String code = Code.withEmptyStrings(constraint);
        Matcher group = BRACKET.matcher(code);
        for (int keptUntil = 0; group.find(); ) {
            int closing = Code.closing(code, group.end() - 1);
            String own = Code.outermostIn(code, group.end() - 1);
            boolean isCall = group.group("call") != null;
            keptUntil = isCall || group.group("sum") != null ? Math.max(keptUntil, closing) : keptUntil;
            boolean isKept = closing <= keptUntil
                    || (group.group("eval") == null
                            && TEST_WITHOUT_OPERATOR.matcher(own).lookingAt());
            if (isCall ? !choosesForMath(code.substring(0, group.end()), own) : isKept && picksConstant(own)) {
                continue;
            }
            if (own.contains("?")) {
                problems.error(
                        origin,
                        "Drools misreads ? and : in a constraint",
                        "Write it out with && and ||, or put it in a function, or in an eval after the pattern.");
                return false;
            } else if (!isKept
                    && Arithmetic.BITWISE.matcher(own).find()
                    && code.substring(0, group.end()).matches("(?s)(.*(!|\\(|&&|\\|\\|))?\\s*\\(")
                    && END_OF_TEST.matcher(code.substring(closing + 1)).lookingAt()) {
                problems.error(origin, "&, | and ^ work only on numbers in a constraint", "Write &&, || or !=.");
                return false;
            }
        }
        return true;
    }

    /** MVEL would pick among Math's methods by the last branch alone, and cut the other to fit. */
    private static boolean choosesForMath(String upToArguments, String arguments) {
        return Arrays.stream(arguments.split(",")).anyMatch(each -> each.contains("?") && !picksConstant(each))
                && CALL_OF_MATH.matcher(upToArguments).find();
    }

    private static boolean picksConstant(String choice) {
        return CHOICE_OF_CONSTANTS.matcher(choice).matches();
    }

    /** Drools writes {@code a == (b == c)} out again without its brackets. An eval is Java, and keeps them. */
    private static void checkNesting(Passage conditions, Problems problems) {
        String code = Code.withoutStringsOrComments(conditions.text());
        Matcher found = EVAL_OR_BRACKETED_OPERAND.matcher(code);
        for (int from = 0; found.find(from); ) {
            int end = Math.max(found.end(), Code.closing(code, found.end() - 1));
            boolean isEval = found.group(1) != null;
            if (!isEval
                    && LONE_COMPARISON
                            .matcher(code.substring(found.end(), end).replaceAll("<<|>>>?", " "))
                            .matches()) {
                problems.error(
                        conditions.originAt(found.start()),
                        "Drools loses the brackets round a comparison that is on the right of another",
                        "Put it on the left, as in (distance < 3) == seen, or write it out with && and ||.");
            }
            from = isEval ? end : found.end();
        }
    }
}
