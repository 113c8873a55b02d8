package dev.motive.mind;

import dev.motive.world.Direction;
import java.util.stream.IntStream;

/**
 * An order of the four directions, which settles ties between paths. A direction's position in it is from 0, the most
 * preferred, to 3. Searches ask at every cell, so each answer is looked up in a number.
 *
 * <p>Facing east, the order is east, south, north, west. The set of north and east then has positions 2 and 0, which
 * is {@code 0b0101}, and the lowest of those bits gives the way to try first.
 *
 * @param order two bits for each position, the first lowest: the {@linkplain Direction#number number} of its direction
 * @param positions four bits for each of the sixteen sets of directions: the positions of its members
 */
record Preference(int order, long positions) {
    /** Few of these 256 are real orders, but none need then be made during a tick. */
    private static final Preference[] BY_ORDER =
            IntStream.range(0, 1 << 8).mapToObj(Preference::of).toArray(Preference[]::new);

    private static Preference of(int order) {
        long positions = 0;
        for (int ways = 0; ways < 16; ways++) {
            for (int position = 0; position < 4; position++) {
                long isMember = (ways >> wayIn(order, position)) & 1;
                positions |= isMember << (4 * ways + position);
            }
        }
        return new Preference(order, positions);
    }

    private static int wayIn(int order, int position) {
        return (order >> (2 * position)) & 0b11;
    }

    /** Straight on, then right, left and back. */
    static Preference facing(Direction direction) {
        int ahead = direction.number();
        int right = (ahead + 1) & 0b11;
        int back = (ahead + 2) & 0b11;
        int left = (ahead + 3) & 0b11;
        return BY_ORDER[ahead | right << 2 | left << 4 | back << 6];
    }

    /** The number of the direction in a position. */
    int way(int position) {
        return wayIn(order, position);
    }

    /** A bit for the position of each of a set of directions. */
    int positionsOf(int ways) {
        return (int) (positions >>> (4 * ways)) & 0b1111;
    }

    /** The number of the most preferred of a set, which must not be empty. */
    int firstOf(int ways) {
        return way(Integer.numberOfTrailingZeros(positionsOf(ways)));
    }

    /**
     * The highest score first, given one for each direction. Equals stay as they are. To sort without a branch, each
     * direction's new position is the count of those that beat it.
     */
    Preference byFalling(int[] scores) {
        int sorted = 0;
        for (int position = 0; position < 4; position++) {
            int beatenBy = 0;
            for (int other = 0; other < 4; other++) {
                // Negative if the other scores more, or scores the same and is earlier. The shift counts that sign.
                int margin = 4 * (scores[way(position)] - scores[way(other)]) + (other - position);
                beatenBy += margin >>> 31;
            }
            sorted |= way(position) << (2 * beatenBy);
        }
        return BY_ORDER[sorted];
    }
}
