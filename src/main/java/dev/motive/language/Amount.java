package dev.motive.language;

import dev.motive.world.Value;
import java.util.List;
import java.util.function.DoublePredicate;

/** A number, or a range of them: "3", "no", "at least two", "between 1 and 4". */
public final class Amount {
    private static final String NUMBER =
            "(?:[-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)%?|" + String.join("|", Clause.NUMBER_WORDS) + ")";
    private static final String RELATION =
            "(?:(?:no )?(?:more|greater|less|fewer) than|at least|at most|over|under|above|below|exactly|[<>]=?|=)";

    /** For a {@link Shape}: an amount that is more than a bare number. */
    static final String RANGE = "(?:between " + NUMBER + " and " + NUMBER + "|" + RELATION + " " + NUMBER + "|" + NUMBER
            + " or (?:more|less|fewer))";

    /** For a {@link Shape}. */
    public static final String ANY = "(?:" + RANGE + "|" + NUMBER + ")";

    private Amount() {}

    /** The words must match {@link #ANY}. */
    public static DoublePredicate of(List<Word> words) {
        List<Double> numbers = words.stream()
                .filter(word -> word.text().matches(NUMBER))
                .map(Amount::numberOf)
                .toList();
        double bound = numbers.get(0);
        String relation = String.join(
                " ",
                words.stream()
                        .map(Word::text)
                        .filter(word -> !word.matches(NUMBER))
                        .toList());
        return switch (relation) {
            case "between and" -> number -> number >= bound && number <= numbers.get(1);
            case "more than", "greater than", "over", "above", ">" -> number -> number > bound;
            case "less than", "fewer than", "under", "below", "<" -> number -> number < bound;
            case "at least", "or more", "no less than", "no fewer than", ">=" -> number -> number >= bound;
            case "at most", "or less", "or fewer", "no more than", "no greater than", "<=" -> number -> number <= bound;
            default -> number -> number == bound;
        };
    }

    public static DoublePredicate atLeast(Word number) {
        double bound = numberOf(number);
        return other -> other >= bound;
    }

    /** In digits or as a word; -1 if it is neither. */
    public static long whole(String text) {
        return text.matches("\\d{1,18}") ? Long.parseLong(text) : Clause.NUMBER_WORDS.indexOf(text);
    }

    private static double numberOf(Word word) {
        int spelt = Clause.NUMBER_WORDS.indexOf(word.text());
        if (spelt >= 0) {
            return spelt;
        }
        double number = Double.parseDouble(word.text().replace("%", ""));
        return word.text().endsWith("%") ? Value.of(number / 100).number() : number;
    }
}
