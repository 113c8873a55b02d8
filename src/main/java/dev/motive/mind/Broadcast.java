package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes an event, and sends it as a signal to those in range or to one addressee. */
public final class Broadcast extends Effect {
    private static final List<String> OWN_FIELDS = List.of("type", "actor", "target", "at", "to", "range");

    private final Entity actor;
    private final String type;
    private final Map<String, List<Value>> details = new LinkedHashMap<>(2);
    private @Nullable Entity target;
    private @Nullable Entity addressee;
    private int place = Cells.NOWHERE;
    private int range = -1;

    Broadcast(Entity actor, String type) {
        this.actor = actor;
        this.type = type;
    }

    /** Reaches every other agent within a Chebyshev distance. */
    public Broadcast within(double distance) {
        range = (int) distance;
        return this;
    }

    /** Reaches this one, wherever it is. */
    public Broadcast to(@Nullable Described who) {
        addressee = entityOf(who, "to");
        return this;
    }

    /** Says what it was done to, or is about. */
    public Broadcast target(@Nullable Described what) {
        target = entityOf(what, "target");
        return this;
    }

    /** Says where it happens, if not where the actor stands. */
    public Broadcast at(@Nullable Place where) {
        place = Place.of(where, "at");
        return this;
    }

    /** Adds a detail, which rules read as a fact of the signal. */
    public Broadcast with(String name, Object value) {
        if (OWN_FIELDS.contains(name)) {
            throw new Misuse("a signal has its own \"" + name + "\"; give the detail another name");
        }
        details.put(name, Values.toStore(name, value));
        return this;
    }

    private static Entity entityOf(@Nullable Described described, String call) {
        if (described instanceof Belief belief) {
            return belief.subject;
        }
        if (described instanceof Subject subject) {
            return subject.entity();
        }
        throw new Misuse(call + " takes a thing or a belief, and not " + described);
    }

    @Override
    Entity subject() {
        return actor;
    }

    @Override
    void apply(Commit commit) {
        int where = place == Cells.NOWHERE ? actor.place() : place;
        commit.occur(new Occurrence(type, actor, target, where, details, range, addressee, firing.rule));
    }

    @Override
    public String toString() {
        return "signal " + type + " from " + actor + (target == null ? "" : " about " + target)
                + (addressee == null ? "" : " to " + addressee)
                + (Cells.isCell(place) ? " at " + Cells.name(place) : "")
                + (range < 0 ? "" : " within " + range) + (details.isEmpty() ? "" : " with " + details);
    }
}
