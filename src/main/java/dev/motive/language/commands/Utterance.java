package dev.motive.language.commands;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scanned command, sorted into its parts.
 *
 * @param verb null if it was left out
 * @param items its noun phrases and text, in order
 */
record Utterance(@Nullable String verb, List<String> adverbs, List<Item> items) {
    static final String AND = "and";
    static final String EXCEPT = "except";

    /**
     * A noun with its descriptors, or some text.
     *
     * @param link what led to it: a preposition, "and", "except", or ""
     */
    record Item(String link, List<Token> tokens) {
        List<String> words() {
            return Token.wordsOf(tokens);
        }

        boolean isText() {
            return tokens.get(0).isText();
        }

        boolean isListed() {
            return link.equals(AND) || link.equals(EXCEPT);
        }
    }

    /** A preposition that nobody knows is taken for "with". */
    static Utterance of(Scan.Reading reading, Lexicon lexicon) {
        String verb = null;
        List<String> adverbs = new ArrayList<>();
        List<Item> items = new ArrayList<>();
        List<Token> phrase = new ArrayList<>();
        String link = "";
        for (Scan.Tag tag : reading.tags()) {
            String word = tag.tokens().get(0).word();
            switch (tag.role()) {
                case VERB -> verb = word;
                case ADVERB -> adverbs.addAll(Repeats.in(tag.tokens().get(0)) > 0 ? List.of() : List.of(word));
                case PREPOSITION -> link = lexicon.isLink(word) ? word : "with";
                case AND -> link = word.equals(EXCEPT) || link.equals(EXCEPT) ? EXCEPT : AND;
                default -> phrase.addAll(tag.tokens());
            }
            if (tag.role() == Scan.Role.NOUN || tag.role() == Scan.Role.TEXT) {
                items.add(new Item(link, List.copyOf(phrase)));
                phrase.clear();
                link = "";
            }
        }
        return new Utterance(verb, adverbs, items);
    }
}
