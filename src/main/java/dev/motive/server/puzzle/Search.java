package dev.motive.server.puzzle;

import dev.motive.api.Simulation;
import dev.motive.input.Problem;
import dev.motive.mind.Exploration;
import dev.motive.mind.Lot;
import dev.motive.mind.Puzzle;
import dev.motive.mind.Rulebook;
import dev.motive.mind.Solution;
import dev.motive.mind.Solutions;
import dev.motive.puzzle.Answer;
import dev.motive.server.Failures;
import dev.motive.server.Threads;
import dev.motive.world.Blueprint;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** One search, on a thread of its own, so that the viewer goes on answering. */
final class Search {
    /** How a search stands. */
    enum Status {
        SEARCHING,
        /** It is impossible, and variants are being searched for the reason. */
        DIAGNOSING,
        DONE,
        STOPPED,
        /** The world is no proper puzzle, a rule broke, or memory ran out. */
        FAILED
    }

    /** What the page is told. The search began after {@code tick}. */
    record Report(
            Status status,
            int tick,
            @Nullable Answer answer,
            @Nullable StateGraph graph,
            List<Problem> problems) {}

    private final Rulebook rulebook;
    private final Map<String, Lot> start;
    private final int tick;
    private final Thread thread;

    private volatile Report report;
    private volatile @Nullable Solution solution;
    private volatile int searched;
    private volatile boolean wanted = true;

    private Search(Simulation world) {
        Puzzle puzzle = Puzzle.of(world.stage());
        Blueprint written = world.setting().world();
        rulebook = world.stage().rulebook();
        start = puzzle.lots();
        tick = world.tick();
        report = new Report(Status.SEARCHING, tick, null, null, List.of());
        thread = Threads.named("search", () -> run(puzzle, written));
    }

    /** Waits a little, so that a small puzzle is shown with its answer. */
    static Search begin(Simulation world, Duration patience) {
        Search search = new Search(world);
        search.thread.start();
        try {
            search.thread.join(patience.toMillis());
        } catch (InterruptedException closing) {
            search.stop();
            Thread.currentThread().interrupt();
        }
        return search;
    }

    private void run(Puzzle puzzle, Blueprint written) {
        try {
            Exploration search = puzzle.checked().explore(puzzle.limit(), this::goesOn);
            StateGraph graph = StateGraph.of(search);
            solution = Solutions.under(rulebook).keep(Solution.of(search));
            if (search.outcome() == Exploration.Outcome.IMPOSSIBLE) {
                report = new Report(Status.DIAGNOSING, tick, null, graph, List.of());
            }
            report = new Report(Status.DONE, tick, Answer.of(search, written, this::goesOn), graph, List.of());
        } catch (CancellationException stopped) {
            report = new Report(Status.STOPPED, tick, null, null, List.of());
        } catch (RuntimeException | VirtualMachineError failure) {
            report = new Report(Status.FAILED, tick, null, null, Failures.problemsOf(failure));
        }
    }

    private boolean goesOn(int states) {
        searched = states;
        return wanted;
    }

    Report report() {
        return report;
    }

    int searched() {
        return searched;
    }

    boolean isRunning() {
        return report.status() == Status.SEARCHING || report.status() == Status.DIAGNOSING;
    }

    /** Whether a tick can find its move with no search of its own. */
    boolean isSolved() {
        return solution != null;
    }

    void stop() {
        wanted = false;
    }

    /** How many of its moves lead to these facts under these rules, or {@link Solution#OFF_PLAN}. */
    int progressAt(Rulebook rules, Map<String, Lot> lots) {
        Solution found = solution;
        if (!rules.equals(rulebook)) {
            return Solution.OFF_PLAN;
        }
        return found != null ? found.progressAt(lots) : lots.equals(start) ? 0 : Solution.OFF_PLAN;
    }

    /** Makes sure that the ticks still have it, however many other searches have come since. */
    void share() {
        Solution found = solution;
        if (found != null) {
            Solutions.under(rulebook).keep(found);
        }
    }
}
