package dev.motive.mind;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a rule says of a {@link State}. Its words are put together only when someone is to read them. */
public abstract class Remark<S extends Remark<S>> {
    private static final Pattern BLANK = Pattern.compile("\\{(\\d{1,2}|who|to)}");

    /** A predicate or a label of one piece, perhaps about another. */
    record Citation(Piece piece, String name, @Nullable Piece other) {}

    final State state;
    final Rule rule;
    final String template;
    final List<Object> details = new ArrayList<>(3);
    final List<Citation> citations = new ArrayList<>(0);

    Remark(State state, Rule rule, String template, Object[] details) {
        this.state = state;
        this.rule = rule;
        this.template = template;
        for (Object detail : details) {
            this.details.add(required(detail, "\"" + template + "\""));
        }
    }

    abstract S self();

    /** Rests it on a piece's facts under a predicate, or on whatever bears a label for that piece. */
    public final S because(Piece piece, String name) {
        citations.add(new Citation(required(piece, "because"), name, null));
        return self();
    }

    public final S because(List<Piece> pieces, String name) {
        pieces.forEach(piece -> because(piece, name));
        return self();
    }

    /** Rests it on what one piece is to another, by a label or a predicate. */
    public final S because(Piece piece, String name, Piece other) {
        citations.add(new Citation(required(piece, "because"), name, required(other, "because")));
        return self();
    }

    static <T> T required(@Nullable T given, String call) {
        if (given == null) {
            throw new Misuse(call + " was given something that is missing (null)");
        }
        return given;
    }

    final String text() {
        return fill(template, Map.of());
    }

    final String fill(String words, Map<String, Object> named) {
        return BLANK.matcher(words).replaceAll(blank -> {
            String key = blank.group(1);
            int at = Character.isDigit(key.charAt(0)) ? Integer.parseInt(key) : details.size();
            Object detail = at < details.size() ? details.get(at) : named.getOrDefault(key, blank.group());
            return Matcher.quoteReplacement(show(detail));
        });
    }

    private static String show(Object detail) {
        if (detail instanceof Collection<?> several) {
            return several.isEmpty()
                    ? "nobody"
                    : Reason.listed(several.stream().map(Remark::show).toList(), "and");
        }
        return detail instanceof Number ? Values.of(detail).text() : detail.toString();
    }
}
