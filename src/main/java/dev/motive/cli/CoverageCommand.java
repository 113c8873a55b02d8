package dev.motive.cli;

import dev.motive.explain.Coverage;
import dev.motive.explain.Prose;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
        name = "coverage",
        description = "Count how often each rule matches and wins, and say what stops those that never fire; by default"
                + " over 1,000 ticks.")
final class CoverageCommand extends StretchCommand {
    private static final int USUAL_TICKS = 1000;

    @Override
    public void run() {
        Rerun rerun = open(USUAL_TICKS);
        List<Coverage.Row> rows = Coverage.of(watch -> rerun.play(watch, true, run -> false));
        if (console.json) {
            rows.forEach(console::json);
            return;
        }
        List<Coverage.Row> fired =
                rows.stream().filter(row -> row.matched() > 0).toList();
        console.line("Ticks " + rerun.first + " to " + rerun.last + ": " + fired.size() + " of "
                + Prose.counted(rows.size(), "rule") + " fired.\n");
        table(fired);
        List<Coverage.Row> beaten = fired.stream().filter(row -> row.won() == 0).toList();
        if (!beaten.isEmpty()) {
            console.line("\nMatched, and never won");
            beaten.forEach(row -> console.line(headingOf(row)));
        }
        if (fired.size() < rows.size()) {
            console.line("\nNever fired");
            rows.stream().filter(row -> row.matched() == 0).forEach(this::idle);
        }
    }

    private void table(List<Coverage.Row> rows) {
        String layout = "%10s %10s %10s %6s  %-8s  %s";
        console.line(String.format(Locale.ROOT, layout, "matched", "won", "decisions", "time", "step", "rule"));
        for (Coverage.Row row : rows) {
            console.line(String.format(
                    Locale.ROOT,
                    layout,
                    row.matched(),
                    row.won(),
                    percent(row.decisionShare()),
                    percent(row.timeShare()),
                    row.step(),
                    (row.rung() == null ? "" : row.rung() + ", ") + Prose.quoted(row.rule())));
        }
    }

    private void idle(Coverage.Row row) {
        console.line(headingOf(row));
        Coverage.Stop usual = row.stoppedBy();
        Coverage.Stop furthest = row.furthest();
        if (usual == null || furthest == null) {
            console.line(
                    row.verbs().isEmpty()
                            ? "      the " + row.step() + " step was shown nothing for it"
                            : "      no attempt to " + String.join(" or ", row.verbs()) + " came to the " + row.step()
                                    + " step");
            return;
        }
        console.line("      stopped by " + usual.condition() + ", " + usual.times() + " of "
                + Prose.counted(usual.of(), "time") + "  (" + usual.file() + ":" + usual.line() + ")");
        if (!furthest.equals(usual)) {
            console.line("      at best by " + furthest.condition() + ", first at tick " + furthest.firstTick() + " on "
                    + furthest.firstOn() + "  (" + furthest.file() + ":" + furthest.line() + ")");
        }
    }

    private static String headingOf(Coverage.Row row) {
        return "  " + Prose.quoted(row.rule())
                + (row.stoppedBy() == null ? "  (" + row.file() + ":" + row.line() + ")" : "");
    }

    private static String percent(@Nullable Double share) {
        return share == null ? "" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
