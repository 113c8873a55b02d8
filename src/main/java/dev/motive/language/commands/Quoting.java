package dev.motive.language.commands;

import dev.motive.world.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets apart the text in a command, such as what is said, so that it is not read as more commands. */
final class Quoting {
    private static final Pattern QUOTED = Pattern.compile("[\\s:,]*[\"“„«]([^\"”“»]*)[\"”“»]?");
    private static final Pattern BREAK = Pattern.compile("(?i)[.!?;]+\\s+|[,\\s]+(?:and\\s+)?then\\s+|\\s+(and)\\s+");
    private static final int NOWHERE = -1;

    private final String line;
    private final Lexicon lexicon;
    private final Nameables nameables;
    private final boolean runsOn;

    /** If speech runs on, it takes the rest of the line, whatever that reads as. */
    Quoting(String line, Lexicon lexicon, Nameables nameables, boolean runsOn) {
        this.line = line;
        this.lexicon = lexicon;
        this.nameables = nameables;
        this.runsOn = runsOn;
    }

    /** The sentence's words, with any text as one token. Text may run past a full stop. */
    List<Token> apply(List<Token> tokens) {
        List<String> words = Token.wordsOf(tokens);
        int verb = (int) words.stream()
                .takeWhile(word -> lexicon.small.is(word, "manner"))
                .count();
        for (Form form : verb < words.size() ? lexicon.formsOf(words.get(verb)) : List.<Form>of()) {
            int before = lastBeforeText(form, words, verb);
            Token text =
                    before == NOWHERE ? null : textOf(form, tokens.get(before).end());
            if (text != null && !isFixedWording(text.word(), form.head())) {
                List<Token> marked = new ArrayList<>(tokens.subList(0, before + 1));
                marked.add(text);
                boolean endsSentence = line.substring(text.end()).matches("(?s)\\s*[.!?;].*")
                        || line.substring(0, text.end()).matches("(?s).*[.!?;]");
                marked.addAll(endsSentence ? List.of() : nameables.tidy(Token.sentenceAt(line, text.end())));
                return marked;
            }
        }
        return tokens;
    }

    /** The index of the word that a template's text would follow. */
    private int lastBeforeText(Form form, List<String> words, int verb) {
        Form.Slot slot =
                form.slots().stream().filter(Form.Slot::isText).findFirst().orElse(null);
        List<String> lead = form.lead();
        int last = verb + lead.size() - 1;
        if (slot == null
                || last >= words.size()
                || !words.subList(verb, last + 1).equals(lead)) {
            return NOWHERE;
        } else if (slot.equals(form.slots().get(0))) {
            return last;
        }
        List<String> rest = words.subList(last + 1, words.size());
        int length = slot.link().isEmpty() ? nameables.lengthOfCharacter(rest) : rest.indexOf(slot.link()) + 1;
        boolean goesOn = slot.link().isEmpty() && length < rest.size() && continuesCommand(rest.get(length), form);
        return length == 0 || goesOn ? NOWHERE : last + length;
    }

    /** After "ask the man", neither "about", "in the box" nor "and go north" is what he is asked. */
    private boolean continuesCommand(String word, Form form) {
        return Stream.of("and", "then", "inside", "upon", "having").anyMatch(kind -> lexicon.small.is(word, kind))
                || lexicon.formsOf(form.head()).stream()
                        .flatMap(other -> other.slots().stream())
                        .anyMatch(slot -> slot.link().equals(word));
    }

    /** "save game" does not save a game called "game", and "go to the north" names no room. */
    private boolean isFixedWording(String text, String head) {
        List<String> words = lexicon.small.tidy(text);
        boolean isWay = words.size() == 1 && Direction.named(words.get(0)) != null;
        return lexicon.formsOf(head).stream()
                .filter(form -> form.slots().isEmpty())
                .anyMatch(
                        form -> form.takesDirection() ? isWay : form.particles().equals(Set.copyOf(words)));
    }

    /** In quotes, or up to where another command plainly begins. */
    private @Nullable Token textOf(Form form, int from) {
        Matcher quoted = QUOTED.matcher(line).region(from, line.length());
        if (quoted.lookingAt()) {
            return new Token(quoted.group(1).strip(), from, quoted.end(), true);
        }
        boolean isTopic = form.marks().contains(Form.TOPIC);
        int end = line.length();
        for (Matcher gap = BREAK.matcher(line).region(from, end); end == line.length() && gap.find(); ) {
            List<Token> next = lexicon.small.tidy(Token.sentenceAt(line, gap.end()), any -> false);
            boolean isCommand = !next.isEmpty()
                    && !next.get(0).word().equals("i")
                    && (lexicon.isVerb(next.get(0).word())
                            || Direction.named(next.get(0).word()) != null);
            end = isCommand && (isTopic || (gap.group(1) == null && !runsOn)) ? gap.start() : end;
        }
        Form.Slot last = form.slots().get(form.slots().size() - 1);
        end = last.isText() ? end : startOfHearer(last.link(), from, end);
        String text = line.substring(from, end).replaceAll(isTopic ? "^[\\s:,]+|[\\s.!?]+$" : "^[:,]?\\s*|\\s+$", "");
        return text.matches("[.!?;]*") ? null : new Token(text, from, end, true);
    }

    /** Where "to Ann" begins, if some speech ends so. Otherwise this template is left with no text. */
    private int startOfHearer(String link, int from, int end) {
        List<Token> said = nameables.tidy(Token.sentenceAt(line.substring(0, end), from));
        List<String> words = Token.wordsOf(said);
        int at = words.lastIndexOf(link);
        List<String> name = words.subList(at + 1, words.size());
        boolean isNamed = !runsOn && at >= 0 && !name.isEmpty() && nameables.lengthOfCharacter(name) == name.size();
        return isNamed ? said.get(at).start() : from;
    }
}
