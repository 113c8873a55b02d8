package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Direction;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Plans that look no further than the next step. */
final class Stroll {
    private Stroll() {}

    /** Steps that each take it further from a place ({@code sign} 1) or nearer to it (-1), for as long as any does. */
    static Path greedy(Mind mind, int place, int count, int sign) {
        Terrain terrain = Terrain.knownTo(mind);
        byte[] steps = new byte[count];
        int taken = 0;
        for (int at = mind.here; taken < count; taken++) {
            int open = terrain.waysFrom(at);
            int now = remoteness(at, place);
            // The gain, and below that the edge, so that the greatest is the first of the best.
            int best = 0;
            for (int edge = 0; edge < terrain.edgeCount(at); edge++) {
                Direction way = terrain.way(edge);
                if ((open >> way.number() & 1) != 0) {
                    int gain = sign * (remoteness(beyond(mind, at, way), place) - now);
                    best = Math.max(best, (gain << 4) | (15 - edge));
                }
            }
            if (best >> 4 == 0) {
                break;
            }
            Direction chosen = terrain.way(15 - (best & 15));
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
            int open = terrain.waysFrom(at);
            for (int rest = allowed == null ? 0 : open; allowed != null && rest != 0; rest &= rest - 1) {
                open &= allowed.test(beyond(mind, at, lowestOf(rest))) ? -1 : ~Integer.lowestOneBit(rest);
            }
            int onward = last == null ? open : open & ~(1 << last.opposite().number());
            int choices = onward == 0 ? open : onward;
            if (choices == 0) {
                break;
            }
            double roll = mind.stage.state.dice().roll(mind.tick(), mind.entity, "wander", taken);
            for (int skip = (int) (roll * Integer.bitCount(choices)); skip > 0; skip--) {
                choices &= choices - 1;
            }
            Direction chosen = lowestOf(choices);
            steps[taken] = (byte) chosen.number();
            at = beyond(mind, at, chosen);
            last = aimless ? null : chosen;
        }
        return Path.of(steps, taken);
    }

    private static Direction lowestOf(int ways) {
        return Direction.numbered(Integer.numberOfTrailingZeros(ways));
    }

    static List<String> openWays(Mind mind) {
        int open = Terrain.knownTo(mind).waysFrom(mind.here);
        return Direction.ALL.stream()
                .filter(way -> (open >> way.number() & 1) != 0)
                .map(Direction::word)
                .toList();
    }
}
