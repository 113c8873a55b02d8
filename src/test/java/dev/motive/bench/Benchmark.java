package dev.motive.bench;

import dev.motive.api.Setting;
import dev.motive.api.Throughput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs Motive beside its peer on one workload, taking turns, so that both meet the same machine. See bin/benchmark. */
public final class Benchmark {
    private static final int TICKS = 20;
    private static final int WARM_UP_ROUNDS = 2;
    private static final int ROUNDS = 5;
    private static final Duration TURN = Duration.ofSeconds(2);

    private Benchmark() {}

    public static void main(String[] sizes) {
        for (String size : sizes.length == 0 ? new String[] {"1000", "10000", "100000"} : sizes) {
            compare(Workload.of(Integer.parseInt(size)));
        }
        System.exit(0); // Evrete's pool would keep the JVM alive.
    }

    private static void compare(Workload workload) {
        Setting plain = workload.underPlainLadder().load();
        Setting shipped = workload.underShippedRules().load();
        int batch = bestBatchForEvrete(workload);
        EvretePeer evrete = new EvretePeer(batch, false);
        Map<String, Supplier<Throughput>> entrants = new LinkedHashMap<>();
        entrants.put("Evrete, batches of " + batch + ", 1 thread", () -> evrete.measure(workload, TICKS, TURN));
        EvretePeer untuned = new EvretePeer(100, true);
        entrants.put("Evrete, as it comes, batches of 100", () -> untuned.measure(workload, TICKS, TURN));
        entrants.put("Motive, plain ladder, 1 thread", () -> Throughput.measure(plain, 0, 1, TICKS, TURN));
        entrants.put("Motive, plain ladder, 2 threads", () -> Throughput.measure(plain, 0, 2, TICKS, TURN));
        entrants.put("Motive, all board rules, 2 threads", () -> Throughput.measure(shipped, 0, 2, TICKS, TURN));

        Map<String, List<Throughput>> results = new LinkedHashMap<>();
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (var entrant : entrants.entrySet()) {
                Throughput result = entrant.getValue().get();
                if (round >= 0) {
                    results.computeIfAbsent(entrant.getKey(), name -> new ArrayList<>())
                            .add(result);
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%n%,d agents: median decisions a second, and ratio to Evrete (least to most)%n",
                workload.agents());
        List<Throughput> peer = results.values().iterator().next();
        results.forEach((name, rounds) -> report(name, rounds, peer));
    }

    private static int bestBatchForEvrete(Workload workload) {
        new EvretePeer(100, false).measure(workload, TICKS, TURN);
        return Stream.of(25, 100, 400)
                .map(batch -> Map.entry(batch, new EvretePeer(batch, false).measure(workload, TICKS, TURN)))
                .max(Comparator.comparingLong(trial -> trial.getValue().decisionsPerSecond()))
                .orElseThrow()
                .getKey();
    }

    private static void report(String name, List<Throughput> rounds, List<Throughput> peer) {
        long[] rates = rounds.stream()
                .mapToLong(Throughput::decisionsPerSecond)
                .sorted()
                .toArray();
        double[] ratios = new double[ROUNDS];
        Arrays.setAll(
                ratios,
                round -> (double) rounds.get(round).decisionsPerSecond()
                        / peer.get(round).decisionsPerSecond());
        Arrays.sort(ratios);
        Throughput last = rounds.get(ROUNDS - 1);
        String mix = last.rungs().entrySet().stream()
                .map(rung -> rung.getKey() + " " + Math.round(100.0 * rung.getValue() / last.decisions()) + "%")
                .collect(Collectors.joining(", "));
        System.out.printf(
                Locale.ROOT,
                "  %-36s %,10d  %.2f (%.2f to %.2f)  %s%n",
                name,
                rates[ROUNDS / 2],
                ratios[ROUNDS / 2],
                ratios[0],
                ratios[ROUNDS - 1],
                mix);
    }
}
