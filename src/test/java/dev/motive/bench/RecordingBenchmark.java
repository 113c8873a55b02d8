package dev.motive.bench;

import dev.motive.api.History;
import dev.motive.api.Motive;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.input.TextFile;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Measures recording and rewinding or, given "edits", editing; in processor time. */
public final class RecordingBenchmark {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final int ROUNDS = 2;
    private static final int EDITS = 500;

    private RecordingBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (List.of(args).contains("edits")) {
            edit("guard-post");
        } else {
            recordAll();
        }
    }

    private static void recordAll() throws IOException {
        Path file = Files.createTempFile("benchmark", ".motive");
        try {
            for (String world : List.of("town-square", "guard-post")) {
                record(world, Motive.world(world).load(), 100_000, 200, file);
            }
            record("10,000 agents", Workload.of(10_000).underShippedRules().load(), 120, 10, file);
        } finally {
            Files.delete(file);
        }
    }

    private static void record(String name, Setting setting, int ticks, int seeks, Path file) throws IOException {
        double plain = Double.MAX_VALUE;
        double recorded = Double.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            Simulation simulation = setting.start(0, 1);
            plain = Math.min(plain, millis(() -> repeat(ticks, simulation::step)));
            History history = setting.history(0, 1);
            // Closing ends the recorder's thread, whose time could then not be read.
            double running = millis(() -> {
                history.record(file, true);
                repeat(ticks, history::step);
            });
            recorded = Math.min(recorded, running + ownMillis(history::close));
        }
        double reading = ownMillis(() -> Motive.world(file.toString()).recorded());
        History opened = Motive.world(file.toString()).trust().history(0, 1);
        double[] times = new Random(1)
                .ints(seeks, 0, ticks + 1)
                .mapToDouble(tick -> ownMillis(() -> opened.at(tick).frame()))
                .sorted()
                .toArray();
        System.out.printf(
                "%s, %,d ticks: %.0f ms, %+.0f%% recorded; %,d KB, read in %.0f ms; a tick in %.0f ms, at worst %.0f%n",
                name,
                ticks,
                plain,
                100 * (recorded / plain - 1),
                Files.size(file) >> 10,
                reading,
                times[seeks / 2],
                times[seeks - 1]);
    }

    private static void edit(String world) {
        History history = Motive.world(world).history(0, 1);
        TextFile ladder = history.editionAt(0).ruleFiles().stream()
                .filter(file -> file.name().endsWith("ladder.drl"))
                .findFirst()
                .orElseThrow();
        double[] times = new double[EDITS];
        for (int nth = 0; nth < EDITS; nth++) {
            TextFile edited = new TextFile(ladder.name(), ladder.text().replace("wandering", "wandering " + nth));
            times[nth] = ownMillis(() -> history.edit(history.now().setting().edited(List.of(edited))));
            repeat(30, history::step);
            if (nth == 99 || nth == EDITS - 1) {
                System.out.printf(
                        "after %d edits: %.1f MB of heap, %,d classes%n",
                        nth + 1,
                        Benchmark.liveHeap() / 1e6,
                        ManagementFactory.getClassLoadingMXBean().getLoadedClassCount());
            }
        }
        Arrays.sort(times);
        System.out.printf("%s: an edit in %.0f ms, at worst %.0f%n", world, times[EDITS / 2], times[EDITS - 1]);
    }

    private static void repeat(int times, Runnable work) {
        IntStream.range(0, times).forEach(any -> work.run());
    }

    private static double ownMillis(Runnable work) {
        long before = THREADS.getCurrentThreadCpuTime();
        work.run();
        return (THREADS.getCurrentThreadCpuTime() - before) / 1e6;
    }

    /** Of every Java thread. */
    private static double millis(Runnable work) {
        long before = allNanos();
        work.run();
        return (allNanos() - before) / 1e6;
    }

    private static long allNanos() {
        return Arrays.stream(THREADS.getAllThreadIds())
                .map(id -> Math.max(0, THREADS.getThreadCpuTime(id)))
                .sum();
    }
}
