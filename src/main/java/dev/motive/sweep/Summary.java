package dev.motive.sweep;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What an experiment found, variant by variant. Failed runs are in no mean.
 *
 * @param places the measures worth showing, each with its decimal places
 * @param failures the first few
 */
public record Summary(List<String> factors, List<Group> groups, Map<String, Integer> places, List<Failure> failures) {
    private static final int MOST_FAILURES = 20;
    private static final int WIDEST = 120;

    /** The runs of one variant. */
    public record Group(Map<String, String> variant, int runs, int failed, Map<String, Estimate> measures) {
        int sound() {
            return runs - failed;
        }
    }

    /** {@code run} counts from 1, as the rows do. */
    public record Failure(int run, String error, String reproduce) {}

    static Summary of(Findings findings) {
        List<Group> groups = new ArrayList<>();
        List<Failure> failures = new ArrayList<>();
        int seeds = findings.experiment().protocol.seeds().size();
        for (int first = 0; first < findings.experiment().size(); first += seeds) {
            groups.add(groupOf(findings, first, seeds, failures));
        }
        Map<String, Integer> places = new LinkedHashMap<>();
        findings.columns().stream()
                .filter(column -> switch (Columns.familyOf(column)) {
                    case Columns.TICKS -> findings.columns().contains(Columns.STOPPED);
                    case Columns.RUNG, Columns.EVENTS ->
                        estimatesOf(column, groups).anyMatch(found -> found.mean() > 0);
                    default -> true;
                })
                .forEach(column -> places.put(column, Estimate.placesFor(estimatesOf(column, groups))));
        return new Summary(findings.design().names(), groups, places, failures);
    }

    private static Stream<Estimate> estimatesOf(String column, List<Group> groups) {
        return groups.stream().flatMap(group -> Stream.ofNullable(group.measures.get(column)));
    }

    private static Group groupOf(Findings findings, int first, int runs, List<Failure> failures) {
        Map<String, Estimate.Sample> samples = new LinkedHashMap<>();
        findings.columns().forEach(column -> samples.put(column, new Estimate.Sample(findings.isProportion(column))));
        int failed = 0;
        for (int run = first; run < first + runs; run++) {
            Result result = findings.result(run);
            if (!result.failed()) {
                samples.forEach((column, sample) -> sample.add(result.atEnd(column)));
                continue;
            }
            failed++;
            if (failures.size() < MOST_FAILURES) {
                failures.add(new Failure(run + 1, result.error(), findings.reproducing(run)));
            }
        }
        Map<String, Estimate> estimates = new LinkedHashMap<>();
        samples.forEach((column, sample) -> estimates.compute(column, (key, none) -> sample.estimate()));
        Map<String, String> variant = new LinkedHashMap<>();
        for (String label : findings.variantOf(first).labels()) {
            variant.put(findings.design().names().get(variant.size()), label);
        }
        return new Group(variant, runs, failed, estimates);
    }

    List<String> measures() {
        return List.copyOf(places.keySet());
    }

    /** A mean and its interval, as text. */
    List<String> shown(Group group, String measure) {
        Estimate found = group.measures.get(measure);
        int decimals = places.getOrDefault(measure, 0);
        return found == null
                ? List.of("-", "")
                : List.of(found.mean(decimals), found.interval(decimals, group.sound()));
    }

    public int runs() {
        return groups.stream().mapToInt(Group::runs).sum();
    }

    public int failed() {
        return groups.stream().mapToInt(Group::failed).sum();
    }

    /** Whether things were varied, and no measure moved at all. */
    public boolean isFlat() {
        return groups.size() > 1
                && failed() == 0
                && groups.stream().map(Group::measures).distinct().count() == 1;
    }

    /** A row for each measure and a column for each variant, in as many bands as that takes. */
    public List<String> lines() {
        List<String> headings = new ArrayList<>(factors);
        headings.add("runs");
        headings.addAll(measures());
        List<String> lines = new ArrayList<>();
        List<String> margin = padded(headings);
        List<String> band = margin;
        for (Group group : groups) {
            List<String> column = padded(columnOf(group));
            if (band.get(0).length() > margin.get(0).length()
                    && band.get(0).length() + column.get(0).length() > WIDEST) {
                lines.addAll(band);
                lines.add("");
                band = margin;
            }
            band = beside(band, column);
        }
        lines.addAll(band);
        return lines.stream().map(String::stripTrailing).toList();
    }

    private List<String> columnOf(Group group) {
        List<String> cells = new ArrayList<>(group.variant.values());
        cells.add(group.sound() + (group.failed == 0 ? "" : ", and " + group.failed + " failed"));
        measures().forEach(measure -> cells.add(String.join(" ", shown(group, measure))));
        return cells;
    }

    private static List<String> padded(List<String> cells) {
        int width = cells.stream().mapToInt(String::length).max().orElse(0) + 3;
        return cells.stream().map(cell -> StringUtils.rightPad(cell, width)).toList();
    }

    private static List<String> beside(List<String> left, List<String> right) {
        return IntStream.range(0, left.size())
                .mapToObj(row -> left.get(row) + right.get(row))
                .toList();
    }
}
