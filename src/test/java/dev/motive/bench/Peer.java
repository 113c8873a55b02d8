package dev.motive.bench;

import dev.motive.api.Throughput;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;

/** Another library that chooses among the plain ladder's rungs, on one thread. */
interface Peer {
    /** Returns what has every agent perceive and decide, once. Setting up is not timed. */
    Runnable deciderOf(PeerWorld world);

    /** As {@link Throughput#measure}. */
    default Throughput measure(Workload workload, int ticks, Duration duration) {
        Map<String, Long> rungs = new TreeMap<>();
        long decisions = 0;
        long nanos = 0;
        long began = System.nanoTime();
        do {
            PeerWorld world = new PeerWorld(workload);
            Runnable decider = deciderOf(world);
            for (int tick = 0; tick < ticks; tick++) {
                long before = System.nanoTime();
                decider.run();
                world.commit();
                nanos += System.nanoTime() - before;
                decisions += workload.agents();
                world.countRungs(rungs);
            }
        } while (System.nanoTime() - began < duration.toNanos());
        return new Throughput(Math.round(decisions * 1e9 / nanos), decisions, 1, rungs);
    }
}
