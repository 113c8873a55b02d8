package dev.motive.cli;

import dev.motive.api.FileWatch;
import java.util.concurrent.locks.LockSupport;

/** Holds a run to so many ticks a second. */
final class Pace {
    private final long nanosEach;
    private long due = System.nanoTime();

    /** A rate of 0 is full speed. */
    Pace(double rate) {
        nanosEach = rate == 0 ? 0 : (long) (1e9 / rate);
    }

    /** Does something at least once, and again and again until the next tick is due. */
    void await(Runnable meanwhile) {
        meanwhile.run();
        if (nanosEach == 0) {
            return;
        }
        for (long left = due - System.nanoTime();
                left > 0 && !Thread.currentThread().isInterrupted();
                left = due - System.nanoTime()) {
            LockSupport.parkNanos(Math.min(left, FileWatch.INTERVAL.toNanos()));
            meanwhile.run();
        }
        // A slow tick is not made up for by a rush.
        due = Math.max(due + nanosEach, System.nanoTime());
    }
}
