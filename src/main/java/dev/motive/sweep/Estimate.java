package dev.motive.sweep;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.descriptive.moment.Mean;
import org.hipparchus.stat.descriptive.moment.Variance;
import org.jspecify.annotations.Nullable;

/**
 * A mean, and its 95% confidence interval. One run gives no interval.
 *
 * @param runs those that had a value
 */
public record Estimate(
        long runs,
        double mean,
        @Nullable Double low,
        @Nullable Double high) {
    private static final double UPPER_TAIL = 0.975;
    private static final double Z = 1.959963984540054;
    private static final double NOTHING = 1e-9;
    private static final Map<Long, Double> T = new ConcurrentHashMap<>();

    /** Takes values one at a time. */
    static final class Sample {
        private final Mean mean = new Mean();
        private final Variance variance = new Variance();
        private boolean allYesOrNo;

        Sample(boolean isProportion) {
            allYesOrNo = isProportion;
        }

        void add(double value) {
            if (!Double.isNaN(value)) {
                mean.increment(value);
                variance.increment(value);
                allYesOrNo &= value == 0 || value == 1;
            }
        }

        /** Null if there were no values. */
        @Nullable
        Estimate estimate() {
            long runs = mean.getN();
            if (runs < 2) {
                return runs == 0 ? null : new Estimate(runs, mean.getResult(), null, null);
            }
            return allYesOrNo ? wilson(runs, mean.getResult()) : student(runs, mean.getResult(), variance.getResult());
        }
    }

    private static Estimate student(long runs, double mean, double variance) {
        double t = T.computeIfAbsent(runs, n -> new TDistribution(n - 1.0).inverseCumulativeProbability(UPPER_TAIL));
        double margin = t * Math.sqrt(variance / (double) runs);
        return new Estimate(runs, mean, mean - margin, mean + margin);
    }

    /** Student's interval would make twenty noes out of twenty a certainty. */
    private static Estimate wilson(long runs, double share) {
        double weight = Z * Z / (double) runs;
        double centre = (share + weight / 2) / (1 + weight);
        double margin = Math.sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight);
        return new Estimate(runs, share, Math.max(0, centre - margin), Math.min(1, centre + margin));
    }

    double least() {
        return low == null ? mean : low;
    }

    double most() {
        return high == null ? mean : high;
    }

    /** The decimal places that reach the second digit of the widest of some intervals. */
    static int placesFor(Stream<Estimate> compared) {
        double margin = compared.mapToDouble(each -> (each.most() - each.least()) / 2)
                .max()
                .orElse(0);
        return margin < NOTHING ? 3 : Math.max(0, Math.min(6, 1 - (int) Math.floor(Math.log10(margin))));
    }

    private boolean isExact() {
        return most() - least() < NOTHING;
    }

    String mean(int places) {
        return isExact() ? Table.plain(Double.parseDouble(show(mean, places))) : show(mean, places);
    }

    /** "[0.31, 0.52]", unless the runs did not differ; and how many there were, if not all. */
    String interval(int places, long ofRuns) {
        String range = isExact() ? "" : "[" + show(least(), places) + ", " + show(most(), places) + "]";
        return (range + (runs < ofRuns ? " n=" + runs : "")).strip();
    }

    private static String show(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }
}
