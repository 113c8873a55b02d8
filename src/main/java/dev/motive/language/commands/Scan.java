package dev.motive.language.commands;

import dev.motive.world.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gives each word of the first command in a sentence its part of speech, by asking whether the rest can follow if it is
 * that. Where a word is unknown or out of place it guesses, and it tries the readings with the fewest guesses first.
 */
final class Scan {
    static final int LONGEST_NAME = 12;
    static final int MOST_GUESSES = 5;

    private static final int MOST_READINGS = 32;
    private static final int NEVER = 100;

    /** A part of speech. A descriptor is an adjective or a count. */
    enum Role {
        START,
        VERB,
        ADVERB,
        PREPOSITION,
        DESCRIPTOR,
        NOUN,
        AND,
        TEXT
    }

    /** A word, or the words of one name. */
    record Tag(Role role, List<Token> tokens) {}

    /**
     * One way to read a command.
     *
     * @param next the index of the first token after it
     * @param cutShort whether it stops at an "and" that could have gone on to another thing
     */
    record Reading(List<Tag> tags, int next, boolean cutShort) {}

    private record State(int at, Role last, boolean hasVerb, boolean hasNoun, int guessesLeft) {}

    /** What can follow what, the likeliest first. */
    private static final Map<Role, List<Role>> FOLLOWERS = Map.of(
            Role.START, List.of(Role.VERB, Role.ADVERB, Role.PREPOSITION, Role.NOUN, Role.DESCRIPTOR),
            Role.VERB, List.of(Role.TEXT, Role.NOUN, Role.DESCRIPTOR, Role.ADVERB),
            Role.ADVERB, List.of(Role.TEXT, Role.VERB, Role.PREPOSITION, Role.NOUN, Role.DESCRIPTOR, Role.ADVERB),
            Role.PREPOSITION, List.of(Role.TEXT, Role.NOUN, Role.DESCRIPTOR),
            Role.DESCRIPTOR, List.of(Role.NOUN, Role.DESCRIPTOR),
            Role.NOUN, List.of(Role.TEXT, Role.PREPOSITION, Role.AND, Role.ADVERB, Role.NOUN, Role.DESCRIPTOR),
            Role.AND, List.of(Role.NOUN, Role.DESCRIPTOR, Role.AND),
            Role.TEXT, List.of(Role.PREPOSITION, Role.ADVERB));

    private final List<Token> tokens;
    private final List<String> words;
    private final Lexicon lexicon;
    private final Nameables nameables;
    private final Set<State> deadEnds = new HashSet<>();
    private final Deque<Tag> tags = new ArrayDeque<>();
    private final List<Reading> readings = new ArrayList<>();

    Scan(List<Token> tokens, Lexicon lexicon, Nameables nameables) {
        this.tokens = tokens;
        this.lexicon = lexicon;
        this.nameables = nameables;
        words = Token.wordsOf(tokens);
    }

    /** Those that take exactly so many guesses. */
    List<Reading> readings(int guesses) {
        readings.clear();
        extend(new State(0, Role.START, false, false, guesses));
        return readings.stream().sorted(Comparator.comparing(Reading::cutShort)).toList();
    }

    private boolean extend(State state) {
        if (deadEnds.contains(state) || readings.size() >= MOST_READINGS) {
            return readings.size() >= MOST_READINGS;
        }
        nameables.spend(Effort.OF_A_WORD);
        boolean found = false;
        for (Role role :
                state.at() < tokens.size() ? FOLLOWERS.getOrDefault(state.last(), List.of()) : List.<Role>of()) {
            for (int length = role == Role.NOUN ? Math.min(LONGEST_NAME, tokens.size() - state.at()) : 1;
                    length > 0;
                    length--) {
                int cost = costOf(role, state.at(), length) + awkwardness(state, role);
                if (cost <= state.guessesLeft()) {
                    tags.addLast(new Tag(role, tokens.subList(state.at(), state.at() + length)));
                    found |= extend(new State(
                            state.at() + length,
                            role,
                            state.hasVerb() || role == Role.VERB,
                            state.hasNoun() || role == Role.NOUN,
                            state.guessesLeft() - cost));
                    tags.removeLast();
                }
            }
        }
        found |= end(state);
        if (!found) {
            deadEnds.add(state);
        }
        return found;
    }

    private boolean end(State state) {
        boolean mayEnd = state.guessesLeft() == 0
                && Set.of(Role.VERB, Role.ADVERB, Role.NOUN, Role.TEXT).contains(state.last());
        int next = state.at();
        boolean isCertain = next == words.size();
        for (; next < words.size() && isConnector(words.get(next)); next++) {
            isCertain |= lexicon.small.is(words.get(next), "then");
        }
        isCertain |= next == words.size() || (next > state.at() && (state.last() != Role.NOUN || beginsCommand(next)));
        // "take the lamp and the unicorn" can be two commands, but not "put the lamp and the unicorn in the box".
        boolean mayCut = next > state.at()
                && !words.subList(0, next).contains("except")
                && words.subList(next, words.size()).stream()
                        .takeWhile(word -> !word.equals("then"))
                        .noneMatch(lexicon::isLink);
        return mayEnd && (isCertain || mayCut) && readings.add(new Reading(List.copyOf(tags), next, !isCertain));
    }

    private boolean beginsCommand(int at) {
        String word = words.get(at);
        return lexicon.isVerb(word) || Direction.named(word) != null || lexicon.small.is(word, "manner");
    }

    private boolean isConnector(String word) {
        return isAnd(word) || lexicon.small.is(word, "then");
    }

    private boolean isAnd(String word) {
        return word.equals(Token.COMMA) || lexicon.small.is(word, "and") || lexicon.small.is(word, "except");
    }

    /** What the neighbours make unlikely or impossible. */
    private static int awkwardness(State state, Role role) {
        if (role == Role.VERB) {
            return state.hasVerb() || state.hasNoun() ? NEVER : 0;
        }
        if (role == Role.PREPOSITION && state.last() == Role.ADVERB) {
            return state.hasNoun() ? 0 : NEVER;
        }
        boolean beginsAnotherThing = (role == Role.NOUN || role == Role.DESCRIPTOR)
                && state.hasNoun()
                && (state.last() == Role.NOUN || state.last() == Role.ADVERB);
        return beginsAnotherThing ? 1 : 0;
    }

    /** 0 if the words are known to be that, and otherwise how wild a guess it would be. */
    private int costOf(Role role, int at, int length) {
        String word = words.get(at);
        if (tokens.get(at).isText() || role == Role.TEXT) {
            return tokens.get(at).isText() && role == Role.TEXT ? 0 : NEVER;
        }
        if (Repeats.in(tokens.get(at)) > 0) {
            return role == Role.ADVERB ? 0 : NEVER;
        }
        if (length > 1 || (role == Role.NOUN && nameables.isName(List.of(word)))) {
            return nameables.isName(words.subList(at, at + length)) ? 0 : NEVER;
        }
        if (isConnector(word) || role == Role.AND) {
            return role == Role.AND && isAnd(word) ? 0 : NEVER;
        }
        boolean isNaming = isNaming(word);
        if (!isNaming && (role == Role.NOUN || role == Role.DESCRIPTOR) && lexicon.small.is(word, "prepositions")) {
            return NEVER;
        }
        boolean isUnknown =
                !isNaming && !lexicon.isVerb(word) && !lexicon.isLink(word) && !lexicon.small.is(word, "manner");
        return switch (role) {
            case VERB -> lexicon.isVerb(word) ? 0 : isUnknown ? 1 : NEVER;
            case ADVERB ->
                lexicon.isLink(word) || lexicon.small.is(word, "manner") || (isUnknown && word.endsWith("ly"))
                        ? 0
                        : NEVER;
            case PREPOSITION -> lexicon.isLink(word) ? 0 : isUnknown ? 2 : NEVER;
            default ->
                isNaming
                                && !(lexicon.isLink(word)
                                        && word.length() <= 4
                                        && !nameables.knows(word)
                                        && !word.equals("my"))
                        ? 0
                        : 1;
        };
    }

    private boolean isNaming(String word) {
        return nameables.knows(word)
                || lexicon.small.numberOf(word) >= 0
                || Stream.of("all", "mine", "self", "here", "one", "several", "person")
                        .anyMatch(kind -> lexicon.small.is(word, kind));
    }
}
