package dev.motive.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Looks at DRL as text. What is blanked keeps its length and its line ends, so places in it stay true. */
final class Code {
    private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";
    private static final Pattern STRING_OR_COMMENT = Pattern.compile(STRING + "|//[^\\n]*+|/\\*[\\s\\S]*?\\*/");
    private static final Pattern LITERAL = Pattern.compile("(?:(\\w+)\\s*\\(\\s*)?(" + STRING + ")");
    private static final Pattern CALL = Pattern.compile("(?<![\\p{L}\\w$.])([\\p{L}\\w$]++)\\s*+\\(");

    /** A quoted word, and the method whose first argument it is, or "". */
    record Literal(String call, String text, int offset) {}

    private Code() {}

    static String withoutComments(String text) {
        return STRING_OR_COMMENT
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(isComment(found) ? blank(found.group()) : found.group()));
    }

    static String withoutStringsOrComments(String text) {
        return STRING_OR_COMMENT.matcher(text).replaceAll(found -> blank(found.group()));
    }

    /** Without comments, and with nothing but spaces between each pair of quotes, which are made double. */
    static String withEmptyStrings(String text) {
        return STRING_OR_COMMENT.matcher(text).replaceAll(found -> {
            String blank = blank(found.group());
            return isComment(found) || found.group().matches("'\\\\?.'") ? blank : '"' + blank.substring(2) + '"';
        });
    }

    static String blank(String text) {
        char[] blanks = text.toCharArray();
        for (int at = 0; at < blanks.length; at++) {
            blanks[at] = blanks[at] == '\n' ? '\n' : ' ';
        }
        return new String(blanks);
    }

    static List<Literal> literals(String text) {
        List<Literal> literals = new ArrayList<>();
        for (Matcher found = LITERAL.matcher(withoutComments(text)); found.find(); ) {
            literals.add(
                    new Literal(found.group(1) == null ? "" : found.group(1), unquote(found.group(2)), found.start(2)));
        }
        return literals;
    }

    /** The items of an annotation's list, quoted or bare. */
    static List<String> items(String list) {
        return Pattern.compile(STRING + "|[^,\\s][^,]*")
                .matcher(list)
                .results()
                .map(item -> unquote(item.group().strip()))
                .toList();
    }

    static boolean uses(String text, String name) {
        return Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])")
                .matcher(withoutStringsOrComments(text))
                .find();
    }

    /** The names that are called as a function is, and not as a method of something. */
    static Set<String> calledIn(String text) {
        return CALL.matcher(withoutStringsOrComments(text))
                .results()
                .map(call -> call.group(1))
                .collect(Collectors.toSet());
    }

    /** Where the bracket that opens at a place closes, in text with no strings or comments; failing that, the end. */
    static int closing(String code, int opening) {
        int depth = 0;
        for (int at = opening; at < code.length(); at++) {
            char mark = code.charAt(at);
            depth += mark == '(' || mark == '{' ? 1 : mark == ')' || mark == '}' ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        return code.length() - 1;
    }

    static String quote(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }

    private static String unquote(String text) {
        return text.matches(STRING) ? StringEscapeUtils.unescapeJava(text.substring(1, text.length() - 1)) : text;
    }

    private static boolean isComment(MatchResult found) {
        return found.group().startsWith("/");
    }
}
