package dev.motive.cli;

import dev.motive.api.Simulation;
import dev.motive.explain.Comparison;
import dev.motive.explain.Explanation;
import dev.motive.explain.TickLog;
import dev.motive.explain.Watch;
import dev.motive.input.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "diff",
        description = "Run a world before and after --rules and --without, and show what they change; by default over"
                + " 200 ticks.")
final class DiffCommand extends StretchCommand {
    private static final int USUAL_TICKS = 200;
    private static final int MOST_FIRINGS = 5;

    /** An explanation is null where the agent was not alive. */
    private record Parting(
            int tick,
            String agent,
            Comparison.@Nullable Choice before,
            Comparison.@Nullable Choice after,
            @Nullable Explanation whyBefore,
            @Nullable Explanation whyAfter) {}

    private record Answer(
            int ticks,
            @Nullable Parting decision,
            Comparison.@Nullable Firings firings,
            List<Comparison.Total> totals) {}

    @Option(
            names = "--base",
            paramLabel = "PATH",
            description = "A rule file or folder for the run before, which otherwise has the world's own. Repeatable.")
    private List<Path> base = new ArrayList<>();

    @Override
    public void run() {
        if (base.isEmpty() && !options.changesRules()) {
            throw new BadInput("both runs would have the same rules", "Give the change with --rules or --without.");
        }
        Rerun before = open(USUAL_TICKS, options.withOnly(base), script.copy());
        Rerun after = open(USUAL_TICKS);
        Comparison comparison = new Comparison();
        List<Comparison.Total> totals = compare(before, after, comparison);
        Answer answer = new Answer(
                after.last,
                comparison
                        .parting()
                        .map(parting -> explained(parting, before, after))
                        .orElse(null),
                comparison.firings().orElse(null),
                totals);
        if (console.json) {
            console.json(answer);
        } else {
            print(answer);
        }
    }

    private List<Comparison.Total> compare(Rerun before, Rerun after, Comparison comparison) {
        TickLog[] logs = {new TickLog(), new TickLog()};
        Simulation earlier = before.begin(Watch.by(logs[0]));
        Simulation later = after.begin(Watch.by(logs[1]));
        comparison.add(logs[0], logs[1]);
        try (Progress progress = new Progress("ticks", after.last, !console.json)) {
            while (later.tick() < after.last) {
                boolean logged = comparison.firesAlike();
                comparison.add(step(before, earlier, logged), step(after, later, logged));
                comparison.add(earlier.outcome(), later.outcome());
                progress.reach(later.tick());
            }
        }
        return comparison.totals(earlier.stage(), later.stage());
    }

    private static TickLog step(Rerun rerun, Simulation run, boolean logged) {
        TickLog log = new TickLog();
        rerun.step(run, logged ? Watch.by(log) : Watch.NONE);
        return log;
    }

    private static Parting explained(Comparison.Parting parting, Rerun before, Rerun after) {
        return new Parting(
                parting.tick(),
                parting.agent(),
                parting.before(),
                parting.after(),
                parting.before() == null ? null : explained(before, parting, parting.after()),
                parting.after() == null ? null : explained(after, parting, parting.before()));
    }

    /** Why it chose as it did in one run, and not as in the other. */
    private static Explanation explained(Rerun rerun, Comparison.Parting parting, Comparison.@Nullable Choice other) {
        String rival = other == null ? "" : Objects.requireNonNullElse(other.rule(), "");
        return rerun.debuggerAt(parting.tick()).why(parting.agent()).against(rival);
    }

    private void print(Answer answer) {
        Parting parting = answer.decision();
        if (parting == null) {
            console.line("Every decision is the same, up to tick " + answer.ticks() + ".");
        } else {
            console.line(
                    "The first decision that differs is " + parting.agent() + "'s, at tick " + parting.tick() + ".");
            side("Before", parting.before(), parting.whyBefore());
            side("After", parting.after(), parting.whyAfter());
        }
        Comparison.Firings firings = answer.firings();
        if (firings != null) {
            console.line("\nThe first firings that differ are at tick " + firings.tick() + ": - before, + after.");
            firings("-", firings.onlyBefore());
            firings("+", firings.onlyAfter());
        }
        List<Comparison.Total> moved = answer.totals().stream()
                .filter(total -> total.before() != total.after())
                .toList();
        String layout = "%-28s %9s %9s %9s";
        console.line(
                moved.isEmpty()
                        ? "\nNo total moved."
                        : "\n"
                                + String.format(
                                        Locale.ROOT,
                                        layout,
                                        "Totals by tick " + answer.ticks(),
                                        "before",
                                        "after",
                                        "change"));
        for (Comparison.Total total : moved) {
            String change = String.format(Locale.ROOT, "%+d", total.after() - total.before());
            console.line(String.format(
                    Locale.ROOT,
                    layout,
                    "  " + total.kind() + " " + total.name(),
                    total.before(),
                    total.after(),
                    change));
        }
    }

    private void side(String name, Comparison.@Nullable Choice choice, @Nullable Explanation why) {
        if (choice == null || why == null) {
            console.line("\n" + name + ": it is not in the world");
            return;
        }
        String steps = choice.steps() == 0
                ? "no step"
                : String.join(", ", choice.plan().subList(0, choice.steps()));
        String then = choice.plan().size() > choice.steps()
                ? ", of a plan of " + choice.plan().size()
                : "";
        console.line("\n" + name + ": " + Objects.requireNonNullElse(choice.rung(), "no rung") + "; " + steps + then);
        why.text().lines().forEach(line -> console.line(line.isEmpty() ? "" : "  " + line));
    }

    private void firings(String mark, List<TickLog.Entry> entries) {
        entries.stream().limit(MOST_FIRINGS).forEach(entry -> console.line(mark + TraceCommand.lineOf(entry)));
        if (entries.size() > MOST_FIRINGS) {
            console.line(mark + "  and " + (entries.size() - MOST_FIRINGS) + " more");
        }
    }
}
