package dev.motive.language;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A regular expression over a sentence's words, which stand one space apart. A quoted word shows as one {@code "}. */
public final class Shape {
    private final Pattern pattern;

    public Shape(String regex) {
        pattern = Pattern.compile(regex);
    }

    /** A sentence that has the shape. */
    public static final class Parts {
        private final List<Word> words;
        private final String text;
        private final Matcher matcher;

        private Parts(List<Word> words, String text, Matcher matcher) {
            this.words = words;
            this.text = text;
            this.matcher = matcher;
        }

        public boolean has(String group) {
            return matcher.group(group) != null;
        }

        /** None, if the group took no part. */
        public List<Word> words(String group) {
            return has(group) && !matcher.group(group).isEmpty()
                    ? words.subList(wordAt(matcher.start(group)), wordAt(matcher.end(group) - 1) + 1)
                    : List.of();
        }

        public String text(String group) {
            return words(group).stream().map(Word::text).collect(Collectors.joining(" "));
        }

        private int wordAt(int offset) {
            return (int) text.chars().limit(offset).filter(c -> c == ' ').count();
        }
    }

    public Optional<Parts> match(List<Word> words) {
        String text =
                words.stream().map(word -> word.quoted() ? "\"" : word.text()).collect(Collectors.joining(" "));
        Matcher matcher = pattern.matcher(text);
        return matcher.matches() ? Optional.of(new Parts(words, text, matcher)) : Optional.empty();
    }
}
