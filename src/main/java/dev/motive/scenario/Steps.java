package dev.motive.scenario;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.language.Amount;
import dev.motive.language.Shape;
import dev.motive.language.Shape.Parts;
import dev.motive.language.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the sentences of a scenario that do or expect something. */
final class Steps {
    static final String EXAMPLES = "Write, say: \"after 3 ticks\", \"expect fox-1 chooses chase\", \"within 20 ticks, a"
            + " fox eats a goblin\" or \"never a goblin starves\".";

    private static final int MOST_TICKS = 10_000_000;
    private static final String TICKS = "(?<ticks>\\S+) (?:more )?(?:tick|turn)s?";
    private static final String THEN = ":?(?: ,)?";

    private static final Shape OPENER = new Shape("(?:after|within|for|at tick|expect|then|and|always|never|eventually"
            + "|it (?:says|does|doesn't|never|is (?:not )?(?:refused|accepted))):?(?: .*)?");
    private static final Shape AFTER =
            new Shape("(?:after|(?:run|wait)(?: for)?) " + TICKS + THEN + "(?: (?<rest>.+))?");
    private static final Shape AT = new Shape("(?:at|after) tick (?<ticks>\\S+)" + THEN + "(?: (?<rest>.+))?");
    private static final Shape EXPECT =
            new Shape("(?:(?:then|and) (?:, )?)?(?:expect|then|and):?(?: that)? (?<rest>.+)");
    private static final Shape SPAN_FIRST = new Shape("(?<how>within|for) " + TICKS + THEN + " (?<rest>.+)");
    private static final Shape SPAN_LAST = new Shape("(?<rest>.+?)(?: ,)? (?<how>within|for) " + TICKS);
    private static final Shape STANDING = new Shape("(?<how>always|never)" + THEN + " (?<rest>.+)");
    private static final Shape STANDING_WITHIN = new Shape("(?<who>.+?) (?<how>always|never) (?<rest>.+)");
    private static final Shape SAYS =
            new Shape("it (?:says|(?<never>never) says|(?<not>does not|doesn't) say):? (?<text>\")");
    private static final Shape ANSWER = new Shape("it is (?<not>not )?(?:(?<refused>refused)|accepted)");
    private static final Shape JOINS = new Shape("(?<who>\\S+) joins(?: the game)?(?: as (?<answers>.+))?");
    private static final Shape DISCONNECTS = new Shape("(?<who>\\S+) disconnects");
    private static final Shape ENDS = new Shape("the game ends");
    private static final Shape READS =
            new Shape("(?<who>\\S+) (?:reads|(?<never>never) reads|(?<not>does not|doesn't) read):? (?<text>\")");
    private static final Shape TRAIT_SPAN = new Shape(".* (?:remembers?|lasts?|claims?) for \\S+ ticks?");
    private static final Shape SEEDS = new Shape("(?:.* )?on .* seeds(?: .*)?");

    private Steps() {}

    /** Any other sentence before the first step is a fact. */
    static boolean beginsOne(List<Word> words) {
        return Stream.of(OPENER, AFTER, STANDING_WITHIN, JOINS, DISCONNECTS, ENDS, READS)
                .anyMatch(shape -> shape.match(words).isPresent());
    }

    static List<Step> read(List<Word> words, Origin origin) {
        if (words.stream().anyMatch(word -> word.is("eventually"))) {
            throw new BadInput(
                    origin, "\"eventually\" needs a limit", "Write, say: within 100 ticks, a fox eats a goblin.");
        }
        if (SEEDS.match(words).isPresent()) {
            throw new BadInput(
                    origin, "seeds are for a whole scenario", "Put \"on 95 of 100 seeds\" on a line of its own.");
        }
        Optional<Step> presence = JOINS.match(words)
                .<Step>map(parts -> new Step.Join(parts.words("who").get(0).asTyped(), answersIn(parts)))
                .or(() -> DISCONNECTS.match(words).map(parts -> new Step.Disconnect(parts.text("who"))))
                .or(() -> ENDS.match(words).map(parts -> new Step.End()));
        if (presence.isPresent()) {
            return List.of(presence.get());
        }
        Optional<Parts> after = AFTER.match(words);
        Parts run = after.or(() -> AT.match(words)).orElse(null);
        if (run == null) {
            return List.of(expectation(words, origin));
        }
        int ticks = ticksIn(run, origin, 0);
        List<Step> steps = new ArrayList<>(List.of(after.isPresent() ? new Step.Run(ticks) : new Step.RunTo(ticks)));
        if (run.has("rest")) {
            steps.add(expectation(run.words("rest"), origin));
        }
        return steps;
    }

    /** Commas and "and" part them. */
    private static List<String> answersIn(Parts join) {
        List<String> answers = new ArrayList<>();
        boolean isNew = true;
        for (Word word : join.has("answers") ? join.words("answers") : List.<Word>of()) {
            boolean parts = word.is(",") || word.is("and");
            if (!parts) {
                answers.add(isNew ? word.text() : answers.remove(answers.size() - 1) + " " + word.text());
            }
            isNew = parts;
        }
        return answers;
    }

    private static String soughtIn(Parts parts, Origin origin) {
        if (parts.text("text").isBlank()) {
            throw new BadInput(origin, "there is no text to look for", "Put some between the quotes.");
        }
        return parts.text("text");
    }

    private static Step expectation(List<Word> sentence, Origin origin) {
        List<Word> words = withoutExpect(sentence);
        Parts says = SAYS.match(words).orElse(null);
        if (says != null) {
            String text = soughtIn(says, origin);
            return says.has("never") ? new Step.NeverSays(text) : new Step.Says(text, !says.has("not"));
        }
        Parts reads = READS.match(words).orElse(null);
        if (reads != null) {
            return reads.has("never")
                    ? new Step.NeverReads(reads.text("who"), soughtIn(reads, origin))
                    : new Step.Reads(reads.text("who"), soughtIn(reads, origin), !reads.has("not"));
        }
        Parts answer = ANSWER.match(words).orElse(null);
        if (answer != null) {
            return new Step.Accepted(answer.has("not") == answer.has("refused"));
        }
        Parts span = SPAN_FIRST
                .match(words)
                .or(() -> TRAIT_SPAN.match(words).isPresent() ? Optional.empty() : SPAN_LAST.match(words))
                .orElse(null);
        int ticks = span == null ? 0 : ticksIn(span, origin, 1);
        List<Word> said = span == null ? words : withoutExpect(span.words("rest"));
        if (OPENER.match(said).isPresent() && STANDING.match(said).isEmpty()) {
            throw new BadInput(
                    origin,
                    "\"" + Word.show(sentence) + "\" is not a step that Motive knows",
                    said.get(0).is("it") ? "Write: it says \"some text\", or: it is refused." : EXAMPLES);
        }
        Parts first = STANDING.match(said).orElse(null);
        Parts standing = first != null ? first : STANDING_WITHIN.match(said).orElse(null);
        if (standing != null) {
            String subject = first != null ? "" : written(standing.words("who")) + " ";
            return new Step.Throughout(
                    ticks, standing.text("how").equals("always"), subject + written(standing.words("rest")));
        }
        if (span == null) {
            return new Step.Expect(written(said));
        }
        return span.text("how").equals("within")
                ? new Step.Within(ticks, written(said))
                : new Step.Throughout(ticks, true, written(said));
    }

    private static List<Word> withoutExpect(List<Word> words) {
        return EXPECT.match(words).map(parts -> parts.words("rest")).orElse(words);
    }

    private static int ticksIn(Parts parts, Origin origin, int least) {
        String typed = parts.text("ticks").replaceFirst(":$", "");
        long ticks = Amount.whole(typed.equals("a") ? "1" : typed);
        if (ticks < least || ticks > MOST_TICKS) {
            throw new BadInput(
                    origin,
                    typed + " is not a number of ticks",
                    "Give a whole number from " + least + " to " + MOST_TICKS + ".");
        }
        return (int) ticks;
    }

    static String written(List<Word> words) {
        return words.stream()
                .map(word -> word.quoted() ? Word.quote(word.text()) : word.asTyped())
                .collect(Collectors.joining(" "))
                .replace(" , ", ", ");
    }
}
