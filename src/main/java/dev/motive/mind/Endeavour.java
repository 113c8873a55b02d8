package dev.motive.mind;

import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Has someone attempt an action, later in the same tick. */
public final class Endeavour extends Effect {
    private final Entity actor;
    private final String verb;
    private final @Nullable Entity target;
    private int place;
    private @Nullable Direction direction;
    final Map<String, List<Value>> details = new HashMap<>(2);

    Endeavour(Entity actor, String verb, @Nullable Entity target, int place) {
        this.actor = actor;
        this.verb = Objects.requireNonNull(verb, "the verb");
        this.target = target;
        this.place = place;
    }

    /** Says where it is aimed. */
    public Endeavour at(@Nullable Place where) {
        place = Place.of(where, "at");
        return this;
    }

    /** Aims it at a way out, as {@code go} needs. */
    public Endeavour heading(String way) {
        direction = Place.direction(way);
        return this;
    }

    /** Adds a detail, which rules read as a fact of the attempt. */
    public Endeavour with(String name, Object value) {
        details.put(name, Values.asDetail(name, value));
        return this;
    }

    @Override
    Entity subject() {
        return actor;
    }

    @Override
    void apply(Commit commit) {
        int aim = direction == null || !actor.isPlaced() ? place : commit.stage.state.exit(actor.place(), direction);
        commit.attempt(new Action(verb, actor, target, direction, aim, details, firing.rule));
    }

    @Override
    Hosting.Request asRequest() {
        Map<String, List<Value>> all = new HashMap<>(details);
        if (direction != null) {
            all.put("direction", direction.asValues());
        }
        return new Hosting.Request(verb, actor, target, place, all);
    }

    @Override
    public String toString() {
        return actor + " attempts " + verb + (target == null ? "" : " " + target)
                + (direction == null ? "" : " " + direction)
                + (details.isEmpty() ? "" : " with " + new TreeMap<>(details));
    }
}
