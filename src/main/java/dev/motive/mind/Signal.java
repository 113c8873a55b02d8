package dev.motive.mind;

import dev.motive.world.Entity;

/** An event has reached someone. */
public final class Signal extends News {
    private final Entity hearer;

    private final Account account;

    Signal(Stage stage, Account account) {
        super(stage, account.event());
        this.account = account;
        hearer = account.observer();
    }

    /** Whether the hearer perceived a part of this name, or in this sense. */
    public boolean got(String partOrSense) {
        return account.parts().stream()
                .anyMatch(
                        part -> part.name().equals(partOrSense) || part.sense().equals(partOrSense));
    }

    /** Whether the hearer knows who did it, and to what. */
    public boolean identified() {
        return account.identified();
    }

    /** Where it came from, or "". */
    public String direction() {
        return account.direction();
    }

    public Thing hearer() {
        return new Thing(stage, hearer);
    }

    /** From where it happened: in cells on a board, and otherwise in steps from room to room. */
    public int distance() {
        return account.distance();
    }

    public boolean lineOfSight() {
        return Sight.isClear(stage, hearer.place(), occurrence.place());
    }

    @Override
    public String toString() {
        return "the " + type() + " signal from " + occurrence.actor() + " to " + hearer;
    }
}
