package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Has someone attempt an action, later in the same tick. */
public final class Endeavour extends Effect {
    private final Entity actor;
    private final String verb;
    private final @Nullable Entity target;
    private int place;
    final Map<String, List<Value>> details = new HashMap<>(2);

    Endeavour(Entity actor, String verb, @Nullable Entity target, int place) {
        this.actor = actor;
        this.verb = verb;
        this.target = target;
        this.place = place;
    }

    /** Says where it is aimed. */
    public Endeavour at(@Nullable Place where) {
        place = Place.of(where, "at");
        return this;
    }

    /** Adds a detail, which rules read as a fact of the attempt. */
    public Endeavour with(String name, Object value) {
        details.put(name, Values.toStore(name, value));
        return this;
    }

    @Override
    Entity subject() {
        return actor;
    }

    @Override
    void apply(Commit commit) {
        commit.attempt(new Action(verb, actor, target, null, place, details, firing.rule));
    }

    @Override
    public String toString() {
        return actor + " attempts " + verb + (target == null ? "" : " " + target)
                + (details.isEmpty() ? "" : " with " + new TreeMap<>(details));
    }
}
