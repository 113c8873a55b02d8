package dev.motive.rules;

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
