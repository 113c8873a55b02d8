package dev.motive.language;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/**
 * A word of a sentence.
 *
 * @param text in lower case, unless it was quoted
 */
public record Word(String text, String asTyped, boolean quoted) {
    private static final int LONGEST_SENTENCE = 2000;

    private static final Pattern PIECE = Pattern.compile(
            "[\\s\\p{Z}]++|(?<comment>(?:#|//).*+)|\"(?<straight>(?:[^\"\\\\]++|\\\\.)*+)\"|[“„](?<curly>[^”“]*+)[”“]"
                    + "|(?<stop>[;!](?![\\w.])|[.](?![\\w.]|/[\\w.]))"
                    + "|(?<word>,|(?:[^\\s\\p{Z},;.!\"“”„]|[.](?=\\w)|[.]{1,2}(?=/[\\w.]))++)|(?<stray>.)",
            Pattern.UNICODE_CHARACTER_CLASS | Pattern.DOTALL);

    /** The sentences on a line, which end at a full stop, a semicolon or a comment. */
    public static List<List<Word>> sentencesIn(String line, Origin origin) {
        List<List<Word>> sentences = new ArrayList<>(List.of(new ArrayList<>()));
        for (Matcher piece = PIECE.matcher(line); piece.find(); ) {
            List<Word> words = sentences.get(sentences.size() - 1);
            if (piece.group("word") != null) {
                words.add(new Word(piece.group().toLowerCase(Locale.ROOT).replace('’', '\''), piece.group(), false));
            } else if (piece.group("straight") != null) {
                words.add(quoted(unescape(piece.group("straight"), origin)));
            } else if (piece.group("curly") != null) {
                words.add(quoted(piece.group("curly")));
            } else if (piece.group("stop") != null) {
                sentences.add(new ArrayList<>());
            } else if (piece.group("stray") != null && "\"“”„".contains(piece.group())) {
                throw new BadInput(origin, "a quotation is not closed", "End it on the same line.");
            }
            if (words.size() > LONGEST_SENTENCE) {
                throw new BadInput(origin, "the sentence has over " + LONGEST_SENTENCE + " words", "Split it up.");
            }
        }
        sentences.removeIf(List::isEmpty);
        return sentences;
    }

    private static String unescape(String text, Origin origin) {
        try {
            return StringEscapeUtils.unescapeJson(text);
        } catch (IllegalArgumentException badEscape) {
            throw new BadInput(origin, "a backslash in quotes begins an escape", "Write \\\\ for a backslash.");
        }
    }

    private static Word quoted(String text) {
        return new Word(text, text, true);
    }

    public static String quote(String text) {
        return '"' + String.valueOf(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    public static String show(List<Word> words) {
        return String.join(" ", words.stream().map(Word::asTyped).toList()).replace(" ,", ",");
    }

    public boolean is(String word) {
        return !quoted && text.equals(word);
    }
}
