package dev.motive.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some measures' means as the ticks go by. A run that has stopped keeps its last value. */
final class Curves {
    private final List<String> measures;
    private final double[] ticks;

    /** By variant, then by measure, then by tick. */
    private final Estimate.Sample[][][] samples;

    Curves(Findings findings, List<String> measures) {
        this.measures = measures;
        Experiment experiment = findings.experiment();
        int longest = IntStream.range(0, experiment.size())
                .map(run -> findings.result(run).length())
                .max()
                .orElse(0);
        int every = experiment.protocol.every();
        int stride = every * ((longest / every) / (Protocol.PLOTTED_TICKS + 1) + 1);
        ticks = IntStream.concat(
                        IntStream.iterate(0, tick -> tick < longest, tick -> tick + stride), IntStream.of(longest))
                .asDoubleStream()
                .toArray();
        samples = findings.variants().stream()
                .map(variant -> measures.stream()
                        .map(measure -> Stream.generate(() -> new Estimate.Sample(findings.isProportion(measure)))
                                .limit(ticks.length)
                                .toArray(Estimate.Sample[]::new))
                        .toArray(Estimate.Sample[][]::new))
                .toArray(Estimate.Sample[][][]::new);
        IntStream.range(0, experiment.size())
                .mapToObj(findings::result)
                .filter(result -> !result.failed())
                .forEach(result -> add(result, samples[experiment.variantOf(result.run())]));
    }

    private void add(Result result, Estimate.Sample[][] byMeasure) {
        double[] sampled = result.ticks();
        int sample = 0;
        for (int point = 0; point < ticks.length; point++) {
            while (sample + 1 < sampled.length && sampled[sample + 1] <= ticks[point]) {
                sample++;
            }
            for (int measure = 0; measure < measures.size(); measure++) {
                byMeasure[measure][point].add(result.at(measures.get(measure), sample));
            }
        }
    }

    double lastTick() {
        return Math.max(1, ticks[ticks.length - 1]);
    }

    List<Plot.Point> of(int variant, String measure) {
        List<Plot.Point> points = new ArrayList<>();
        for (int point = 0; point < ticks.length; point++) {
            Estimate estimate = samples[variant][measures.indexOf(measure)][point].estimate();
            if (estimate != null) {
                points.add(new Plot.Point(ticks[point], estimate, ""));
            }
        }
        return points;
    }
}
