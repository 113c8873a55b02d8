package dev.motive.language.commands;

import dev.motive.world.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sets apart the text in a command, such as what is said, so that it is not read as more commands. */
final class Quoting {
    private static final Pattern QUOTED = Pattern.compile("[\\s:,]*[\"“„«]([^\"”“»]*)[\"”“»]?");
    private static final Pattern BREAK = Pattern.compile("(?i)[.!?;]+\\s+|[,\\s]+(?:and\\s+)?then\\s+|\\s+(and)\\s+");

    private Quoting() {}

    /** The sentence's words, with any text as one token. Text may run past a full stop. */
    static List<Token> apply(
            String line, List<Token> tokens, Lexicon lexicon, boolean runsOn, UnaryOperator<List<Token>> tidying) {
        int verb = (int) tokens.stream()
                .takeWhile(token -> lexicon.small.is(token.word(), "manner"))
                .count();
        for (Form form : verb < tokens.size() ? lexicon.formsOf(tokens.get(verb).word()) : List.<Form>of()) {
            for (Form.Slot slot :
                    form.slots().stream().filter(Form.Slot::isText).toList()) {
                int before =
                        slot.link().isEmpty() ? verb : Token.wordsOf(tokens).indexOf(slot.link());
                Token text = before < verb
                        ? null
                        : textAfter(line, tokens.get(before).end(), !slot.link().isEmpty(), runsOn, lexicon);
                if (text != null
                        && !isFixedWording(text.word(), tokens.get(verb).word(), lexicon)) {
                    List<Token> marked = new ArrayList<>(tokens.subList(0, before + 1));
                    marked.add(text);
                    boolean endsSentence = line.substring(text.end()).matches("(?s)\\s*[.!?;].*")
                            || line.substring(0, text.end()).matches("(?s).*[.!?;]");
                    marked.addAll(endsSentence ? List.of() : tidying.apply(Token.sentenceAt(line, text.end())));
                    return marked;
                }
            }
        }
        return tokens;
    }

    /** "save game" does not save a game called "game". */
    private static boolean isFixedWording(String text, String head, Lexicon lexicon) {
        Set<String> words = Set.copyOf(lexicon.small.tidy(text));
        return lexicon.formsOf(head).stream()
                .anyMatch(form -> form.slots().isEmpty() && form.particles().equals(words));
    }

    /** In quotes, or up to where another command plainly begins. */
    private static @Nullable Token textAfter(String line, int from, boolean isTopic, boolean runsOn, Lexicon lexicon) {
        Matcher quoted = QUOTED.matcher(line).region(from, line.length());
        if (quoted.lookingAt()) {
            return new Token(quoted.group(1).strip(), from, quoted.end(), true);
        }
        int end = line.length();
        for (Matcher gap = BREAK.matcher(line).region(from, end); end == line.length() && gap.find(); ) {
            List<Token> next = lexicon.small.tidy(Token.sentenceAt(line, gap.end()), any -> false);
            boolean isCommand = !next.isEmpty()
                    && !next.get(0).word().equals("i")
                    && (lexicon.isVerb(next.get(0).word())
                            || Direction.named(next.get(0).word()) != null);
            end = isCommand && (isTopic || (gap.group(1) == null && !runsOn)) ? gap.start() : end;
        }
        String text = line.substring(from, end).replaceAll(isTopic ? "^[\\s:,]+|[\\s.!?]+$" : "^[:,]?\\s*|\\s+$", "");
        return text.matches("[.!?;]*") ? null : new Token(text, from, end, true);
    }
}
