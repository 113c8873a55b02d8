package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;

/** An event has reached someone. */
public final class Signal extends News {
    private final Entity hearer;

    Signal(Stage stage, Occurrence occurrence, Entity hearer) {
        super(stage, occurrence);
        this.hearer = hearer;
    }

    public Thing hearer() {
        return new Thing(stage, hearer);
    }

    /** Chebyshev distance from where it happened. */
    public int distance() {
        return Cells.distance(occurrence.place(), hearer.place());
    }

    public boolean lineOfSight() {
        return Sight.isClear(stage, hearer.place(), occurrence.place());
    }

    @Override
    public String toString() {
        return "the " + type() + " signal from " + occurrence.actor() + " to " + hearer;
    }
}
