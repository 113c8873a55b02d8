package dev.motive.sweep;

import dev.motive.input.BadInput;
import java.io.Serializable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How each variant is run and measured.
 *
 * @param until a sentence that ends a run early
 * @param measures the designer's own, as they were typed
 * @param every the ticks between samples, or 0 to measure a run only as it ends
 */
public record Protocol(
        List<Long> seeds, int ticks, @Nullable String until, List<String> measures, int every) implements Serializable {
    /** About as many samples of a run as a plot can show. */
    public static final int PLOTTED_TICKS = 100;

    static final int MOST_RUNS = 1_000_000;
    private static final int MOST_SAMPLES = 100_000;

    public Protocol {
        if (every > 0 && ticks / every > MOST_SAMPLES) {
            throw new BadInput(
                    "each run would have over " + MOST_SAMPLES + " rows", "Take every Nth tick, with --every N.");
        }
    }

    /** "1..20" or "3, 7, 100..110". */
    public static List<Long> seedsIn(String text) {
        List<Alternatives.Span> spans = Alternatives.in(text);
        BadInput unreadable = new BadInput("--seeds cannot be \"" + text + "\"", "Write, say, 1..20 or 3,7,9.");
        if (spans.size() != 1) {
            throw unreadable;
        }
        Set<Long> seeds = new LinkedHashSet<>();
        for (String seed : Alternatives.expand(spans.get(0).items(), MOST_RUNS)) {
            try {
                if (!seeds.add(Long.parseLong(seed))) {
                    throw new BadInput(
                            "the seed " + seed + " is given twice", "Its runs would count twice in each mean.");
                }
            } catch (NumberFormatException notWhole) {
                throw unreadable;
            }
        }
        return List.copyOf(seeds);
    }
}
