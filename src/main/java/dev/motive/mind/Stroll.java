package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Direction;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Plans that look no further than the next step. */
final class Stroll {
    private static final int EDGE_BITS = 4;
    private static final int LAST_EDGE = (1 << EDGE_BITS) - 1;

    private Stroll() {}

    /** Steps that each take it further from a place ({@code sign} 1) or nearer to it (-1), for as long as any does. */
    static Path greedy(Mind mind, int place, int count, int sign) {
        Terrain terrain = Terrain.knownTo(mind);
        byte[] steps = new byte[count];
        int taken = 0;
        for (int at = mind.here; taken < count; taken++) {
            int open = terrain.waysFrom(at);
            int now = remoteness(at, place);
            // A way's merit is its gain and, in the bits below that, how early its edge is. So one max, with no
            // branch, finds the first of the best.
            int best = 0;
            for (int edge = 0; edge < terrain.edgeCount(at); edge++) {
                Direction way = terrain.way(edge);
                if (way.isAmong(open)) {
                    int gain = sign * (remoteness(beyond(mind, at, way), place) - now);
                    best = Math.max(best, (gain << EDGE_BITS) | (LAST_EDGE - edge));
                }
            }
            int bestGain = best >> EDGE_BITS;
            if (bestGain == 0) {
                break;
            }
            Direction chosen = terrain.way(LAST_EDGE - (best & LAST_EDGE));
            steps[taken] = (byte) chosen.number();
            at = beyond(mind, at, chosen);
        }
        return Path.of(steps, taken);
    }

    private static int beyond(Mind mind, int place, Direction openWay) {
        return Cells.isCell(place) ? Cells.beside(place, openWay) : mind.stage.state.exit(place, openWay);
    }

    /** Chebyshev distance, with ties settled by steps. */
    private static int remoteness(int one, int other) {
        return Cells.distance(one, other) + Cells.steps(one, other);
    }

    /** Seeded steps among the allowed places, or any. Unless it is aimless, it turns back only at a dead end. */
    static Path wander(Mind mind, int count, boolean aimless, @Nullable IntPredicate allowed) {
        Terrain terrain = Terrain.knownTo(mind);
        byte[] steps = new byte[count];
        int taken = 0;
        Direction last = aimless ? null : mind.entity.facing();
        for (int at = mind.here; taken < count; taken++) {
            int open = allowed == null ? terrain.waysFrom(at) : leadingTo(allowed, mind, at, terrain.waysFrom(at));
            int onward = last == null ? open : open & ~(1 << last.opposite().number());
            int choices = onward == 0 ? open : onward;
            if (choices == 0) {
                break;
            }
            double roll = mind.stage.state.dice().roll(mind.tick(), mind.entity, "wander", taken);
            for (int skip = (int) (roll * Integer.bitCount(choices)); skip > 0; skip--) {
                choices &= choices - 1;
            }
            Direction chosen = Direction.firstAmong(choices);
            steps[taken] = (byte) chosen.number();
            at = beyond(mind, at, chosen);
            last = aimless ? null : chosen;
        }
        return Path.of(steps, taken);
    }

    /** Those of some open ways out of a place that lead to an allowed one. */
    private static int leadingTo(IntPredicate allowed, Mind mind, int place, int ways) {
        int kept = 0;
        for (int rest = ways; rest != 0; rest &= rest - 1) {
            kept |= allowed.test(beyond(mind, place, Direction.firstAmong(rest))) ? Integer.lowestOneBit(rest) : 0;
        }
        return kept;
    }

    static List<String> openWays(Mind mind) {
        int open = Terrain.knownTo(mind).waysFrom(mind.here);
        return Direction.ALL.stream()
                .filter(way -> way.isAmong(open))
                .map(Direction::word)
                .toList();
    }
}
