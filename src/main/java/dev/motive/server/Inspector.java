package dev.motive.server;

import dev.motive.api.CommandDebugger;
import dev.motive.api.Debugger;
import dev.motive.api.History;
import dev.motive.api.Simulation;
import dev.motive.explain.Breakpoint;
import dev.motive.explain.Explanation;
import dev.motive.explain.Ladder;
import dev.motive.explain.Reason;
import dev.motive.explain.Tally;
import dev.motive.explain.TickLog;
import dev.motive.history.Deed;
import dev.motive.history.Input;
import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problem;
import dev.motive.mind.Rule;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The debugger's part of a session: the ladder, its reasons, firing counts and breakpoints. */
final class Inspector {
    /** Counting slows a tick, so among more characters than this it is done only while an editor is asking. */
    private static final int CROWD = 500;

    private static final long INTEREST_NANOS = TimeUnit.SECONDS.toNanos(10);

    record Firing(String rule, String file, int line, long matched, long won) {}

    /** The counts are over so many ticks. */
    record Firings(int ticks, List<Firing> rules) {}

    private final Supplier<Run> run;
    private final Set<String> breakpoints = new TreeSet<>();
    private Tally tally = new Tally();
    private int ticksCounted;
    private long askedAt = System.nanoTime() - INTEREST_NANOS;
    private @Nullable Debugger debugger;
    private List<Integer> debugged = List.of();

    Inspector(Supplier<Run> run) {
        this.run = run;
    }

    /** For when the run or its rules have changed. */
    void forget() {
        tally = new Tally();
        ticksCounted = 0;
        debugger = null;
    }

    List<Ladder.Standing> ladder(String who) {
        return Ladder.of(run.get().shown().outcome(), who);
    }

    /** What became of one rule in the shown tick. */
    Explanation why(String who, String rule) {
        return debuggerAt(run.get().shown().tick()).whyNot(who, rule);
    }

    /** Why someone did or did not get one event by a sense, which is named as "hearing" is. */
    List<Reason> whySensed(int tick, String who, String sensing, String actor, String type) {
        return debuggerAt(tick).whyNot(who, sensing, actor).whyNot().stream()
                .flatMap(account -> account.because().stream())
                .filter(reason ->
                        reason instanceof Reason.Sensed sensed && sensed.event().equals(type))
                .toList();
    }

    /** The rules that refused, or carried out, the last command of a line of the chat. */
    List<Reason> whyTyped(int line) {
        Input command = run.get()
                .transcript
                .commandOf(line)
                .orElseThrow(() -> new BadInput("that line has no command to explain", ""));
        return new CommandDebugger(run.get().history, command)
                .why(Deed.read(command.text()).actor())
                .attempts();
    }

    private Debugger debuggerAt(int tick) {
        History history = run.get().history;
        List<Integer> moment = List.of(tick, history.inputsAt(tick).size());
        if (debugger == null || !debugged.equals(moment)) {
            // Finding which rule last changed each fact takes two more replays, which a crowd cannot afford.
            boolean hasCommands = history.inputsAt(tick).stream()
                    .anyMatch(input -> input.kind().equals(Input.ACT));
            debugger = isCrowded() && !hasCommands ? Debugger.before(history.before(tick)) : Debugger.at(history, tick);
            debugged = moment;
        }
        return debugger;
    }

    Firings firings() {
        askedAt = System.nanoTime();
        return new Firings(
                ticksCounted,
                run.get().setting().rules().stream().map(this::firingOf).toList());
    }

    private Firing firingOf(Rule rule) {
        Tally.Count count = tally.of(rule);
        return new Firing(rule.name(), rule.origin().file(), rule.origin().line(), count.matched(), count.won());
    }

    private boolean isCrowded() {
        return run.get().shown().outcome().decisions().size() > CROWD;
    }

    List<String> breakpoints() {
        return List.copyOf(breakpoints);
    }

    void setBreakpoint(String rule, boolean on) {
        if (on) {
            breakpoints.add(rule);
        } else {
            breakpoints.remove(rule);
        }
    }

    /** Runs a tick or a command, and gives the breakpoint that it hit, if any. */
    Optional<Breakpoint.Hit> watch(Simulation world, Runnable work) {
        if (breakpoints.isEmpty() && isCrowded() && System.nanoTime() - askedAt > INTEREST_NANOS) {
            work.run();
            return Optional.empty();
        }
        int before = world.tick();
        TickLog log = TickLog.of(world.stage(), work);
        tally.add(log);
        ticksCounted += world.tick() - before;
        return breakpoints.stream()
                .flatMap(rule -> new Breakpoint.Fires(rule, null).hit(world.stage(), world.outcome(), log).stream())
                .findFirst();
    }

    Problem describe(Breakpoint.Hit hit) {
        Origin origin = run.get().setting().rules().stream()
                .filter(rule -> rule.name().equals(hit.rule()))
                .map(Rule::origin)
                .findFirst()
                .orElse(Origin.NOWHERE);
        return new Problem(false, origin, hit.text() + " at tick " + hit.tick(), "");
    }
}
