package dev.motive.mind;

import dev.motive.world.WorldState;
import org.jspecify.annotations.Nullable;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Plans that look no further than the next step. */
final class Stroll {
    private Stroll() {}

    /** Steps that each take it further from a place ({@code sign} 1) or nearer to it (-1), for as long as any does. */
    static Path greedy(Mind mind, int place, int count, int sign) {
        Terrain terrain = Terrain.knownTo(mind);
        byte[] steps = new byte[count];
        int taken = 0;
        for (int at = mind.here; taken < count; taken++) {
            int best = at;
            int furthest = sign * remoteness(at, place);
            for (int edge = 0; edge < terrain.edgeCount(at); edge++) {
                int next = terrain.step(at, terrain.way(edge));
                if (next != Cells.NOWHERE && sign * remoteness(next, place) > furthest) {
                    best = next;
                    furthest = sign * remoteness(next, place);
                    steps[taken] = (byte) terrain.way(edge).number();
                }
            }
            if (best == at) {
                break;
            }
            at = best;
        }
        return Path.of(steps, taken);
    }

    /** Chebyshev distance, with ties settled by steps. */
    private static int remoteness(int one, int other) {
        return Cells.distance(one, other) + Cells.steps(one, other);
    }

    /** Seeded steps among the allowed places, or any. Unless it is aimless, it turns back only at a dead end. */
    static Path wander(Mind mind, int count, boolean aimless, @Nullable IntPredicate allowed) {
        Terrain terrain = Terrain.knownTo(mind);
        WorldState state = mind.stage.state;
        byte[] steps = new byte[count];
        int taken = 0;
        Direction last = aimless ? null : mind.entity.facing();
        for (int at = mind.here; taken < count; taken++) {
            int open = terrain.waysFrom(at);
            for (int rest = allowed == null ? 0 : open; allowed != null && rest != 0; rest &= rest - 1) {
                open &= allowed.test(state.exit(at, lowestOf(rest))) ? -1 : ~Integer.lowestOneBit(rest);
            }
            int onward = last == null ? open : open & ~(1 << last.opposite().number());
            int choices = onward == 0 ? open : onward;
            if (choices == 0) {
                break;
            }
            double roll = state.dice().roll(mind.tick(), mind.entity, "wander", taken);
            for (int skip = (int) (roll * Integer.bitCount(choices)); skip > 0; skip--) {
                choices &= choices - 1;
            }
            Direction chosen = lowestOf(choices);
            steps[taken] = (byte) chosen.number();
            at = state.exit(at, chosen);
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
