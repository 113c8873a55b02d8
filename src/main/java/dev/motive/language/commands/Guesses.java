package dev.motive.language.commands;

import dev.motive.world.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Mends slips of spelling, from the vocabulary and what is in view. */
final class Guesses {
    private static final DamerauLevenshteinDistance DISTANCE = new DamerauLevenshteinDistance(2);
    private static final List<String> ENDINGS = List.of("s", "es", "ing", "ed");
    private static final int LONG_WORD = 7;

    private final Lexicon lexicon;
    private final Nameables nameables;
    private final Set<String> familiar;

    Guesses(Lexicon lexicon, Nameables nameables, Conversation conversation) {
        this.lexicon = lexicon;
        this.nameables = nameables;
        familiar = conversation.wordsMet;
    }

    List<Token> mend(List<Token> tokens) {
        List<Token> mended = new ArrayList<>();
        for (Token token : tokens) {
            String word = token.word();
            mended.add(
                    token.isText() || Repeats.in(token) > 0 || isKnown(word)
                            ? token
                            : nearest(word, likely(mended.isEmpty()))
                                    .map(token::spelt)
                                    .orElse(token));
        }
        return mended;
    }

    /** Of two that are as near, the earlier is taken. */
    private List<String> likely(boolean isFirst) {
        List<String> names = nameables.words().stream().sorted().toList();
        Stream<Collection<String>> kinds = isFirst
                ? Stream.of(
                        lexicon.verbs(),
                        Direction.ALL.stream().map(Direction::word).toList(),
                        names)
                : Stream.of(
                        names,
                        lexicon.links(),
                        lexicon.small.of("except"),
                        lexicon.small.of("all"),
                        lexicon.small.of("manner").subList(0, 1));
        return kinds.flatMap(Collection::stream).toList();
    }

    private boolean isKnown(String word) {
        return word.length() < 3
                || nameables.knows(word)
                || familiar.contains(word)
                || lexicon.isVerb(word)
                || lexicon.isLink(word)
                || lexicon.small.numberOf(word) >= 0
                || lexicon.small.all().anyMatch(word::equals);
    }

    private static Optional<String> nearest(String typed, List<String> known) {
        return known.stream()
                .filter(word -> slips(typed, word) <= (typed.length() > LONG_WORD ? 2 : 1))
                .min(Comparator.comparingInt(word -> slips(typed, word)));
    }

    /** People seldom get the first letter wrong, and one wrong letter in three makes another word. */
    private static int slips(String typed, String word) {
        boolean isInflected = word.length() > 2
                && ENDINGS.stream()
                        .anyMatch(ending -> typed.equals(word + ending)
                                || typed.equals(word.replaceFirst("e$", "") + ending)
                                || typed.equals(word + word.charAt(word.length() - 1) + ending));
        boolean isShuffled = typed.length() == word.length()
                && Arrays.equals(
                        typed.chars().sorted().toArray(), word.chars().sorted().toArray());
        boolean couldBe = word.length() > 2
                && (isShuffled || (word.charAt(0) == typed.charAt(0) && Math.max(typed.length(), word.length()) > 3));
        int distance = couldBe ? DISTANCE.apply(typed, word) : -1;
        return isInflected ? 0 : distance < 0 ? Integer.MAX_VALUE : distance;
    }
}
