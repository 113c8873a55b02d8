package dev.motive.api;

import dev.motive.explain.Explanation;
import dev.motive.history.Input;
import dev.motive.input.BadInput;
import dev.motive.input.Problem;
import dev.motive.language.Reply;
import dev.motive.mind.RuleFailure;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A running world, for a program to drive. It shares nothing that can change with any other, and any thread may call
 * it. A method that throws {@link BadInput} or {@link RuleFailure} has changed nothing.
 */
public final class LiveWorld implements AutoCloseable {
    private final List<Consumer<Frame.Event>> listeners = new CopyOnWriteArrayList<>();
    private History history;
    private volatile int era;

    LiveWorld(History history) {
        this.history = started(history);
    }

    /** So that a rule which breaks at the start says so at once. */
    private static History started(History history) {
        history.now();
        return history;
    }

    /** The last tick that has run; 0 at the start. */
    public synchronized int tick() {
        return history.lastTick();
    }

    /** The earliest that can still be read or explained. Only a long run that is not being recorded forgets any. */
    public synchronized int earliestTick() {
        // Explaining a tick begins from the one before.
        return history.firstTick() == 0 ? 0 : history.firstTick() + 1;
    }

    /**
     * Types a line of chat, and returns the answer. It takes effect at once, and is acted on in the next tick.
     *
     * @throws BadInput if the line is refused
     */
    public synchronized String say(String line) {
        Reply reply = history.say(line);
        if (!reply.accepted()) {
            history.undoLast();
            throw new BadInput(reply.text(), "");
        }
        return reply.text();
    }

    /**
     * Makes some changes at once, to be acted on in the next tick.
     *
     * @throws BadInput with the first problems found in them
     */
    public synchronized void tell(Changes changes) {
        if (!changes.isEmpty()) {
            history.enter(Input.REPORT, changes.toJson());
        }
    }

    /** Runs a tick. In a hosted world, that stops once everyone has decided. */
    public Turn step() {
        return step(new Changes());
    }

    /** Makes some changes and runs a tick: both, or neither. */
    public Turn step(Changes changes) {
        Turn turn = advance(changes);
        turn.events().forEach(event -> listeners.forEach(listener -> listener.accept(event)));
        return turn;
    }

    private synchronized Turn advance(Changes changes) {
        tell(changes);
        try {
            history.step();
        } catch (RuleFailure | BadInput failure) {
            if (!changes.isEmpty()) {
                history.undoLast();
            }
            throw failure;
        }
        return Turns.of(history.now());
    }

    /** Has each event passed on once its tick is over, on the thread that ran it. Running the result stops that. */
    public Runnable listen(Consumer<Frame.Event> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** How things stand, with what each character believed and chose in the last tick. */
    public synchronized Frame frame() {
        return history.now().frame();
    }

    /** How they stood as a tick ended. */
    public Frame frame(int tick) {
        return past().at(tick).frame();
    }

    /** Why a character did what it did in the last tick. */
    public Explanation why(String character) {
        return why(character, tick());
    }

    public Explanation why(String character, int tick) {
        return debuggerAt(tick).why(character);
    }

    /** What became of a rung, a rule or a verb in the last tick. */
    public Explanation whyNot(String character, String name) {
        return whyNot(character, name, tick());
    }

    public Explanation whyNot(String character, String name, int tick) {
        return debuggerAt(tick).whyNot(character, name);
    }

    private Debugger debuggerAt(int tick) {
        History past = past();
        if (tick < earliestTick() || tick > past.lastTick()) {
            throw new BadInput(
                    "the run has no tick " + tick, "It goes from " + earliestTick() + " to " + past.lastTick() + ".");
        }
        return Debugger.at(past, tick);
    }

    /** A copy, so that replaying it holds up no other thread's steps. */
    private synchronized History past() {
        return history.copy();
    }

    /** Writes the run so far to a new file, whose name ends in {@code .motive}. */
    public void save(Path file) {
        save(file, false);
    }

    public synchronized void save(Path file, boolean mayReplace) {
        history.save(file, mayReplace);
    }

    /** Saves the run, and keeps the file up to date until it is closed or started again. */
    public void record(Path file) {
        record(file, false);
    }

    public synchronized void record(Path file, boolean mayReplace) {
        history.record(file, mayReplace);
    }

    /** The world's files and the rules that it is running under. */
    public synchronized Setting setting() {
        return history.now().setting();
    }

    /** Goes on under other files, keeping all but the facts that differ in them. Returns any new warnings. */
    public synchronized List<Problem> edit(Setting next) {
        return history.edit(next).warnings();
    }

    /** Goes back to the end of a tick, and forgets what came after, in a recording too. */
    public synchronized void rewind(int tick) {
        history.rewind(tick);
        era++;
    }

    /** Finishes any recording, and starts afresh. Listeners and an attached viewer stay. */
    public synchronized void restart(Setting setting, long seed) {
        History fresh = started(setting.history(seed, history.threads()));
        history.close();
        history = fresh;
        era++;
    }

    /** Finishes any recording. */
    @Override
    public synchronized void close() {
        history.close();
    }

    /** Changes whenever the past does. */
    @Internal
    public int era() {
        return era;
    }

    /** No tick runs meanwhile. */
    @Internal
    public synchronized <T> T withHistory(Function<History, T> work) {
        return work.apply(history);
    }
}
