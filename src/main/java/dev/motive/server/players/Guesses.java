package dev.motive.server.players;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Slows the guessing of a password, over any number of connections. */
final class Guesses {
    private static final int MOST_A_MINUTE = 6;
    private static final long MINUTE = TimeUnit.MINUTES.toNanos(1);

    private final Map<String, Integer> counts = new HashMap<>();
    private long countedFrom = System.nanoTime();

    /** Counts one, and says whether it may be tried. */
    boolean allow(String guesser) {
        if (System.nanoTime() - countedFrom > MINUTE) {
            counts.clear();
            countedFrom = System.nanoTime();
        }
        return counts.merge(guesser, 1, Integer::sum) <= MOST_A_MINUTE;
    }

    void forget(String guesser) {
        counts.remove(guesser);
    }
}
