package dev.motive.server;

import dev.motive.history.Input;
import dev.motive.server.Chronicle.Beat;
import dev.motive.server.Chronicle.Happening;
import dev.motive.world.NaturalOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A stretch of a run, as a lane of rungs for each character.
 *
 * @param more how many characters have no lane
 * @param partial some ticks are still to be replayed
 */
record Timeline(int from, int to, List<Mark> inputs, List<Lane> lanes, int more, boolean partial) {
    private static final int MOST_LANES = 60;
    private static final int MOST_MARKS_A_TICK = 8;
    private static final int FEWEST_TICKS = 6;

    /** In a crowd it shows fewer ticks, so as to answer as quickly. */
    private static final int MOST_DECISIONS = Chronicle.MOST_DECISIONS / 10;

    record Mark(int tick, String kind, String text) {}

    record Span(int from, int to, String rung) {}

    record Lane(String id, List<Span> spans, List<Mark> events) {
        void extend(int tick, String rung) {
            Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
            if (last != null && last.to == tick - 1 && last.rung.equals(rung)) {
                spans.set(spans.size() - 1, new Span(last.from, tick, rung));
            } else if (!rung.isEmpty()) {
                spans.add(new Span(tick, tick, rung));
            }
        }
    }

    /** The stretch moves on half its width at a time, so that it keeps still under the pointer. */
    static Timeline of(Run run, int wanted, String followed) {
        int crowd = Math.max(1, run.history.now().outcome().decisions().size());
        int width = Math.max(FEWEST_TICKS, Math.min(Math.min(wanted, 1000), MOST_DECISIONS / crowd) / 6 * 6);
        int page = width / 2;
        int lastStart = Math.max(0, run.history.lastTick() / page * page - page);
        int from = Math.min(lastStart, Math.max(0, (run.shown().tick() - page / 2) / page * page));
        int to = from + width - 1;
        boolean whole = run.recall(IntStream.rangeClosed(from, Math.min(to, run.history.lastTick()))
                .filter(tick -> !run.chronicle.beats.containsKey(tick)));

        NavigableMap<Integer, Beat> beats = run.chronicle.beats.subMap(from, true, to, true);
        Set<String> ids = new HashSet<>();
        beats.values().forEach(beat -> ids.addAll(beat.ids()));
        Map<String, Lane> lanes = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(followed).filter(id -> ids.size() > MOST_LANES && ids.contains(id)),
                        ids.stream().sorted(NaturalOrder::compare).limit(MOST_LANES))
                .forEach(id -> lanes.putIfAbsent(id, new Lane(id, new ArrayList<>(), new ArrayList<>())));
        beats.forEach((tick, beat) -> fill(lanes, tick, beat));

        List<Mark> inputs = IntStream.rangeClosed(from, to + 1)
                .mapToObj(run.history::inputsAt)
                .flatMap(Timeline::marksOf)
                .toList();
        return new Timeline(from, to, inputs, List.copyOf(lanes.values()), ids.size() - lanes.size(), !whole);
    }

    /** Players may give hundreds of commands in a tick, and their marks lie on one another. */
    private static Stream<Mark> marksOf(List<Input> ofOneTick) {
        int firstShown = ofOneTick.size() - MOST_MARKS_A_TICK;
        return ofOneTick.stream()
                .filter(input -> input.isEdit() || (!input.isReport() && input.sequence() >= firstShown))
                .map(input -> new Mark(input.tick(), input.kind(), input.words()));
    }

    private static void fill(Map<String, Lane> lanes, int tick, Beat beat) {
        for (int at = 0; at < beat.ids().size(); at++) {
            Lane lane = lanes.get(beat.ids().get(at));
            if (lane != null) {
                lane.extend(tick, beat.rungs().get(at));
            }
        }
        for (Happening event : beat.events()) {
            for (String party : new String[] {event.actor(), event.target()}) {
                Lane lane = lanes.get(party);
                if (lane != null) {
                    String target = event.target() == null ? "" : " " + event.target();
                    lane.events.add(new Mark(tick, "event", event.actor() + " " + event.type() + target));
                }
            }
        }
    }
}
