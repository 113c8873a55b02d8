package dev.motive.language.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Text with its styles kept apart from its letters, so that nothing in the letters is ever read as markup. */
public record RichText(List<Span> spans) {
    public static final RichText EMPTY = new RichText(List.of());

    /** In the order of their terminal codes. */
    public static final List<String> COLOURS = List.of("red", "green", "yellow", "blue", "magenta", "cyan");

    private static final Pattern CONTROL_CODES = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");
    private static final int FIRST_COLOUR_CODE = 31;

    /**
     * A run of one style.
     *
     * @param colour one of {@link #COLOURS}, or ""
     */
    public record Span(String text, boolean bold, boolean italic, String colour) {
        public Span {
            text = CONTROL_CODES.matcher(text).replaceAll("\uFFFD");
        }

        /** Other text in this style, with whatever style that has of its own. */
        Span around(Span inner) {
            return new Span(
                    inner.text,
                    bold || inner.bold,
                    italic || inner.italic,
                    inner.colour.isEmpty() ? colour : inner.colour);
        }

        private String ansi() {
            StringJoiner codes = new StringJoiner(";", "\u001b[", "m").setEmptyValue("");
            if (bold) {
                codes.add("1");
            }
            if (italic) {
                codes.add("3");
            }
            if (!colour.isEmpty()) {
                codes.add(String.valueOf(FIRST_COLOUR_CODE + COLOURS.indexOf(colour)));
            }
            return codes.length() == 0 ? text : codes + text + "\u001b[0m";
        }
    }

    public static RichText of(String plain) {
        return plain.isEmpty() ? EMPTY : new RichText(List.of(new Span(plain, false, false, "")));
    }

    /** Empty ones are left out. */
    public static RichText join(String separator, List<RichText> pieces) {
        List<Span> spans = new ArrayList<>();
        for (RichText piece : pieces) {
            if (!spans.isEmpty() && !piece.spans.isEmpty()) {
                spans.addAll(of(separator).spans);
            }
            spans.addAll(piece.spans);
        }
        return new RichText(spans);
    }

    /** The same, in as few spans as it can be. */
    public RichText merged() {
        List<Span> merged = new ArrayList<>();
        for (Span span : spans) {
            Span last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
            if (last != null
                    && last.bold == span.bold
                    && last.italic == span.italic
                    && last.colour.equals(span.colour)) {
                merged.set(merged.size() - 1, new Span(last.text + span.text, span.bold, span.italic, span.colour));
            } else {
                merged.add(span);
            }
        }
        return new RichText(merged);
    }

    public String plain() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }

    /** For a terminal. */
    public String ansi() {
        return spans.stream().map(Span::ansi).collect(Collectors.joining());
    }
}
