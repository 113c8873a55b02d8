package dev.motive.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mvel2.MVEL;
import org.mvel2.ParserConfiguration;
import org.mvel2.ParserContext;

/** Works out the values in a condition. It only illustrates: whether the condition held is for Drools to say. */
final class Terms {
    private static final Pattern START = Pattern.compile("(?<![\\w$.])[A-Za-z_$][\\w$]*+(?!\\s*(:(?!:)|->))");
    private static final Pattern MEMBER = Pattern.compile("\\s*!?\\.\\s*([A-Za-z_$][\\w$]*)");
    private static final Pattern OPENING = Pattern.compile("\\s*\\(");
    private static final Set<String> KEYWORDS = Set.of(
            "true",
            "false",
            "null",
            "this",
            "new",
            "in",
            "not",
            "matches",
            "contains",
            "excludes",
            "memberOf",
            "instanceof",
            "soundslike",
            "str",
            "eval",
            "int",
            "double",
            "long");

    private final String text;
    private final String code;
    private final @Nullable Object self;
    private final Map<String, Object> bindings;
    private final ParserConfiguration functions;
    private final Map<String, Term> found = new LinkedHashMap<>();

    private Terms(String text, @Nullable Object self, Map<String, Object> bindings, ParserConfiguration functions) {
        this.text = Code.withoutComments(text);
        code = Code.withoutStringsOrComments(text);
        this.self = self;
        this.bindings = bindings;
        this.functions = functions;
    }

    static List<Term> of(String text, @Nullable Object self, Map<String, Object> bound, ParserConfiguration functions) {
        Terms terms = new Terms(text, self, bound, functions);
        Matcher start = START.matcher(terms.code);
        while (start.find()) {
            if (!KEYWORDS.contains(start.group()) || terms.code.startsWith("this.", start.start())) {
                terms.follow(start.start(), start.end());
            }
        }
        return List.copyOf(terms.found.values());
    }

    /** Goes along a chain such as {@code $me.closest("fox").age}. Its last link is a term, as is each call before. */
    private void follow(int start, int firstNameEnd) {
        Object receiver = self;
        String member = code.substring(start, firstNameEnd);
        for (int nameEnd = firstNameEnd; ; ) {
            Matcher opening = OPENING.matcher(code).region(nameEnd, code.length());
            boolean called = opening.lookingAt();
            int end = called ? Code.closing(code, opening.end() - 1) + 1 : nameEnd;
            Matcher next = MEMBER.matcher(code).region(end, code.length());
            boolean last = !next.lookingAt();
            Object value;
            List<String> words = called ? wordsIn(opening.end(), end - 1) : List.of();
            try {
                value = evaluate(start, end);
            } catch (RuntimeException notOnItsOwn) {
                // A lambda's variable, say, or what a test for null before it would have skipped.
                return;
            }
            if (last || value == null || !words.isEmpty()) {
                String written = text.substring(start, end).replaceAll("\\s+", " ");
                found.putIfAbsent(written, new Term(written, value, receiver, member, words));
            }
            if (last || value == null) {
                return;
            }
            receiver = value;
            member = next.group(1);
            nameEnd = next.end();
        }
    }

    private List<String> wordsIn(int from, int to) {
        List<String> words = new ArrayList<>();
        int start = from;
        for (int at = from; at <= to && from < to; at++) {
            if (at == to || code.charAt(at) == ',') {
                try {
                    if (evaluate(start, at) instanceof String word) {
                        words.add(word);
                    }
                } catch (RuntimeException notOnItsOwn) {
                    return words;
                }
                start = at + 1;
            } else if (code.charAt(at) == '(') {
                at = Code.closing(code, at);
            }
        }
        return words;
    }

    private @Nullable Object evaluate(int from, int to) {
        String expression = text.substring(from, to).replace("!.", ".");
        return MVEL.executeExpression(
                MVEL.compileExpression(expression, new ParserContext(functions)), self, new HashMap<>(bindings));
    }
}
