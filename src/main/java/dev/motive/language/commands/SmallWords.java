package dev.motive.language.commands;

import dev.motive.world.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The words that commands are held together with, by kind, and the spellings that come to the same. */
final class SmallWords {
    /** The members of these kinds all mean what the first does. */
    private static final Set<String> SYNONYMS =
            Set.of("same", "manner", "then", "and", "except", "all", "yes", "no", "negation");

    private static final int LONGEST_PHRASE = 4;

    private final Map<String, List<String>> kinds = new HashMap<>();
    private final Map<List<String>, String> spellings = new HashMap<>();

    void add(String kind, String members) {
        List<List<String>> phrases =
                Arrays.stream(members.split(",", -1)).map(Names::wordsIn).toList();
        boolean isDropped = kind.equals("noise") || kind.equals("polite");
        String first = String.join(" ", phrases.get(0));
        for (List<String> phrase : phrases) {
            if (isDropped || SYNONYMS.contains(kind)) {
                spellings.put(phrase, isDropped ? "" : first);
            }
            kinds.computeIfAbsent(kind, any -> new ArrayList<>()).add(String.join(" ", phrase));
        }
    }

    List<String> of(String kind) {
        return kinds.getOrDefault(kind, List.of());
    }

    boolean is(String word, String kind) {
        return of(kind).contains(word);
    }

    /** The number that a word is, or -1. */
    int numberOf(String word) {
        return word.matches("[0-9]{1,6}")
                ? Integer.parseInt(word)
                : is(word, "numbers") ? of("numbers").indexOf(word) + 1 : -1;
    }

    Stream<String> all() {
        return kinds.values().stream().flatMap(List::stream).filter(word -> !word.contains(" "));
    }

    /** Gives each word its usual spelling, and drops articles and politeness. A last word may be a name: "vitamin a". */
    List<Token> tidy(List<Token> tokens, Predicate<String> isPartOfAName) {
        List<String> words = Token.wordsOf(tokens);
        List<Token> tidied = new ArrayList<>();
        for (int at = 0, length; at < words.size(); at += length) {
            length = Math.min(LONGEST_PHRASE, words.size() - at);
            while (length > 1 && !spellings.containsKey(words.subList(at, at + length))) {
                length--;
            }
            String word = words.get(at);
            String usual = spellings.getOrDefault(words.subList(at, at + length), word);
            boolean isKept = length == 1 && (is(word, "noise") ? at == words.size() - 1 : isPartOfAName.test(word));
            if (!usual.isEmpty() || isKept) {
                tidied.add(new Token(
                        usual.isEmpty() ? word : usual,
                        tokens.get(at).start(),
                        tokens.get(at + length - 1).end(),
                        false));
            }
        }
        return tidied;
    }

    /** A name's words, as they would be if it were typed. */
    List<String> tidy(String name) {
        List<Token> tokens = Names.wordsIn(name).stream()
                .map(word -> new Token(word, 0, 0, false))
                .toList();
        return Token.wordsOf(tidy(tokens, any -> true));
    }
}
