package dev.motive.server;

import dev.motive.server.Chronicle.Census;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A whole run, for plotting.
 *
 * @param rungs each one's percentage of the decisions, over the last few points
 * @param partial some ticks are still to be replayed
 */
record Trends(List<Integer> ticks, Map<String, double[]> populations, Map<String, double[]> rungs, boolean partial) {
    /** Among a handful of characters, one tick's mix is all spikes. */
    private static final int POINTS_AVERAGED = 10;

    static Trends of(Run run) {
        Chronicle chronicle = run.chronicle;
        int stride = chronicle.stride();
        boolean whole = run.recall(IntStream.rangeClosed(0, run.history.lastTick() / stride)
                .map(point -> point * stride)
                .filter(tick -> !chronicle.censuses.containsKey(tick)));
        Collection<Census> censuses = chronicle.censuses.values();
        return new Trends(
                List.copyOf(chronicle.censuses.keySet()),
                seriesOf(censuses, Census::populations),
                shares(seriesOf(censuses, Census::rungs), censuses.size()),
                !whole);
    }

    private static Map<String, double[]> seriesOf(
            Collection<Census> censuses, Function<Census, Map<String, ? extends Number>> counts) {
        Map<String, double[]> series = new TreeMap<>();
        int point = 0;
        for (Census census : censuses) {
            for (var count : counts.apply(census).entrySet()) {
                series.computeIfAbsent(count.getKey(), name -> new double[censuses.size()])[point] =
                        count.getValue().doubleValue();
            }
            point++;
        }
        return series;
    }

    private static Map<String, double[]> shares(Map<String, double[]> counts, int points) {
        Map<String, double[]> shares = new TreeMap<>();
        counts.keySet().forEach(rung -> shares.put(rung, new double[points]));
        for (int point = 0; point < points; point++) {
            int at = point;
            double all = counts.values().stream()
                    .mapToDouble(each -> lately(each, at))
                    .sum();
            counts.forEach((rung, each) -> Objects.requireNonNull(shares.get(rung))[at] =
                    all == 0 ? 0 : Math.rint(1000 * lately(each, at) / all) / 10);
        }
        return shares;
    }

    private static double lately(double[] counts, int point) {
        return Arrays.stream(counts, Math.max(0, point + 1 - POINTS_AVERAGED), point + 1)
                .sum();
    }
}
