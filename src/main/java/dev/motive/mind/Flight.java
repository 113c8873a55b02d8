package dev.motive.mind;

import dev.motive.search.Flood;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Plans an escape: the longest run through places that the runner would reach before any threat could. A dead end is
 * a short run, and so is a dash between two threats.
 */
final class Flight {
    private static final ThreadLocal<Flood> DANGER = ThreadLocal.withInitial(Flood::new);
    private static final ThreadLocal<Flood> REFUGE = ThreadLocal.withInitial(Flood::new);

    private final Flood danger = DANGER.get();
    private final List<Belief> threats;
    private final Terrain terrain;
    private final int start;

    private Flight(Mind mind, List<Belief> threats) {
        this.threats = threats;
        terrain = new Terrain(mind.stage, mind.entity, mind).aheadFirst();
        start = mind.here;
    }

    static List<Direction> from(Mind mind, List<Belief> threats, int horizon) {
        return new Flight(mind, threats).plan(horizon);
    }

    private List<Direction> plan(int horizon) {
        danger.restart();
        threats.forEach(threat -> danger.addSource(threat.at));
        while (danger.depth() < horizon && danger.spread(terrain)) {
            // Beyond the horizon, the runner is first anyway.
        }
        if (!Cells.isCell(start)) {
            return wayOutOfRoom();
        }
        Direction[] safestFirst = {terrain.way(0), terrain.way(1), terrain.way(2), terrain.way(3)};
        Arrays.sort(safestFirst, Comparator.comparingInt(way -> -safety(terrain.step(start, way))));
        terrain.preferring(safestFirst);

        Flood.Graph safe = terrain.narrowed(this::getsThereFirst);
        Flood refuge = REFUGE.get();
        refuge.restart();
        refuge.addSource(start);
        while (refuge.depth() < horizon && refuge.spread(safe)) {
            // The last layer holds the ends of the longest runs.
        }
        if (refuge.depth() == 0) {
            return safety(terrain.step(start, safestFirst[0])) > 0 ? List.of(safestFirst[0]) : List.of();
        }
        int best = refuge.node(refuge.size() - 1);
        for (int last = refuge.size() - 1; refuge.distanceTo(refuge.node(last)) == refuge.depth(); last--) {
            best = safety(refuge.node(last)) >= safety(best) ? refuge.node(last) : best;
        }
        return terrain.ways(refuge.pathTo(best));
    }

    /** The exit that leads furthest from danger, and of those the one with the most ways on. */
    private List<Direction> wayOutOfRoom() {
        ToIntFunction<Direction> waysOn = way -> (int) Direction.ALL.stream()
                .filter(onward -> terrain.step(terrain.step(start, way), onward) != Cells.NOWHERE)
                .count();
        return Direction.ALL.stream()
                .filter(way -> safety(terrain.step(start, way)) >= Math.max(1, safety(start)))
                .max(Comparator.comparingInt((Direction way) -> safety(terrain.step(start, way)))
                        .thenComparingInt(waysOn))
                .map(List::of)
                .orElse(List.of());
    }

    /** The fewest steps in which a threat could get to a place. */
    private int safety(int place) {
        if (place == Cells.NOWHERE) {
            return -1;
        }
        int walked = danger.distanceTo(place);
        if (walked != Flood.UNREACHED) {
            return walked;
        }
        int least = Cells.FAR;
        for (Belief threat : threats) {
            least = Math.min(least, Cells.steps(threat.at, place));
        }
        return Math.max(danger.depth() + 1, least);
    }

    private boolean getsThereFirst(int place, int steps) {
        int walked = danger.distanceTo(place);
        return walked == Flood.UNREACHED || steps < walked;
    }
}
