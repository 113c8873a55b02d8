package dev.motive.cli;

import dev.motive.explain.FactHistory;
import dev.motive.explain.Names;
import dev.motive.explain.Reason;
import dev.motive.mind.Stage;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "history",
        description = "List each change to one fact, and the rule that made it; by default over 100 ticks.")
final class HistoryCommand extends StretchCommand {
    private static final int USUAL_TICKS = 100;

    @Parameters(index = "1", paramLabel = "SUBJECT", description = "An id, a class, a cell, or \"world\".")
    private String subject = "";

    @Parameters(index = "2", paramLabel = "PREDICATE", description = "Such as hasMass; currently-in for where it is.")
    private String predicate = "";

    private boolean any;

    @Override
    public void run() {
        Rerun rerun = open(USUAL_TICKS);
        Stage opening = rerun.opening().stage();
        String id = Names.known(opening, subject);
        String fact = Names.predicate(opening, predicate);
        rerun.play(new FactHistory(id, fact, this::print), false, run -> !console.isOpen());
        if (!any && !console.json) {
            console.line(id + " has no " + fact + " at any tick up to " + rerun.last + ".");
        }
    }

    private void print(Reason.Changed change) {
        any = true;
        if (console.json) {
            console.json(change);
        } else {
            console.line(String.format(
                    Locale.ROOT,
                    "tick %-5d %-12s %s%s",
                    change.tick(),
                    Objects.requireNonNullElse(change.value(), "(nothing)"),
                    change.how(),
                    change.file().isEmpty() ? "" : "  (" + change.origin() + ")"));
        }
    }
}
