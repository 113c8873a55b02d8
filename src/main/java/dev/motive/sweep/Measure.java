package dev.motive.sweep;

import dev.motive.api.Simulation;
import dev.motive.input.BadInput;
import dev.motive.language.Proposition;
import dev.motive.world.Entity;
import dev.motive.world.Names;
import dev.motive.world.Predicates;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** One of the designer's own measures: a quantity that a world has after any tick, and what is kept of it over a run. */
record Measure(String name, String words, Span span, ToDoubleFunction<Simulation> quantity, boolean isYesOrNo) {
    private static final int LOOSELY = Pattern.CASE_INSENSITIVE | Pattern.DOTALL | Pattern.UNICODE_CHARACTER_CLASS;
    private static final Pattern NAMED = Pattern.compile("(\\p{L}[\\w-]*)\\s*=\\s*(.*)", LOOSELY);
    private static final Pattern COUNT = Pattern.compile("(?:the\\s+)?number\\s+of\\s+(.+)", LOOSELY);
    private static final Pattern TRAIT =
            Pattern.compile("(?:the\\s+)?(?:(mean|total|least|most)\\s+)?(\\S+)\\s+of\\s+((?:the\\s+)?\\S+)", LOOSELY);

    /** Each but the last is named by the words that begin a measure. */
    enum Span {
        EVER("ever"),
        ALWAYS("always"),
        FIRST_TICK("(?:the\\s+)?first\\s+tick(?:\\s+(?:when|that))?"),
        TICKS("ticks\\s+(?:when|that)"),
        TIMES("times(?:\\s+(?:when|that))?"),
        HIGHEST("highest"),
        LOWEST("lowest"),
        AVERAGE("average"),
        AT_THE_END("");

        private final Pattern words;

        Span(String words) {
            this.words = Pattern.compile(words.isEmpty() ? "(.*)" : words + "\\s+(.+)", LOOSELY);
        }
    }

    /** What one run has shown of a measure so far. */
    static final class Reading {
        private final Measure measure;
        private double kept = Double.NaN;
        private int ticks;

        Reading(Measure measure) {
            this.measure = measure;
        }

        String name() {
            return measure.name;
        }

        void observe(Simulation run) {
            if (measure.span == Span.AT_THE_END) {
                return;
            }
            double now = measure.quantity.applyAsDouble(run);
            if (measure.span == Span.FIRST_TICK) {
                kept = Double.isNaN(kept) && now > 0 ? run.tick() : kept;
            } else if (!Double.isNaN(now)) {
                kept = ticks++ == 0
                        ? now
                        : switch (measure.span) {
                            case EVER, HIGHEST -> Math.max(kept, now);
                            case ALWAYS, LOWEST -> Math.min(kept, now);
                            default -> kept + now;
                        };
            }
        }

        double value(Simulation run) {
            return switch (measure.span) {
                case AT_THE_END -> measure.quantity.applyAsDouble(run);
                case AVERAGE -> kept / ticks;
                case EVER, TICKS, TIMES -> ticks == 0 ? 0 : kept;
                default -> kept;
            };
        }
    }

    /** Reads "NAME=WHAT", or "WHAT" alone. */
    static Measure of(String typed, Function<String, Proposition> reader) {
        Matcher named = NAMED.matcher(typed.strip());
        String what = named.matches() ? named.group(2) : typed.strip();
        String name = named.matches() ? named.group(1) : String.join("_", Names.wordsIn(what));
        for (Span span : Span.values()) {
            Matcher rest = span.words.matcher(what);
            if (rest.matches()) {
                return of(name, what, span, rest.group(1), reader);
            }
        }
        throw new IllegalStateException("the last span matches anything");
    }

    private static Measure of(String name, String words, Span span, String what, Function<String, Proposition> reader) {
        boolean ofNumbers =
                span == Span.HIGHEST || span == Span.LOWEST || span == Span.AVERAGE || span == Span.AT_THE_END;
        ToDoubleFunction<Simulation> number = ofNumbers ? numberIn(what, reader) : null;
        if (number != null) {
            return new Measure(name, words, span, number, false);
        }
        Proposition sentence = reader.apply(what);
        boolean yesOrNo = span == Span.EVER || span == Span.ALWAYS || span == Span.AT_THE_END;
        return span == Span.TIMES
                ? new Measure(name, words, span, run -> trueOf(sentence, run).size(), false)
                : new Measure(name, words, span, run -> run.holds(sentence) ? 1 : 0, yesOrNo);
    }

    private static @Nullable ToDoubleFunction<Simulation> numberIn(String what, Function<String, Proposition> reader) {
        Matcher count = COUNT.matcher(what);
        if (count.matches()) {
            Proposition those = those(count.group(1), reader);
            return run -> trueOf(those, run).size();
        }
        Matcher trait = TRAIT.matcher(what);
        if (!trait.matches()) {
            return null;
        }
        String how = trait.group(1) == null ? "mean" : trait.group(1).toLowerCase(Locale.ROOT);
        String word = trait.group(2).toLowerCase(Locale.ROOT);
        String predicate = word.equals("mass") ? Predicates.MASS : Predicates.respell(word);
        if (Predicates.isKnown(predicate) && !Predicates.sortOf(predicate).isNumeric()) {
            throw new BadInput(
                    predicate + " is not a number", "Measure a sentence instead, which counts as 1 when it is true.");
        }
        // Reading this refuses a predicate that nothing has.
        Proposition unused = reader.apply("the " + predicate + " of the world is at least 0");
        Proposition those = those(trait.group(3), reader);
        return run -> gather(how, trueOf(those, run).stream().mapToDouble(each -> each.number(predicate)));
    }

    /** "goblins", or "goblins that are next to a fox". */
    private static Proposition those(String who, Function<String, Proposition> reader) {
        String sentence = who.replaceFirst("(?i)\\s+(that|who|which)\\s+", " ");
        return reader.apply(sentence.equals(who) ? who + " exists" : sentence);
    }

    private static double gather(String how, DoubleStream numbers) {
        OptionalDouble result =
                switch (how) {
                    case "total" -> OptionalDouble.of(numbers.sum());
                    case "least" -> numbers.min();
                    case "most" -> numbers.max();
                    default -> numbers.average();
                };
        return result.orElse(Double.NaN);
    }

    private static List<Entity> trueOf(Proposition sentence, Simulation run) {
        return sentence.trueOf(run.stage(), run.outcome());
    }
}
