package dev.motive.cli;

import dev.motive.explain.Coverage;
import dev.motive.explain.Prose;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "coverage",
        description = "Count how often each rule matches and wins, and say what stops those that never fire; by default"
                + " over 1,000 ticks.")
final class CoverageCommand implements Runnable {
    private static final int USUAL_TICKS = 1000;

    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final Console console = new Console();

    @Mixin
    private final Script script = new Script();

    @Mixin
    private final Stretch stretch = new Stretch();

    @Override
    public void run() {
        Rerun rerun = stretch.open(USUAL_TICKS, options, script, console);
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
            beaten.forEach(
                    row -> console.line("  " + Prose.quoted(row.rule()) + "  (" + row.file() + ":" + row.line() + ")"));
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
        Coverage.Stop stop = row.stoppedBy();
        String place = stop == null ? row.file() + ":" + row.line() : stop.file() + ":" + stop.line();
        console.line("  " + Prose.quoted(row.rule()) + "  (" + place + ")");
        console.line(
                stop == null
                        ? "      the " + row.step() + " step was shown nothing for it"
                        : "      stopped by " + stop.condition() + ", " + stop.times() + " of "
                                + Prose.counted(stop.of(), "time"));
    }

    private static String percent(@Nullable Double share) {
        return share == null ? "" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
