package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Timer;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.List;
import java.util.Locale;

/** Sets or clears a fact, or changes a list. */
public final class Change extends Effect {
    enum How {
        SET,
        CLEAR,
        INCLUDE,
        EXCLUDE
    }

    private final Subject subject;
    private final How how;
    private final String predicate;
    private final List<Value> values;
    private int ticks;

    Change(Subject subject, How how, String predicate, List<Value> values) {
        this.subject = subject;
        this.how = how;
        this.predicate = predicate;
        this.values = values;
    }

    /** Undoes it after so many more ticks. Making the change again starts the count again. */
    public Change forTicks(double count) {
        ticks = duration(count);
        return this;
    }

    @Override
    Phase phase() {
        return Phase.SET;
    }

    @Override
    Entity subject() {
        return subject.entity();
    }

    @Override
    void apply(Commit commit) {
        WorldState state = commit.stage.state;
        Entity entity = subject.toChange();
        if (how == How.SET || how == How.CLEAR) {
            replace(state, entity);
        } else {
            values.forEach(value -> amend(state, entity, value));
        }
    }

    private void replace(WorldState state, Entity entity) {
        List<Value> before = entity.own(predicate);
        for (Timer running : state.timers().stop(entity, predicate)) {
            if (running.undo() == Timer.Undo.RESTORE || running.undo() == Timer.Undo.CLEAR) {
                before = running.undo() == Timer.Undo.RESTORE ? running.values() : null;
            }
        }
        state.set(entity, predicate, how == How.SET ? values : null);
        undoLater(
                state,
                entity,
                before == null ? Timer.Undo.CLEAR : Timer.Undo.RESTORE,
                before == null ? List.of() : before);
    }

    private void amend(WorldState state, Entity entity, Value value) {
        boolean listedForGood =
                how == How.INCLUDE ? !state.include(entity, predicate, value) : state.exclude(entity, predicate, value);
        for (Timer running : state.timers().stop(entity, predicate, value)) {
            listedForGood = running.undo() == Timer.Undo.INCLUDE;
        }
        if (listedForGood != (how == How.INCLUDE)) {
            undoLater(state, entity, listedForGood ? Timer.Undo.INCLUDE : Timer.Undo.EXCLUDE, List.of(value));
        }
    }

    private void undoLater(WorldState state, Entity entity, Timer.Undo undo, List<Value> with) {
        if (ticks > 0) {
            state.timers().start(entity, new Timer(state.tick() + ticks, undo, predicate, with));
        }
    }

    @Override
    public String toString() {
        return how.name().toLowerCase(Locale.ROOT) + " " + subject + " " + predicate
                + (how == How.CLEAR ? "" : " " + values) + (ticks > 0 ? " for " + ticks + " ticks" : "");
    }
}
