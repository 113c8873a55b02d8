package dev.motive.sweep;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What was measured of one run.
 *
 * @param run counts from 0, through each variant's seeds in turn
 * @param length the last tick that it finished
 * @param error why it failed, or ""
 * @param samples each measure at each tick that was sampled, the last being the run's end; NaN where it has no value
 */
public record Result(int run, int length, String error, Map<String, double[]> samples) implements Serializable {
    private static final double PRECISION = 1e6;

    static Result of(int run, int length, String error, List<Map<String, Double>> rows) {
        Map<String, double[]> samples = new TreeMap<>();
        for (int row = 0; row < rows.size(); row++) {
            for (var value : rows.get(row).entrySet()) {
                samples.computeIfAbsent(value.getKey(), column -> absent(column, rows.size()))[row] =
                        rounded(value.getValue());
            }
        }
        return new Result(run, length, error, samples);
    }

    private static double[] absent(String column, int rows) {
        double[] values = new double[rows];
        Arrays.fill(values, Columns.whenAbsent(column));
        return values;
    }

    /** So that the means are those of the rows as they are written. */
    private static double rounded(double value) {
        return Double.isFinite(value) ? Math.rint(value * PRECISION) / PRECISION : Double.NaN;
    }

    boolean failed() {
        return !error.isEmpty();
    }

    double[] ticks() {
        return samples.getOrDefault(Columns.TICKS, new double[0]);
    }

    double at(String column, int sample) {
        double[] values = samples.get(column);
        return values == null ? Columns.whenAbsent(column) : values[sample];
    }

    /** A run that failed has only its length. */
    double atEnd(String column) {
        return column.equals(Columns.TICKS) ? length : failed() ? Double.NaN : at(column, ticks().length - 1);
    }
}
