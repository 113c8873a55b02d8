package dev.motive.mind;

import dev.motive.world.Direction;
import java.util.stream.IntStream;

/**
 * An order of the four directions, which settles ties between paths. A set of directions has a bit for each, by
 * {@link Direction#number}.
 *
 * @param order two bits for each direction's number, the most preferred lowest
 * @param places for each of the sixteen sets, four bits: the places that its members have in the order
 */
record Preference(int order, long places) {
    private static final Preference[] BY_ORDER =
            IntStream.range(0, 1 << 8).mapToObj(Preference::of).toArray(Preference[]::new);

    private static Preference of(int order) {
        long places = 0;
        for (int ways = 0; ways < 16; ways++) {
            for (int place = 0; place < 4; place++) {
                long isMember = (ways >> wayIn(order, place)) & 1;
                places |= isMember << (4 * ways + place);
            }
        }
        return new Preference(order, places);
    }

    private static int wayIn(int order, int place) {
        return (order >> (2 * place)) & 3;
    }

    /** Straight on, then right, left and back. */
    static Preference facing(Direction direction) {
        int ahead = direction.number();
        return BY_ORDER[ahead | ((ahead + 1) & 3) << 2 | ((ahead + 3) & 3) << 4 | ((ahead + 2) & 3) << 6];
    }

    /** The number of the direction in this place, from 0 to 3. */
    int way(int place) {
        return wayIn(order, place);
    }

    int placesOf(int ways) {
        return (int) (places >>> (4 * ways)) & 15;
    }

    int firstOf(int ways) {
        return way(Integer.numberOfTrailingZeros(placesOf(ways)));
    }

    /** The highest score first, given one for each direction. Equals stay as they are. */
    Preference byFalling(int[] scores) {
        int sorted = 0;
        for (int place = 0; place < 4; place++) {
            int better = 0;
            for (int other = 0; other < 4; other++) {
                int lead = 4 * (scores[way(place)] - scores[way(other)]) + other - place;
                better += lead >>> 31;
            }
            sorted |= way(place) << (2 * better);
        }
        return BY_ORDER[sorted];
    }
}
