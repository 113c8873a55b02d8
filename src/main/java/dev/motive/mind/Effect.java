package dev.motive.mind;

import dev.motive.world.Entity;
import org.jspecify.annotations.Nullable;

/** A change that a rule asks for. It is made after every rule in the step has had its say. */
public abstract class Effect {
    /** The order in which a commit makes changes. */
    enum Phase {
        SET,
        ADD,
        MOVE,
        OTHER,
        REMOVE
    }

    @SuppressWarnings("NullAway.Init") // Set as the effect joins its firing, before anything reads it.
    Firing firing;

    @Nullable
    Effect next;

    Effect() {}

    Phase phase() {
        return Phase.OTHER;
    }

    /** What it changes, or is about. */
    abstract Entity subject();

    abstract void apply(Commit commit);

    /** What a hosted game is asked for in its place. Null, if it would not move, make or remove a thing. */
    Hosting.@Nullable Request asRequest() {
        return null;
    }

    static int duration(double ticks) {
        if (!(ticks >= 1 && ticks <= 1e9)) {
            throw new Misuse("forTicks takes a number from 1 to 1000000000, and not " + ticks);
        }
        return (int) ticks;
    }

    /** Says all that it will do, since effects are put in order by this. */
    @Override
    public abstract String toString();
}
