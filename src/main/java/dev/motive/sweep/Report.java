package dev.motive.sweep;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An experiment's findings as one page, which has no script and fetches nothing. */
final class Report {
    /** More lines than this cannot be told apart. */
    private static final int MOST_LINES = 24;

    private static final List<String> COLOURS = List.of(
            "#3d7fd9", "#e8842c", "#2ba573", "#d6507f", "#8a68d6", "#c2a120", "#29a8bd", "#9b6a4a", "#7fa83a",
            "#7b8799");
    private static final List<String> OVER_TIME =
            List.of(Columns.STOPPED, Columns.SURVIVAL, Columns.ALIVE, Columns.KILLS);

    private final Findings findings;
    private final Summary summary;
    private final Design design;
    private final Protocol protocol;
    private final List<Summary.Group> groups;

    Report(Findings findings, Summary summary) {
        this.findings = findings;
        this.summary = summary;
        design = findings.design();
        protocol = findings.experiment().protocol;
        groups = summary.groups();
    }

    String html() {
        String title = escapeHtml4(design.base().world());
        return String.join(
                "\n",
                "<!doctype html>",
                "<html lang=\"en\"><head><meta charset=\"utf-8\">",
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">",
                "<title>" + title + ": a Motive experiment</title>",
                "<style>" + TextFile.read(Shipped.path("corpus/report.css")).text() + "</style></head><body>",
                "<header><p class=\"kicker\">A Motive experiment</p><h1>" + title + "</h1>" + particulars()
                        + "</header>",
                failures(),
                atTheEnd(),
                overTime(),
                rungs(),
                section("Means", "Each with its 95% confidence interval.", table()),
                "<footer>Each row of the CSV gives the command that opens its run in the viewer. The first is <code>"
                        + escapeHtml4(findings.reproducing(0)) + "</code></footer>",
                "</body></html>\n");
    }

    private String particulars() {
        List<String> facts = new ArrayList<>();
        facts.add(fact(
                "Runs",
                String.format(Locale.ROOT, "%,d", summary.runs())
                        + (summary.failed() == 0 ? "" : ", " + summary.failed() + " failed")));
        facts.add(
                fact("Seeds", String.format(Locale.ROOT, "%,d", protocol.seeds().size())));
        facts.add(fact(
                "Ticks",
                String.format(Locale.ROOT, "%,d", protocol.ticks())
                        + (protocol.until() == null ? "" : ", or until " + protocol.until())));
        design.base().parts().forEach(part -> facts.add(fact(part.option().toString(), part.value())));
        design.factors().forEach(factor -> facts.add(fact(factor.name(), String.join(", ", labelsOf(factor)))));
        return "<dl>" + String.join("", facts) + "</dl>";
    }

    private static String fact(String name, String value) {
        return "<div>" + tag("dt", name) + tag("dd", value) + "</div>";
    }

    private static List<String> labelsOf(Factor factor) {
        return factor.levels().stream().map(Factor.Level::label).toList();
    }

    private String failures() {
        return summary.failed() == 0
                ? ""
                : section(
                        "Failed runs",
                        "They are in no mean."
                                + (summary.failed() > summary.failures().size()
                                        ? " These are the first; the CSV has them all."
                                        : ""),
                        "<ul class=\"failures\">"
                                + each(
                                        summary.failures().stream(),
                                        failure -> "<li>" + tag("b", "Run " + failure.run()) + " "
                                                + escapeHtml4(failure.error()) + tag("code", failure.reproduce())
                                                + "</li>")
                                + "</ul>");
    }

    /** The first factor runs along each plot, and there is a line for each combination of the rest. */
    private String atTheEnd() {
        if (design.factors().isEmpty()) {
            return "";
        }
        Factor across = design.factors().get(0);
        List<String> labels = labelsOf(across);
        int lines = groups.size() / labels.size();
        if (lines > MOST_LINES) {
            return section(
                    "At the end of a run",
                    "There are too many combinations to plot. Give the factor with the most values first.",
                    "");
        }
        boolean numeric = labels.stream().allMatch(label -> Value.of(label).isNumber());
        String plots = each(
                summary.measures().stream().filter(measure -> !measure.startsWith(Columns.RUNG)),
                measure -> figure(
                        measure,
                        Plot.ofLevels(
                                measure,
                                across.name(),
                                labels,
                                numeric,
                                IntStream.range(0, lines)
                                        .mapToObj(line -> seriesAcross(measure, line, lines))
                                        .toList(),
                                findings.isProportion(measure))));
        return section(
                "At the end of a run",
                "Dots are means, and bars their 95% confidence intervals.",
                legend(variantNames(lines, 1)) + "<div class=\"plots\">" + plots + "</div>");
    }

    private Plot.Series seriesAcross(String measure, int line, int lines) {
        List<Plot.Point> points = new ArrayList<>();
        for (int level = 0; level * lines < groups.size(); level++) {
            int variant = level * lines + line;
            Estimate found = groups.get(variant).measures().get(measure);
            if (found != null) {
                points.add(new Plot.Point(
                        level,
                        found,
                        nameOf(variant) + ": " + String.join(" ", summary.shown(groups.get(variant), measure))));
            }
        }
        return new Plot.Series(colour(line, lines), points);
    }

    private String overTime() {
        if (groups.size() > MOST_LINES) {
            return "";
        }
        List<String> measures =
                summary.measures().stream().filter(this::hasACourse).toList();
        Curves curves = new Curves(findings, measures);
        String plots = each(
                measures.stream(),
                measure -> figure(
                        measure,
                        Plot.ofTicks(
                                measure,
                                curves.lastTick(),
                                IntStream.range(0, groups.size())
                                        .mapToObj(variant -> new Plot.Series(
                                                colour(variant, groups.size()), curves.of(variant, measure)))
                                        .toList(),
                                findings.isProportion(measure))));
        return section(
                "Tick by tick",
                (groups.size() > Plot.MOST_BANDS
                                ? "Lines are means."
                                : "Lines are means, and bands their 95% confidence intervals.")
                        + (protocol.until() == null ? "" : " A run that has stopped keeps its last value."),
                legend(variantNames(groups.size(), 0)) + "<div class=\"plots\">" + plots + "</div>");
    }

    private boolean hasACourse(String measure) {
        return findings.own(measure)
                .map(own -> own.span() != Measure.Span.FIRST_TICK)
                .orElse(OVER_TIME.contains(Columns.familyOf(measure)));
    }

    private String rungs() {
        List<String> rungs = summary.measures().stream()
                .filter(measure -> measure.startsWith(Columns.RUNG))
                .toList();
        List<String> names = rungs.stream()
                .map(rung -> rung.substring(Columns.RUNG.length()))
                .toList();
        String bars = each(
                IntStream.range(0, groups.size()).boxed(),
                variant -> tag("span", nameOf(variant)) + "<div class=\"bar\">"
                        + each(
                                IntStream.range(0, rungs.size()).boxed(),
                                rung -> share(
                                        names.get(rung),
                                        groups.get(variant).measures().get(rungs.get(rung)),
                                        colour(rung, rungs.size())))
                        + "</div>");
        return rungs.isEmpty()
                ? ""
                : section(
                        "What they chose",
                        "Each rung's share of the decisions.",
                        legend(names) + "<div class=\"bars\">" + bars + "</div>");
    }

    private static String share(String rung, @Nullable Estimate found, String colour) {
        double percent = found == null ? 0 : 100 * found.mean();
        return String.format(
                Locale.ROOT,
                "<i style=\"width:%1$.2f%%;background:%2$s\" title=\"%3$s %1$.1f%%\">%4$s</i>",
                percent,
                colour,
                escapeHtml4(rung),
                percent < 5 ? "" : Math.round(percent) + "%");
    }

    /** Whichever are fewer, the variants or the measures, run across. */
    private String table() {
        List<List<String>> lines = new ArrayList<>();
        lines.add(Stream.of(design.names(), List.of("runs"), summary.measures())
                .flatMap(List::stream)
                .map(name -> tag("th", name))
                .toList());
        for (Summary.Group group : groups) {
            List<String> cells = new ArrayList<>();
            group.variant().values().forEach(label -> cells.add("<td>" + tag("b", label) + "</td>"));
            cells.add(tag("td", String.valueOf(group.sound())));
            summary.measures().stream()
                    .map(measure -> summary.shown(group, measure))
                    .forEach(shown -> cells.add("<td>" + shown.get(0) + " " + tag("small", shown.get(1)) + "</td>"));
            lines.add(cells);
        }
        Stream<Stream<String>> rows = groups.size() < summary.measures().size()
                ? IntStream.range(0, lines.get(0).size())
                        .mapToObj(at -> lines.stream().map(line -> line.get(at)))
                : lines.stream().map(List::stream);
        return "<div class=\"wide\"><table>" + each(rows, row -> "<tr>" + each(row, cell -> cell) + "</tr>\n")
                + "</table></div>";
    }

    private String figure(String measure, String plot) {
        String meaning = findings.own(measure).map(Measure::words).orElse(Columns.meaningOf(measure));
        return "<figure><figcaption>" + tag("b", measure) + tag("span", meaning) + "</figcaption>" + plot
                + "</figure>\n";
    }

    private String nameOf(int variant) {
        return design.factors().isEmpty()
                ? "all runs"
                : design.describe(findings.variants().get(variant), 0);
    }

    private List<String> variantNames(int count, int firstFactor) {
        return findings.variants().stream()
                .limit(count)
                .map(variant -> design.describe(variant, firstFactor))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private static String legend(List<String> names) {
        return "<p class=\"legend\">"
                + each(
                        IntStream.range(0, names.size()).boxed(),
                        at -> "<span><i style=\"background:" + colour(at, names.size()) + "\"></i>"
                                + escapeHtml4(names.get(at)) + "</span>")
                + "</p>";
    }

    private static String colour(int number, int of) {
        return of <= COLOURS.size()
                ? COLOURS.get(number)
                : "hsl(" + (215 + 330 * number / of) % 360 + ",62%," + (number % 2 == 0 ? 44 : 60) + "%)";
    }

    private static String section(String heading, String note, String body) {
        return "<section>" + tag("h2", heading) + tag("p", note) + body + "</section>";
    }

    private static String tag(String name, String text) {
        return "<" + name + ">" + escapeHtml4(text) + "</" + name + ">";
    }

    private static <T> String each(Stream<T> items, Function<T, String> html) {
        return items.map(html).collect(Collectors.joining());
    }
}
