package dev.motive.server;

import dev.motive.history.Input;
import dev.motive.language.prose.RichText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What has been typed into a run, with the answers, in the order of its ticks. */
public final class Transcript {
    public static final int MOST_SHOWN = 100;

    /**
     * A line and its answer; or, with nothing typed, the telling of a tick.
     *
     * @param from the tick that had ended when it began
     * @param to the tick that had ended when it was over
     * @param command the last that it tried, for asking why
     */
    public record Entry(
            int from,
            int to,
            String typed,
            RichText answer,
            boolean accepted,
            @Nullable Input command) {
        public Entry {
            answer = answer.merged();
        }

        Entry undoneTo(int tick) {
            return to <= tick ? this : new Entry(Math.min(from, tick), tick, typed, answer, accepted, null);
        }
    }

    record Line(int number, int tick, String typed, List<RichText.Span> answer, boolean accepted, boolean explicable) {}

    private final List<Entry> entries;

    Transcript(List<Entry> entries) {
        this.entries = new ArrayList<>(entries);
    }

    /** A recording keeps what was typed, and not the answers. */
    public static Entry unanswered(Input input) {
        return new Entry(input.tick() - 1, input.tick() - 1, input.words(), RichText.EMPTY, true, null);
    }

    void add(Entry entry) {
        entries.add(countUpTo(entry.to), entry);
    }

    /** The latest lines, as of a tick. */
    List<Line> upTo(int tick) {
        int count = countUpTo(tick);
        return IntStream.range(Math.max(0, count - MOST_SHOWN), count)
                .mapToObj(number -> {
                    Entry entry = entries.get(number);
                    return new Line(
                            number,
                            entry.from,
                            entry.typed,
                            entry.answer.spans(),
                            entry.accepted,
                            entry.command != null);
                })
                .toList();
    }

    private int countUpTo(int tick) {
        int count = entries.size();
        while (count > 0 && entries.get(count - 1).to > tick) {
            count--;
        }
        return count;
    }

    Optional<Input> commandOf(int number) {
        return entries.stream().skip(Math.max(0, number)).findFirst().map(Entry::command);
    }

    Transcript before(int tick) {
        return new Transcript(entries.stream()
                .filter(entry -> entry.from < tick && entry.to <= tick)
                .toList());
    }

    /** What was undone stays to be read, as it does in a terminal. */
    void undoTo(int tick) {
        entries.replaceAll(entry -> entry.undoneTo(tick));
    }
}
