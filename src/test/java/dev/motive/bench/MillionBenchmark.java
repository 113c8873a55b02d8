package dev.motive.bench;

import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.api.Throughput;
import java.time.Duration;
import java.util.Locale;

/** The plain ladder on two threads, from a thousand agents to a million, in the 4 GB that bin/benchmark gives it. */
public final class MillionBenchmark {
    private static final int TICKS = 20;

    private MillionBenchmark() {}

    public static void main(String[] args) {
        Throughput.measure(Workload.of(10_000).underPlainLadder().load(), 0, 2, TICKS, Duration.ofSeconds(10));
        for (int agents = 1000; agents <= 1_000_000; agents *= 10) {
            Setting setting = Workload.of(agents).underPlainLadder().load();
            long rate = Throughput.measure(setting, 0, 2, TICKS, Duration.ofSeconds(3))
                    .decisionsPerSecond();
            Simulation run = setting.start(0, 2);
            run.step();
            long heap = Benchmark.liveHeap();
            System.out.printf(
                    Locale.ROOT,
                    "%,9d agents: %,9d decisions a second, %,5d MB live%n",
                    run.outcome().decisions().size(),
                    rate,
                    heap / 1_000_000);
        }
    }
}
