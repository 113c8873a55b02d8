package dev.motive.rules;

import dev.motive.mind.Owner;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.drools.drl.ast.descr.FunctionDescr;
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

    /** The functions that a rule calls: compiled, and as written. */
    record Functions(ParserConfiguration imports, List<Helper> written) {}

    private final String text;
    private final String code;
    private final @Nullable Object self;
    private final Map<String, Object> bindings;
    private final Functions functions;
    private final Map<String, Term> found = new LinkedHashMap<>();

    private Terms(String text, @Nullable Object self, Map<String, Object> bindings, Functions functions) {
        this.text = Code.withoutComments(text);
        code = Code.withoutStringsOrComments(text);
        this.self = self;
        this.bindings = bindings;
        this.functions = functions;
    }

    static List<Term> of(String text, @Nullable Object self, Map<String, Object> bound, Functions functions) {
        return new Terms(text, self, bound, functions).from(name -> !KEYWORDS.contains(name));
    }

    /** The terms that begin with a wanted name. */
    private List<Term> from(Predicate<String> wanted) {
        for (Matcher start = START.matcher(code); start.find(); ) {
            if (wanted.test(start.group()) || code.startsWith("this.", start.start())) {
                follow(start.start(), start.end());
            }
        }
        return List.copyOf(found.values());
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
            List<Object> arguments = called ? argumentsIn(opening.end(), end - 1) : List.of();
            try {
                value = evaluate(start, end);
            } catch (RuntimeException notOnItsOwn) {
                // A lambda's variable, say, or what a test for null before it would have skipped.
                return;
            }
            if (last || value == null || !arguments.isEmpty()) {
                String written = text.substring(start, end).replaceAll("\\s+", " ");
                found.putIfAbsent(
                        written,
                        new Term(
                                written,
                                listed(value),
                                receiver,
                                member,
                                arguments,
                                nameEnd == firstNameEnd ? bodyOf(member, arguments) : null));
            }
            if (last || value == null) {
                return;
            }
            receiver = value;
            member = next.group(1);
            nameEnd = next.end();
        }
    }

    /** An array's own text is its address, which differs from run to run. */
    private static @Nullable Object listed(@Nullable Object value) {
        return value != null && value.getClass().isArray()
                ? IntStream.range(0, Array.getLength(value))
                        .mapToObj(at -> Array.get(value, at))
                        .toList()
                : value;
    }

    /** Only what begins with a parameter is worked out, so none of the function's own statements is run. */
    private Term.@Nullable Body bodyOf(String name, List<Object> arguments) {
        for (Helper helper : functions.written) {
            if (helper.name().equals(name)
                    && helper.descr() instanceof FunctionDescr function
                    && function.getParameterNames().size() == arguments.size()) {
                Map<String, Object> parameters = new HashMap<>();
                for (int at = 0; at < arguments.size(); at++) {
                    if (arguments.get(at) instanceof Owner view) {
                        parameters.put(function.getParameterNames().get(at), view);
                    }
                }
                Terms inside =
                        new Terms(function.getBody(), null, parameters, new Functions(functions.imports, List.of()));
                List<Term> terms = inside.from(parameters::containsKey).stream()
                        .filter(term -> !parameters.containsKey(term.text()))
                        .toList();
                return new Term.Body(helper.passage().origin(), terms);
            }
        }
        return null;
    }

    private List<Object> argumentsIn(int from, int to) {
        List<Object> arguments = new ArrayList<>();
        int start = from;
        for (int at = from; at <= to && from < to; at++) {
            if (at == to || code.charAt(at) == ',') {
                try {
                    Optional.ofNullable(evaluate(start, at)).ifPresent(arguments::add);
                } catch (RuntimeException notOnItsOwn) {
                    return arguments;
                }
                start = at + 1;
            } else if (code.charAt(at) == '(') {
                at = Code.closing(code, at);
            }
        }
        return arguments;
    }

    private @Nullable Object evaluate(int from, int to) {
        String expression = Code.withCellsRespelt(text.substring(from, to)).replace("!.", ".");
        String corrected =
                Arithmetic.corrected(expression).replace(Extremes.class.getName(), Extremes.Untyped.class.getName());
        return MVEL.executeExpression(
                MVEL.compileExpression(corrected, new ParserContext(functions.imports)), self, new HashMap<>(bindings));
    }
}
