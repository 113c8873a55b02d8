package dev.motive.rules;

import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.MVELExprDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * Rewrites the sums in conditions so that MVEL cannot misread them. It takes {@code a - b * c / d} in the wrong order, and
 * loses its place after two numbers in a row, so each product and each sum gets brackets of its own. And it keeps the
 * fraction of {@code tick / 2} while the code that Drools makes from it does not, so what is divided is made a double.
 */
final class Arithmetic {
    static final Pattern BITWISE = Pattern.compile("(?<![&|])[&|^](?![&|])");

    private static final Pattern ANY_SUM = Pattern.compile("[-+*/%]|\\d\\.|eval|Math");

    private static final Pattern EVAL = Pattern.compile("(?s)\\s*eval(?=\\s*\\(.*\\)\\s*(?:&&|\\|\\|))");
    private static final Pattern PATH = Pattern.compile("\\s*(?:[$\\w]+\\s*:=?\\s*)?\\??/");

    private static final String KEYWORD = "(?:not|in|contains|excludes|memberOf|matches|soundslike|instanceof)\\b";
    private static final String CAST =
            "\\(\\s*(?:(?:byte|short|int|long|float|double)\\s*\\)|[A-Z]\\w*\\s*\\)(?=\\s*(?!" + KEYWORD + ")[$\\w(]))";
    private static final String NUMBER = "(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?\\w*";
    private static final String ATOM = NUMBER + "|\\.?[$\\p{L}\\w]+|\"[^\"]*\"|(?=[(\\[])";

    private static final Pattern OPERAND =
            Pattern.compile("(?!" + KEYWORD + ")(?:(?:[-+~]|new\\b|" + CAST + ")\\s*)*(?:" + ATOM + ")");
    private static final Pattern NEGATION = Pattern.compile("-\\s*(?=\\()");
    private static final Pattern MATH = Pattern.compile("\\bMath$");
    private static final Pattern EXTREME = Pattern.compile("\\s*\\.\\s*(?:max|min)\\s*\\(");
    private static final Pattern OF_DOUBLES =
            Pattern.compile("\\s*\\.\\s*(?:pow|sqrt|hypot|exp|log\\d*|floor|ceil|a?(?:sin|cos|tan)2?)\\s*\\(");
    private static final Pattern MEMBER = Pattern.compile("\\s*(?:!?\\.|#)\\s*[$\\p{L}\\w]+");
    private static final Pattern OPENING = Pattern.compile("\\s*[(\\[]");
    private static final Pattern TIMES = Pattern.compile("\\s*[*/%]\\s*");
    private static final Pattern PLUS = Pattern.compile("\\s*[-+]\\s*");
    private static final Pattern END = Pattern.compile("\\s*(?:[,)\\]]|$)");
    private static final Pattern PROPERTY_EQUALS = Pattern.compile("(?:^|[:&|])\\s*[a-z]\\w*\\s*==$");
    private static final Pattern FRACTION = Pattern.compile("[-+*%().\\d\\s]*(?:\\.\\d*[1-9]|/)");
    private static final Pattern WHOLE = Pattern.compile("-?\\d+");
    private static final Pattern FRACTION_OR_ELSE = Pattern.compile("\\?\\s*-?\\d*\\.\\d*\\s*:\\s*$");
    private static final Pattern OTHER = Pattern.compile("(?s)\\w+|.");

    /** The corrected expression of a {@code from}. */
    private static final class Source extends MVELExprDescr {
        private String written;

        /** For {@link StoredParses}. */
        @SuppressWarnings("unused")
        Source() {
            this("");
        }

        Source(String written) {
            super(corrected(written));
            this.written = written;
        }
    }

    /** What has been read, and whether it has yet to be bracketed. */
    private record Part(String text, boolean needsBrackets) {
        String bracketed() {
            return needsBrackets ? "(" + text + ")" : text;
        }

        String asDouble() {
            return "(1.0 * " + bracketed() + ")";
        }
    }

    private final String text;
    private final String code;
    private int at;

    private Arithmetic(String text) {
        this.text = Code.withoutComments(text);
        code = Code.withEmptyStrings(text);
    }

    static void correct(PackageDescr parsed) {
        for (RuleDescr rule : parsed.getRules()) {
            if (rule.getLhs() != null) {
                correctIn(rule.getLhs());
            }
        }
    }

    private static void correctIn(BaseDescr condition) {
        if (condition instanceof PatternDescr pattern) {
            for (BaseDescr constraint : pattern.getDescrs()) {
                constraint.setText(corrected(constraint.getText()));
            }
        } else if (condition instanceof FromDescr from) {
            from.setDataSource(new Source(from.getExpression()));
        }
        Refusals.partsOf(condition).forEach(Arithmetic::correctIn);
    }

    static String asWritten(FromDescr from) {
        return from.getDataSource() instanceof Source source ? source.written : from.getExpression();
    }

    static String corrected(String expression) {
        if (!ANY_SUM.matcher(expression).find()) {
            return expression;
        }
        Arithmetic reader = new Arithmetic(expression);
        // Drools takes all of "eval(a) && b" for one eval. Inside a pattern, an eval is MVEL like the rest.
        reader.take(EVAL);
        return reader.isNext(PATH) ? reader.path() : reader.readTo(expression.length(), Part::text);
    }

    /** An OOPath's own strokes are not division, and nor are those of "../", which Drools finds only outside brackets. */
    private String path() {
        StringBuilder read = new StringBuilder();
        while (at < code.length()) {
            int start = at;
            read.append(take(OTHER));
            if (code.charAt(start) == '[') {
                at = Math.max(at, Code.closing(code, start));
                read.append(Code.split(text.substring(start + 1, at), ",").stream()
                        .map(constraint -> constraint.contains("../") ? constraint : corrected(constraint))
                        .collect(Collectors.joining(", ")));
            }
        }
        return read.toString();
    }

    /** Sums, and whatever is between them. One that stands alone, as an argument does, is written as the caller says. */
    private String readTo(int end, Function<Part, String> argument) {
        StringBuilder read = new StringBuilder();
        for (int start = at; at < end; ) {
            if (isNext(OPERAND)) {
                String before = code.substring(start, at).strip();
                // Drools would cut the 1.5 in "tick == 1.5" to a whole number, and share the test with "tick == 1".
                boolean boxes =
                        isNext(FRACTION) && PROPERTY_EQUALS.matcher(before).find();
                Part sum = sum();
                boolean isAlone = (before.isEmpty() || before.endsWith(",")) && isNext(END);
                read.append(
                        boxes ? "Double.valueOf" + sum.asDouble() : isAlone ? argument.apply(sum) : sum.bracketed());
            } else {
                read.append(take(OTHER));
            }
        }
        return read.toString();
    }

    /** Its terms are not nested, since Drools takes seconds over brackets a hundred deep. */
    private Part sum() {
        Part sum = product();
        for (String soFar = sum.bracketed(); isNext(PLUS); soFar = sum.text) {
            sum = new Part(soFar + take(PLUS) + product().bracketed(), true);
        }
        return sum;
    }

    private Part product() {
        boolean masks = isMaskNext();
        Part product = operand();
        // Drools drops the rest of a sum that begins with "(a & b)".
        if (masks && (isNext(TIMES) || isNext(PLUS))) {
            product = new Part("1 * " + product.bracketed(), true);
        }
        while (isNext(TIMES)) {
            String operator = take(TIMES);
            String first = operator.contains("/") ? product.asDouble() : product.bracketed();
            product = new Part(first + operator + operand().bracketed(), true);
        }
        return product;
    }

    private boolean isMaskNext() {
        for (int next = at; code.startsWith("(", next) || code.startsWith(" ", next); next++) {
            if (BITWISE.matcher(Code.outermostIn(code, next)).find()) {
                return true;
            }
        }
        return false;
    }

    private Part operand() {
        // MVEL takes the negative of a sum to have the type of one of its terms.
        if (!take(NEGATION).isEmpty()) {
            return new Part("-1 * " + operand().bracketed(), true);
        }
        int start = at;
        String first = take(OPERAND);
        boolean isMath = MATH.matcher(first).find();
        boolean isExtreme = isMath && isNext(EXTREME);
        // An argument needs brackets only to keep its type, and MVEL does not widen a whole one to fit Math.pow.
        Function<Part, String> argument =
                isExtreme ? Part::bracketed : isMath && isNext(OF_DOUBLES) ? Part::asDouble : Part::text;
        StringBuilder read =
                new StringBuilder(isExtreme ? MATH.matcher(first).replaceFirst(Extremes.class.getName()) : first);
        while (isNext(MEMBER) || isNext(OPENING)) {
            if (isNext(MEMBER)) {
                read.append(take(MEMBER));
            } else {
                read.append(take(OPENING))
                        .append(readTo(Code.closing(code, at - 1), argument))
                        .append(take(OTHER));
            }
        }
        // MVEL takes "a ? 0.5 : 1" for a whole number.
        if (WHOLE.matcher(read).matches()
                && FRACTION_OR_ELSE.matcher(code).region(0, start).find()) {
            read.append(".0");
        }
        // For "a!.b", Drools tests for null all that is between the last open bracket and the mark.
        return new Part(read.toString(), code.substring(start, at).contains("!."));
    }

    private boolean isNext(Pattern token) {
        return token.matcher(code).region(at, code.length()).lookingAt();
    }

    private String take(Pattern token) {
        Matcher found = token.matcher(code).region(at, code.length());
        int start = at;
        at = found.lookingAt() ? found.end() : at;
        return text.substring(start, at);
    }
}
