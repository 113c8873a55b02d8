package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Plans that look no further than the next step. */
final class Stroll {
    private Stroll() {}

    /** Steps that each take it further from a place ({@code sign} 1) or nearer to it (-1), for as long as any does. */
    static List<Direction> greedy(Mind mind, int place, int count, int sign) {
        Terrain terrain = mind.navigator().terrain;
        List<Direction> steps = new ArrayList<>(count);
        for (int at = mind.here; steps.size() < count; ) {
            Direction best = null;
            int bestGain = 0;
            for (int edge = 0; edge < terrain.edgeCount(at); edge++) {
                int next = terrain.step(at, terrain.way(edge));
                int gain = next == Cells.NOWHERE ? 0 : sign * (remoteness(next, place) - remoteness(at, place));
                if (gain > bestGain) {
                    best = terrain.way(edge);
                    bestGain = gain;
                }
            }
            if (best == null) {
                break;
            }
            steps.add(best);
            at = terrain.step(at, best);
        }
        return steps;
    }

    /** Chebyshev distance, with ties settled by steps. */
    private static int remoteness(int one, int other) {
        return Cells.distance(one, other) + Cells.steps(one, other);
    }

    /** Seeded steps among the allowed places. Unless it is aimless, it turns back only at a dead end. */
    static List<Direction> wander(Mind mind, int count, boolean aimless, IntPredicate allowed) {
        Terrain terrain = mind.navigator().terrain;
        List<Direction> steps = new ArrayList<>(count);
        Direction last = aimless ? null : mind.entity.facing();
        for (int at = mind.here; steps.size() < count; ) {
            int open = 0;
            for (int way = 0; way < terrain.edgeCount(at); way++) {
                int next = terrain.step(at, Direction.numbered(way));
                open |= next != Cells.NOWHERE && allowed.test(next) ? 1 << way : 0;
            }
            int onward = last == null ? open : open & ~(1 << last.opposite().number());
            int choices = onward == 0 ? open : onward;
            if (choices == 0) {
                break;
            }
            double roll = mind.stage.state.dice().roll(mind.tick(), mind.entity, "wander", steps.size());
            for (int skip = (int) (roll * Integer.bitCount(choices)); skip > 0; skip--) {
                choices &= choices - 1;
            }
            Direction chosen = Direction.numbered(Integer.numberOfTrailingZeros(choices));
            steps.add(chosen);
            at = mind.stage.state.exit(at, chosen);
            last = aimless ? null : chosen;
        }
        return steps;
    }

    static List<String> openWays(Mind mind) {
        Terrain terrain = mind.navigator().terrain;
        return Direction.ALL.stream()
                .filter(way -> terrain.step(mind.here, way) != Cells.NOWHERE)
                .map(Direction::word)
                .toList();
    }
}
