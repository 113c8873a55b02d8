package dev.motive.cli;

import dev.motive.api.Debugger;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.explain.Ledger;
import dev.motive.explain.Watch;
import java.util.function.Predicate;

/** Some ticks of a run, which can be played as often as a command needs. */
final class Rerun {
    /** From 0, which is the setting up of the world. */
    final int first;

    final int last;

    private final WorldOptions options;
    private final Script script;
    private final Console console;
    private final Simulation opening;

    Rerun(int first, int last, WorldOptions options, Script script, Console console) {
        this.first = first;
        this.last = last;
        this.options = options;
        this.script = script;
        this.console = console;
        script.read(last);
        opening = options.after(Math.max(0, first - 1), script, console);
    }

    /** For reading: the run before the first tick. */
    Simulation opening() {
        return opening;
    }

    Setting setting() {
        return opening.setting();
    }

    /** A copy of the opening. If the setting up is among the ticks, the watch follows that first. */
    Simulation begin(Watch watch) {
        if (first == 0) {
            Debugger.start(setting(), options.seed(), watch);
        }
        return opening.fork();
    }

    void step(Simulation run, Watch watch) {
        watch.over(run.stage(), () -> script.typeInto(run));
        watch.over(run.stage(), run::step);
    }

    /** Plays to the last tick, or until the run is far enough, which is asked at the opening too. */
    Simulation play(Watch watch, boolean withProgress, Predicate<Simulation> farEnough) {
        Simulation run = begin(watch);
        try (Progress progress = new Progress("ticks", last, withProgress && !console.json)) {
            while (!farEnough.test(run) && run.tick() < last) {
                step(run, watch);
                progress.reach(run.tick());
            }
        }
        return run;
    }

    /** About one of its ticks. */
    Debugger debuggerAt(int tick) {
        if (tick == 0) {
            return Debugger.atStart(setting(), options.seed());
        }
        Ledger ledger = options.isRecording() && first > 0
                ? Debugger.ledgerBefore(options.history(console), first)
                : new Ledger();
        Simulation run = begin(ledger);
        while (run.tick() < tick - 1) {
            step(run, tick - run.tick() > Debugger.TICKS_RECALLED ? Watch.NONE : ledger);
        }
        return Debugger.before(run, ledger, script::typeInto);
    }
}
