package dev.motive.api;

import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;

/** How fast a world runs, by the wall clock, over whole ticks. */
@Internal
public record Throughput(long decisionsPerSecond, long decisions, int threads, Map<String, Long> rungs) {
    /** Runs the first so many ticks again and again, at least once. Starting afresh is not timed. */
    public static Throughput measure(Setting setting, long seed, int threads, int ticks, Duration duration) {
        Map<String, Long> rungs = new TreeMap<>();
        long decisions = 0;
        long nanos = 0;
        long began = System.nanoTime();
        do {
            Simulation simulation = setting.start(seed, threads);
            for (int tick = 0; tick < ticks; tick++) {
                long before = System.nanoTime();
                simulation.step();
                nanos += System.nanoTime() - before;
                decisions += simulation.countRungs(rungs);
            }
        } while (System.nanoTime() - began < duration.toNanos());
        return new Throughput(Math.round(decisions * 1e9 / Math.max(1, nanos)), decisions, threads, rungs);
    }
}
