package dev.motive.language.commands;

import dev.motive.world.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word of a command in its usual spelling, and where it stood in the line.
 *
 * @param isText whether it stands for typed text, such as what is said
 */
record Token(String word, int start, int end, boolean isText) {
    static final String COMMA = ",";

    private static final Pattern PIECE = Pattern.compile(
            "(?i)(?<word>(?:mrs?|ms|dr|st)\\.(?= )|[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}'’]*)|(?<comma>[,&])|(?<stop>[.!?;…]+(?!\\d))");

    /** The words from an offset up to the next full stop. */
    static List<Token> sentenceAt(String line, int offset) {
        List<Token> tokens = new ArrayList<>();
        for (Matcher piece = PIECE.matcher(line).region(offset, line.length()); piece.find(); ) {
            if (piece.group("stop") != null && !tokens.isEmpty()) {
                break;
            } else if (piece.group("stop") == null) {
                String word = piece.group("comma") != null ? COMMA : String.join("", Names.wordsIn(piece.group()));
                tokens.add(new Token(word, piece.start(), piece.end(), false));
            }
        }
        return tokens;
    }

    Token spelt(String other) {
        return new Token(other, start, end, isText);
    }

    static List<String> wordsOf(List<Token> tokens) {
        return tokens.stream().map(Token::word).toList();
    }
}
