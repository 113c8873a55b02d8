package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Timer;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.List;
import java.util.Map;

/** Takes a thing out of the world. */
public final class Removal extends Effect {
    private final Entity thing;
    private int ticks;

    Removal(Entity thing) {
        this.thing = thing;
    }

    /** Waits so many more ticks. */
    public Removal after(double count) {
        ticks = duration(count);
        return this;
    }

    @Override
    Phase phase() {
        return Phase.REMOVE;
    }

    @Override
    Entity subject() {
        return thing;
    }

    @Override
    void apply(Commit commit) {
        WorldState state = commit.stage.state;
        if (ticks == 0) {
            state.remove(thing);
        } else {
            state.timers().start(thing, new Timer(state.tick() + ticks, Timer.Undo.REMOVE, "", List.of()));
        }
    }

    @Override
    Hosting.Request asRequest() {
        return new Hosting.Request("remove", thing, null, thing.place(), Map.of("after", List.of(Value.of(ticks))));
    }

    @Override
    public String toString() {
        return "remove " + thing + (ticks > 0 ? " after " + ticks + " ticks" : "");
    }
}
