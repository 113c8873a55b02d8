package dev.motive.server;

import dev.motive.api.History;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.history.Input;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A history, the tick of it that is shown, and what the timeline and the plots know of it. */
final class Run {
    /** How long one request may spend on catching up, before the world has its turn again. */
    static final long SPELL_NANOS = TimeUnit.MILLISECONDS.toNanos(120);

    private static final int FURTHEST_WALKED = 30;

    final History history;
    final Chronicle chronicle;
    final Transcript transcript;
    final LoyaltyRecord loyalties = new LoyaltyRecord();

    /** Null while the latest tick is shown. */
    private @Nullable Simulation past;

    private @Nullable Simulation scout;

    Run(History history, View view) {
        this(history, new Chronicle(), new Transcript(view.retell(history)));
        noteLatest();
    }

    private Run(History history, Chronicle chronicle, Transcript transcript) {
        this.history = history;
        this.chronicle = chronicle;
        this.transcript = transcript;
    }

    Simulation shown() {
        return past == null ? history.now() : past;
    }

    boolean isAtEnd() {
        return past == null;
    }

    /** The files as they are now, whichever tick is shown. */
    Setting setting() {
        return history.now().setting();
    }

    void show(int tick) {
        past = tick >= history.lastTick() ? null : reach(past, Math.max(history.firstTick(), tick));
    }

    void noteLatest() {
        chronicle.note(history.now());
        loyalties.note(history.now());
    }

    /** For when the history has been cut back to a tick. */
    void forgetAfter(int tick) {
        chronicle.forgetAfter(tick);
        transcript.undoTo(tick);
        scout = null;
    }

    /** This run up to the end of the shown tick, going on under the files as they are now. */
    Run branch() {
        int tick = shown().tick();
        Run branch = new Run(history.branch(tick), chronicle.upTo(tick), transcript.before(tick));
        if (!branch.history.editionAt(tick + 1).equals(setting().edition())) {
            branch.history.accept(setting());
        }
        return branch;
    }

    /** This run, as a history that has gone further has it. */
    Run continuedBy(History longer) {
        Run later = new Run(longer, chronicle, transcript);
        later.noteLatest();
        return later;
    }

    /** Replays, for a spell, those of some ticks that the chronicle lacks. Says whether it has them all. */
    boolean recall(IntStream missing) {
        long end = System.nanoTime() + SPELL_NANOS;
        PrimitiveIterator.OfInt ticks =
                missing.filter(tick -> tick >= history.firstTick()).iterator();
        while (ticks.hasNext() && System.nanoTime() - end < 0) {
            scout = reach(scout, ticks.nextInt());
            chronicle.note(scout);
        }
        return !ticks.hasNext();
    }

    /** Stepping on from a tick just before is quicker than replaying, so long as nothing was typed on the way. */
    Simulation reach(@Nullable Simulation from, int tick) {
        if (from == null || from.tick() > tick || tick - from.tick() > FURTHEST_WALKED) {
            return history.at(tick);
        }
        List<Input> inputs = history.inputs();
        if (inputs.stream().anyMatch(input -> !input.isReport() && input.tick() > from.tick() && input.tick() <= tick)
                || inputs.stream().anyMatch(input -> input.ticks() > 1)) {
            return history.at(tick);
        }
        while (from.tick() < tick) {
            history.inputsAt(from.tick() + 1).forEach(report -> history.replay(report, from));
            from.step();
        }
        return from;
    }
}
