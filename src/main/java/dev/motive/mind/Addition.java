package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Timer;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.List;

/** Adds to a number. All the additions of a step are summed before any limit is applied. */
public final class Addition extends Effect {
    private final Subject subject;
    private final String predicate;
    private final double amount;
    private double least = Double.NEGATIVE_INFINITY;
    private double most = Double.POSITIVE_INFINITY;
    private int ticks;

    Addition(Subject subject, String predicate, double amount) {
        this.subject = subject;
        this.predicate = predicate;
        this.amount = amount;
    }

    public Addition atLeast(double floor) {
        least = floor;
        return this;
    }

    public Addition atMost(double ceiling) {
        most = ceiling;
        return this;
    }

    /** Takes it off again after so many more ticks. */
    public Addition forTicks(double count) {
        ticks = duration(count);
        return this;
    }

    @Override
    Phase phase() {
        return Phase.ADD;
    }

    @Override
    Entity subject() {
        return subject.entity();
    }

    @Override
    void apply(Commit commit) {
        Entity entity = subject.toChange();
        store(commit.stage.state, entity, new Thing(commit.stage, entity).number(predicate) + amount);
    }

    /** Runs once every addition has been made. */
    void limit(WorldState state) {
        Entity entity = subject.toChange();
        double sum = entity.number(predicate);
        double limited = Math.min(most, Math.max(least, sum));
        if (limited != sum) {
            store(state, entity, limited);
        }
        if (ticks > 0) {
            List<Value> added = List.of(Value.of(amount + limited - sum));
            state.timers().start(entity, new Timer(state.tick() + ticks, Timer.Undo.SUBTRACT, predicate, added));
        }
        if (Predicates.sortOf(predicate) == Predicates.Sort.PACE) {
            Values.requireFit(predicate, Value.of(Math.max(0, limited)));
        }
    }

    private void store(WorldState state, Entity entity, double number) {
        state.set(entity, predicate, List.of(Values.of(number)));
    }

    @Override
    public String toString() {
        return "add " + Value.of(amount) + " to " + subject + " " + predicate
                + (Double.isFinite(least) ? ", at least " + Value.of(least) : "")
                + (Double.isFinite(most) ? ", at most " + Value.of(most) : "")
                + (ticks > 0 ? " for " + ticks + " ticks" : "");
    }
}
