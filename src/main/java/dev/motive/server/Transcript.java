package dev.motive.server;

import dev.motive.history.Input;
import dev.motive.language.Reply;
import java.util.ArrayList;
import java.util.List;

/** What has been typed into a run, with the answers. */
final class Transcript {
    private static final int MOST_SHOWN = 100;

    /** It was typed once this tick had ended. */
    record Line(int number, int tick, String typed, String answer, boolean accepted) {}

    private final List<Line> lines = new ArrayList<>();

    /** A recording keeps what was typed, and not the answers. */
    static Transcript of(List<Input> inputs) {
        Transcript transcript = new Transcript();
        inputs.stream()
                .filter(input -> !input.isEdit())
                .forEach(input -> transcript.add(input.tick() - 1, input.text(), new Reply(true, "", null)));
        return transcript;
    }

    void add(int tick, String typed, Reply reply) {
        lines.add(new Line(lines.size(), tick, typed, reply.text(), reply.accepted()));
    }

    /** The latest lines, as of a tick. */
    List<Line> upTo(int tick) {
        List<Line> typed = lines.stream().filter(line -> line.tick <= tick).toList();
        return typed.subList(Math.max(0, typed.size() - MOST_SHOWN), typed.size());
    }

    Transcript before(int tick) {
        Transcript copy = new Transcript();
        lines.stream()
                .filter(line -> line.tick < tick)
                .forEach(line -> copy.add(line.tick, line.typed, new Reply(line.accepted, line.answer, null)));
        return copy;
    }
}
