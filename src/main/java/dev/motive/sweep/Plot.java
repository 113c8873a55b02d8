package dev.motive.sweep;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Draws means and their intervals, as SVG. */
final class Plot {
    /** More than this many only muddy one another. */
    static final int MOST_BANDS = 5;

    private static final int WIDTH = 340;
    private static final int HEIGHT = 190;
    private static final int LEFT = 42;
    private static final int RIGHT = WIDTH - 14;
    private static final int TOP = 10;
    private static final int BOTTOM = HEIGHT - 38;
    private static final int MOST_MARKS = 5;
    private static final int LETTERS_ACROSS = 46;

    record Point(double x, Estimate estimate, String hint) {}

    record Series(String colour, List<Point> points) {}

    private final StringBuilder svg = new StringBuilder();
    private final double left;
    private final double right;
    private final double low;
    private final double high;

    /** Its scale starts at 0, unless a value is lower. */
    private Plot(List<Series> series, double left, double right, boolean isShare) {
        this.left = left;
        this.right = right;
        List<Estimate> all = series.stream()
                .flatMap(each -> each.points.stream())
                .map(Point::estimate)
                .toList();
        boolean signed = all.stream().anyMatch(estimate -> estimate.mean() < 0);
        double least = signed ? all.stream().mapToDouble(Estimate::least).min().orElse(0) : 0;
        double most = Math.max(0, all.stream().mapToDouble(Estimate::most).max().orElse(0));
        List<BigDecimal> marks = marks(least, most == least ? most + 1 : isShare ? Math.min(1, most) : most);
        low = marks.get(0).doubleValue();
        high = marks.get(marks.size() - 1).doubleValue();
        for (BigDecimal mark : marks) {
            double y = y(mark.doubleValue());
            add("<path class=\"grid\" d=\"M%d %.1fH%d\"/>", LEFT, y, RIGHT);
            add("<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>", LEFT - 6, y + 4, mark.toPlainString());
        }
    }

    /** A point at x is over the label of that number. Numbers are joined by a line. */
    static String ofLevels(
            String title, String axis, List<String> labels, boolean joined, List<Series> series, boolean isShare) {
        Plot plot = new Plot(series, -0.5, labels.size() - 0.5, isShare);
        int longest = labels.stream().mapToInt(String::length).max().orElse(1);
        int stride = joined ? (labels.size() * (longest + 1) - 1) / LETTERS_ACROSS + 1 : (labels.size() - 1) / 8 + 1;
        for (int at = 0; at < labels.size(); at += stride) {
            plot.label(
                    at,
                    StringUtils.abbreviateMiddle(
                            labels.get(at), "…", Math.max(5, LETTERS_ACROSS * stride / labels.size())));
        }
        for (int at = 0; at < series.size(); at++) {
            double aside = (at - (series.size() - 1) / 2.0) * Math.min(0.12, 0.6 / series.size());
            plot.whiskers(series.get(at), aside, joined);
        }
        return plot.finish(title, axis);
    }

    static String ofTicks(String title, double lastTick, List<Series> series, boolean isShare) {
        Plot plot = new Plot(series, 0, lastTick, isShare);
        marks(0, lastTick).stream()
                .filter(mark -> mark.doubleValue() <= lastTick && mark.scale() <= 0)
                .forEach(mark -> plot.label(mark.doubleValue(), mark.toPlainString()));
        if (series.size() <= MOST_BANDS) {
            series.forEach(plot::band);
        }
        series.forEach(each -> plot.line(each, 0));
        return plot.finish(title, "tick");
    }

    /** Round numbers that span a range. */
    private static List<BigDecimal> marks(double least, double most) {
        double rough = (most - least) / MOST_MARKS;
        int power = (int) Math.floor(Math.log10(rough));
        double lead = rough / Math.pow(10, power);
        BigDecimal step = BigDecimal.valueOf(lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10)
                .scaleByPowerOfTen(power);
        List<BigDecimal> marks = new ArrayList<>();
        long last = (long) Math.ceil(most / step.doubleValue() - 1e-9);
        for (long mark = (long) Math.floor(least / step.doubleValue()); mark <= last; mark++) {
            marks.add(step.multiply(BigDecimal.valueOf(mark)).stripTrailingZeros());
        }
        return marks;
    }

    private void label(double at, String text) {
        add("<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%s</text>", x(at), BOTTOM + 16, escapeHtml4(text));
    }

    private void whiskers(Series one, double aside, boolean joined) {
        if (joined) {
            line(one, aside);
        }
        for (Point point : one.points) {
            double x = x(point.x + aside);
            add("<g fill=\"%1$s\" stroke=\"%1$s\"><title>%2$s</title>", one.colour, escapeHtml4(point.hint));
            add(
                    "<path class=\"whisker\" d=\"M%.1f %.1fV%.1f\"/>",
                    x, y(point.estimate.least()), y(point.estimate.most()));
            add("<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3\"/></g>", x, y(point.estimate.mean()));
        }
    }

    private void line(Series one, double aside) {
        add(
                "<polyline stroke=\"%s\" points=\"%s\"/>",
                one.colour,
                one.points.stream()
                        .map(point -> pair(point.x + aside, point.estimate.mean()))
                        .collect(Collectors.joining(" ")));
    }

    private void band(Series one) {
        List<String> edge = new ArrayList<>(one.points.stream()
                .map(point -> pair(point.x, point.estimate.least()))
                .toList());
        Collections.reverse(edge);
        one.points.forEach(point -> edge.add(pair(point.x, point.estimate.most())));
        add("<polygon fill=\"%s\" points=\"%s\"/>", one.colour, String.join(" ", edge));
    }

    private String pair(double x, double y) {
        return String.format(Locale.ROOT, "%.1f,%.1f", x(x), y(y));
    }

    private double x(double value) {
        return LEFT + (value - left) / (right - left) * (RIGHT - LEFT);
    }

    private double y(double value) {
        return BOTTOM - (Math.max(low, Math.min(high, value)) - low) / (high - low) * (BOTTOM - TOP);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values));
    }

    private String finish(String title, String axis) {
        add(
                "<text class=\"axis\" x=\"%d\" y=\"%d\" text-anchor=\"middle\">%s</text>",
                (LEFT + RIGHT) / 2, HEIGHT - 4, escapeHtml4(axis));
        return "<svg viewBox=\"0 0 " + WIDTH + " " + HEIGHT + "\" role=\"img\" aria-label=\"" + escapeHtml4(title)
                + "\">" + svg + "</svg>";
    }
}
