package dev.motive.server;

import dev.motive.api.History;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.explain.Breakpoint;
import dev.motive.history.Input;
import dev.motive.language.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run in the hands of one typed line. What a game does to it is counted, charted and stopped at, as a tick is. */
public final class Controls implements dev.motive.play.Run {
    private final Run run;
    private final Inspector inspector;
    private final Setting files;
    private int reached;
    private boolean moved;

    /** The earliest tick that undoing has gone back to. */
    @Nullable
    Integer undoneTo;

    /** The last command that was entered, refused or not. */
    @Nullable
    Input command;

    Breakpoint.@Nullable Hit hit;

    Controls(Run run, Inspector inspector) {
        this.run = run;
        this.inspector = inspector;
        files = run.setting();
        reached = run.history.lastTick();
    }

    @Override
    public Simulation now() {
        noticeUndoing();
        return run.history.now();
    }

    @Override
    public Reply enter(String kind, String line) {
        List<Reply> reply = new ArrayList<>();
        watch(() -> reply.add(run.history.enter(kind, line)));
        List<Input> pending = run.history.inputsAt(run.history.lastTick() + 1);
        command = kind.equals(Input.ACT) ? pending.get(pending.size() - 1) : command;
        return reply.get(0);
    }

    @Override
    public void step() {
        watch(run.history::step);
        run.noteLatest();
        reached = run.history.lastTick();
        moved = true;
    }

    @Override
    public Optional<History> history() {
        return Optional.of(run.history);
    }

    /** Whether a tick has been run or undone. */
    public boolean hasMovedTime() {
        noticeUndoing();
        return moved;
    }

    private void watch(Runnable work) {
        inspector.watch(now(), work).filter(first -> hit == null).ifPresent(first -> hit = first);
    }

    /** Undoing takes back a turn, and must not take back an edit that was applied since. */
    private void noticeUndoing() {
        if (run.history.lastTick() < reached) {
            reached = run.history.lastTick();
            undoneTo = undoneTo == null ? reached : Math.min(undoneTo, reached);
            moved = true;
            command = null;
            run.history.accept(files);
            run.forgetAfter(reached);
        }
    }
}
