package dev.motive.mind;

import dev.motive.world.Direction;

/**
 * An order of the four directions, which settles ties between paths.
 *
 * @param order two bits for each direction's number, the most preferred lowest
 * @param firsts likewise, the most preferred of each of the sixteen sets of directions
 */
record Preference(int order, int firsts) {
    private static final Preference[] BY_ORDER = new Preference[1 << 8];

    static {
        for (int order = 0; order < BY_ORDER.length; order++) {
            int firsts = 0;
            for (int ways = 1; ways < 16; ways++) {
                int place = 0;
                while (place < 3 && (ways >> (order >> 2 * place & 3) & 1) == 0) {
                    place++;
                }
                firsts |= (order >> 2 * place & 3) << 2 * ways;
            }
            BY_ORDER[order] = new Preference(order, firsts);
        }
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

    /** The most preferred of a set of directions, which has a bit for each. */
    int firstOf(int ways) {
        return firsts >>> 2 * ways & 3;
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
