package dev.motive.mind;

import java.util.stream.IntStream;
import dev.motive.world.Direction;

/**
 * An order of the four directions, which settles ties between paths.
 *
 * @param order two bits for each direction's number, the most preferred lowest
 * @param places four bits for each of the sixteen sets of directions: the places that they have in the order
 */
record Preference(int order, long places) {
    private static final Preference[] BY_ORDER =
            IntStream.range(0, 1 << 8).mapToObj(Preference::of).toArray(Preference[]::new);

    private static Preference of(int order) {
        long places = 0;
        for (int ways = 0; ways < 16; ways++) {
            for (int place = 0; place < 4; place++) {
                places |= (ways >> (order >> 2 * place & 3) & 1L) << 4 * ways + place;
            }
        }
        return new Preference(order, places);
    }

    /** Straight on, then right, left and back. */
    static Preference facing(Direction ahead) {
        int way = ahead.number();
        return BY_ORDER[way | (way + 1 & 3) << 2 | (way + 3 & 3) << 4 | (way ^ 2) << 6];
    }

    /** The number of the direction in this place, from 0 to 3. */
    int way(int place) {
        return order >> 2 * place & 3;
    }

    /** Given a bit for each of some directions, a bit for each one's place. */
    int placesOf(int ways) {
        return (int) (places >>> 4 * ways) & 15;
    }

    int firstOf(int ways) {
        return way(Integer.numberOfTrailingZeros(placesOf(ways)));
    }

    /** The highest score first, given one for each direction. Equals stay as they are. */
    Preference byFalling(int[] scores) {
        int sorted = 0;
        for (int place = 0; place < 4; place++) {
            int ahead = 0;
            for (int other = 0; other < 4; other++) {
                // The sign of the lead, where coming earlier is worth a half.
                ahead += 2 * (scores[way(place)] - scores[way(other)]) + (other - place >> 31) >>> 31;
            }
            sorted |= way(place) << 2 * ahead;
        }
        return BY_ORDER[sorted];
    }
}
