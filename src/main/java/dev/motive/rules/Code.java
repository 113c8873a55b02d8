package dev.motive.rules;

import dev.motive.world.Cells;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Looks at DRL as text. What is blanked keeps its length and its line ends, so places in it stay true. Every command
 * reads all its rules several times over before the JVM is warm, where regular expressions took a fifth of a second.
 */
final class Code {
    private static final String TEXT_BLOCK = "\"\"\"";

    /** A quoted word, and the method whose first argument it is, or "". */
    record Literal(String call, String text, int offset) {}

    private Code() {}

    static String withoutComments(String text) {
        return rewritten(text, string -> string, Code::blank);
    }

    static String withoutStringsOrComments(String text) {
        return rewritten(text, Code::blank, Code::blank);
    }

    /** Without comments, and with nothing but spaces between each pair of quotes, which are made double. */
    static String withEmptyStrings(String text) {
        return rewritten(
                text, string -> isLetter(string) ? blank(string) : '"' + blank(string.substring(2)) + '"', Code::blank);
    }

    private static boolean isLetter(String quoted) {
        return quoted.charAt(0) == '\'' && unquote(quoted).length() == 1;
    }

    /** With "cell-05-05" as a world file would have it. */
    static String withCellsRespelt(String text) {
        return rewritten(text, Code::respelt, comment -> comment);
    }

    private static String respelt(String quoted) {
        String name = quoted.substring(1, quoted.length() - 1);
        String usual = Cells.respell(name);
        return quoted.charAt(0) + usual + quoted.charAt(0) + " ".repeat(name.length() - usual.length());
    }

    private static String rewritten(String text, UnaryOperator<String> string, UnaryOperator<String> comment) {
        StringBuilder result = new StringBuilder(text.length());
        for (int at = nextMark(text, 0); at < text.length(); ) {
            int end = endOfStringOrComment(text, at);
            if (end > at) {
                result.append(text.substring(result.length(), at))
                        .append((text.charAt(at) == '/' ? comment : string).apply(text.substring(at, end)));
            }
            at = nextMark(text, Math.max(end, at + 1));
        }
        return result.isEmpty()
                ? text
                : result.append(text.substring(result.length())).toString();
    }

    /** Where a string or a comment could next begin. It is a method of its own, which leaves the JIT little to compile. */
    private static int nextMark(String text, int from) {
        int at = from;
        for (int end = text.length(); at < end; at++) {
            char mark = text.charAt(at);
            if (mark == '/' || mark == '"' || mark == '\'') {
                break;
            }
        }
        return at;
    }

    /** Just after the one that begins at a place. If none does, or it is never closed, that same place. */
    private static int endOfStringOrComment(String text, int start) {
        char mark = text.charAt(start);
        if (mark == '/' && text.startsWith("//", start)) {
            int lineEnd = text.indexOf('\n', start);
            return lineEnd < 0 ? text.length() : lineEnd;
        } else if (mark == '/' && text.startsWith("/*", start)) {
            int closing = text.indexOf("*/", start + 2);
            return closing < 0 ? start : closing + 2;
        } else if (mark != '"' && mark != '\'') {
            return start;
        }
        String quote = text.startsWith(TEXT_BLOCK, start) ? TEXT_BLOCK : String.valueOf(mark);
        for (int at = start + quote.length(); at < text.length(); at++) {
            char next = text.charAt(at);
            if (next == mark && text.startsWith(quote, at)) {
                return at + quote.length();
            } else if (next == '\n' && !quote.equals(TEXT_BLOCK)) {
                break;
            } else if (next == '\\') {
                at++;
            }
        }
        return start;
    }

    static String blank(String text) {
        char[] blanks = text.toCharArray();
        for (int at = 0; at < blanks.length; at++) {
            blanks[at] = blanks[at] == '\n' ? '\n' : ' ';
        }
        return new String(blanks);
    }

    static List<Literal> literals(String text) {
        String code = withoutComments(text);
        List<Literal> literals = new ArrayList<>();
        for (int at = nextMark(code, 0); at < code.length(); ) {
            int end = endOfStringOrComment(code, at);
            if (end > at) {
                literals.add(new Literal(callBefore(code, at), unquote(code.substring(at, end)), at));
            }
            at = nextMark(code, Math.max(end, at + 1));
        }
        return literals;
    }

    private static String callBefore(String code, int argument) {
        int bracket = endOfCodeBefore(code, argument) - 1;
        if (bracket < 0 || code.charAt(bracket) != '(') {
            return "";
        }
        int end = endOfCodeBefore(code, bracket);
        return code.substring(startOfName(code, end), end);
    }

    private static int endOfCodeBefore(String code, int place) {
        int end = place;
        while (end > 0 && Character.isWhitespace(code.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    private static int startOfName(String code, int end) {
        int start = end;
        while (start > 0 && Character.isJavaIdentifierPart(code.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    /** The items of an annotation's list, quoted or bare. */
    static List<String> items(String list) {
        return split(list, ",").stream()
                .filter(item -> !item.isEmpty())
                .map(item -> endOfStringOrComment(item, 0) == item.length() ? unquote(item) : item)
                .toList();
    }

    /** Cut at each separator that is in no brackets, string or comment. */
    static List<String> split(String text, String separator) {
        String code = withoutStringsOrComments(text);
        List<String> parts = new ArrayList<>();
        for (int start = 0, end; start <= code.length(); start = end + separator.length()) {
            end = endOfPart(code, start, separator);
            parts.add(text.substring(start, end).strip());
        }
        return parts;
    }

    /** The next separator or closing bracket at the depth of a place, in text with no strings or comments; or the end. */
    static int endOfPart(String code, int start, String separator) {
        int at = start;
        while (at < code.length() && !code.startsWith(separator, at) && depthChange(code.charAt(at)) >= 0) {
            at = closing(code, at) + 1;
        }
        return at;
    }

    /** Every name and keyword. */
    static Set<String> namesIn(String text) {
        String code = withoutStringsOrComments(text);
        Set<String> names = new HashSet<>();
        for (int end = code.length(), start; end > 0; end = start - 1) {
            start = startOfName(code, end);
            if (start < end) {
                names.add(code.substring(start, end));
            }
        }
        return names;
    }

    /** The names that are called as a function is, and not as a method of something. */
    static Set<String> calledIn(String text) {
        String code = withoutStringsOrComments(text);
        Set<String> called = new HashSet<>();
        for (int bracket = code.indexOf('('); bracket >= 0; bracket = code.indexOf('(', bracket + 1)) {
            int end = endOfCodeBefore(code, bracket);
            int start = startOfName(code, end);
            if (start < end && !code.startsWith(".", start - 1)) {
                called.add(code.substring(start, end));
            }
        }
        return called;
    }

    /** Where the bracket that opens at a place closes, in text with no strings or comments; failing that, the end. */
    static int closing(String code, int opening) {
        int depth = 0;
        for (int at = opening; at < code.length(); at++) {
            depth += depthChange(code.charAt(at));
            if (depth == 0) {
                return at;
            }
        }
        return code.length() - 1;
    }

    /** What is in the bracket that opens at a place, with only the opening mark of each bracket inside it. */
    static String outermostIn(String code, int opening) {
        StringBuilder outermost = new StringBuilder();
        for (int at = opening + 1, end = closing(code, opening); at < end; at = closing(code, at) + 1) {
            outermost.append(code.charAt(at));
        }
        return outermost.toString();
    }

    /** 1 for a bracket that opens, -1 for one that closes, and otherwise 0. */
    static int depthChange(char mark) {
        return switch (mark) {
            case '(', '[', '{' -> 1;
            case ')', ']', '}' -> -1;
            default -> 0;
        };
    }

    static String quote(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }

    private static String unquote(String quoted) {
        String inside = quoted.substring(1, quoted.length() - 1);
        try {
            return inside.indexOf('\\') < 0 ? inside : StringEscapeUtils.unescapeJava(inside);
        } catch (IllegalArgumentException reportedByTheCompiler) {
            return inside;
        }
    }
}
