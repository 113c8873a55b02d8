package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.input.Problems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses what Drools or MVEL would misread between the brackets of a constraint. */
final class Brackets {
    /** Drools leaves a bracket as it is after a name, a binding or a sum's operator, and takes any other apart. */
    private static final Pattern OPENING = Pattern.compile(
            "(?:\\b(?:(?<eval>eval)|in|contains|excludes|memberOf|matches)|(?<call>\\w)|(?<sum>[-+*/%:]))?\\s*\\(");

    private static final Pattern CALL_OF_MATH = Pattern.compile("\\b(?:Math|Extremes)\\s*\\.\\s*\\w+\\s*\\($");
    private static final Pattern TEST_WITHOUT_OPERATOR = Pattern.compile("\\s*!?[\\w$][\\w$.(]*\\s*\\?");
    private static final Pattern CHOICE_OF_CONSTANTS = Pattern.compile("[^?]*\\?(?:[-\\d.:\\s]*|[\":\\s]*)");
    private static final Pattern START_OF_TEST = Pattern.compile("(?s)(.*(!|\\(|&&|\\|\\|))?\\s*\\(");
    private static final Pattern END_OF_TEST = Pattern.compile("\\s*(?:\\)|&&|\\|\\||$)");

    /** What is in one bracket but not in those inside it, and all the code on each side. */
    private record Bracket(String before, String own, String after, boolean isCall, boolean isLeftWhole) {
        /**
         * Drools keeps only the test of an {@code a < b ? c : d} that it takes apart. MVEL gives a choice the type of its
         * last branch, and picks among Math's methods by that.
         */
        boolean hasMisreadChoice() {
            if (isCall) {
                return Arrays.stream(own.split(",")).anyMatch(each -> each.contains("?") && !picksConstant(each))
                        && CALL_OF_MATH.matcher(before).find();
            }
            return own.contains("?") && !(isLeftWhole && picksConstant(own));
        }

        /** Drools throws on negating one. */
        boolean isBitwiseTest() {
            return !isLeftWhole
                    && Arithmetic.BITWISE.matcher(own).find()
                    && START_OF_TEST.matcher(before).matches()
                    && END_OF_TEST.matcher(after).lookingAt();
        }
    }

    private Brackets() {}

    /** Returns whether the constraint is safe to give to Drools. */
    static boolean check(String constraint, Origin origin, Problems problems) {
        for (Bracket bracket : bracketsIn(Code.withEmptyStrings(constraint))) {
            if (bracket.hasMisreadChoice()) {
                problems.error(
                        origin,
                        "Drools misreads ? and : in a constraint",
                        "Write it out with && and ||, or put it in a function, or in an eval after the pattern.");
                return false;
            } else if (bracket.isBitwiseTest()) {
                problems.error(origin, "&, | and ^ work only on numbers in a constraint", "Write &&, || or !=.");
                return false;
            }
        }
        return true;
    }

    private static List<Bracket> bracketsIn(String code) {
        List<Bracket> brackets = new ArrayList<>();
        Matcher opening = OPENING.matcher(code);
        for (int wholeUntil = 0; opening.find(); ) {
            int closing = Code.closing(code, opening.end() - 1);
            String own = Code.outermostIn(code, opening.end() - 1);
            boolean isCall = opening.group("call") != null;
            if (isCall || opening.group("sum") != null) {
                wholeUntil = Math.max(wholeUntil, closing);
            }
            boolean isLeftWhole = closing <= wholeUntil
                    || (opening.group("eval") == null
                            && TEST_WITHOUT_OPERATOR.matcher(own).lookingAt());
            brackets.add(new Bracket(
                    code.substring(0, opening.end()), own, code.substring(closing + 1), isCall, isLeftWhole));
        }
        return brackets;
    }

    private static boolean picksConstant(String choice) {
        return CHOICE_OF_CONSTANTS.matcher(choice).matches();
    }
}
