package dev.motive.language.commands;

import java.util.ArrayList;
import java.util.List;

/** Makes one token of the words that say how often a command is to be done: "for 3 turns", "four times". */
final class Repeats {
    private static final String TIMES = " times";

    private Repeats() {}

    static List<Token> joined(List<Token> tokens, Lexicon lexicon, Nameables nameables) {
        List<Token> joined = new ArrayList<>();
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            String next = at + 1 < tokens.size() ? tokens.get(at + 1).word() : "";
            String last = joined.isEmpty() ? "" : joined.get(joined.size() - 1).word();
            int number = token.isText() ? -1 : lexicon.small.numberOf(token.word());
            boolean hasUnit = lexicon.small.is(next, "repeats") && !nameables.knows(next);
            if (number < 1 || !(hasUnit || takesNothing(last, lexicon))) {
                joined.add(token);
                continue;
            }
            int start = last.equals("for") ? joined.remove(joined.size() - 1).start() : token.start();
            at += hasUnit ? 1 : 0;
            joined.add(new Token(wordFor(number), start, tokens.get(at).end(), false));
        }
        return joined;
    }

    /** After such a verb a number can be nothing else: "wait 3". */
    private static boolean takesNothing(String verb, Lexicon lexicon) {
        return lexicon.isVerb(verb)
                && lexicon.formsOf(verb).stream().allMatch(form -> form.slots().isEmpty());
    }

    static String wordFor(int number) {
        return number + TIMES;
    }

    /** 0 if it is any other word. No word that is typed has a space in it. */
    static int in(Token token) {
        return !token.isText() && token.word().endsWith(TIMES) && token.word().matches("\\d{1,6}" + TIMES)
                ? Integer.parseInt(token.word().replace(TIMES, ""))
                : 0;
    }
}
