package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes an event, and sends it as a signal to those in range or to one addressee. */
public final class Broadcast extends Effect {
    public static final List<String> OWN_FIELDS = List.of("type", "actor", "target", "at", "to", "range");

    private final Entity actor;
    private final String type;
    private final Map<String, List<Value>> details = new LinkedHashMap<>(2);
    private @Nullable Entity target;
    private @Nullable Entity addressee;
    private int place = Cells.NOWHERE;
    private int range = -1;
    private List<Part> parts = List.of();
    private boolean ongoing;

    Broadcast(Entity actor, String type) {
        this.actor = actor;
        this.type = Objects.requireNonNull(type, "the type");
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

    /** Gives it a part in a sense, which carries as far as is usual for that sense. */
    public Broadcast by(String sense) {
        return by(sense, Double.NaN);
    }

    public Broadcast by(String sense, double strength) {
        parts = new ArrayList<>(parts);
        parts.add(new Part(sense, sense, strength, "", 0, Cells.NOWHERE));
        return this;
    }

    /** Names the last part, to tell it from another in the same sense. */
    public Broadcast called(String name) {
        return reviseLastPart("called", part -> part.named(name));
    }

    /** The last part is only for those with so much of a skill. */
    public Broadcast needs(String skill, double level) {
        return reviseLastPart("needs", part -> part.needing(skill, level));
    }

    /** The last part comes from somewhere else. */
    public Broadcast from(@Nullable Place where) {
        return reviseLastPart("from", part -> part.from(Place.of(where, "from")));
    }

    private Broadcast reviseLastPart(String call, UnaryOperator<Part> revision) {
        if (parts.isEmpty()) {
            throw new Misuse(call + " is about a part of a signal; put by(sense) before it");
        }
        parts.set(parts.size() - 1, revision.apply(parts.get(parts.size() - 1)));
        return this;
    }

    /** Makes it a timed event, which lasts for as long as it is sent on every tick. */
    public Broadcast ongoing() {
        ongoing = true;
        return this;
    }

    /** Adds a detail, which rules read as a fact of the signal. Empty text adds none. */
    public Broadcast with(String name, Object value) {
        if (OWN_FIELDS.contains(name)) {
            throw new Misuse("a signal has its own \"" + name + "\"; give the detail another name");
        }
        if (name.equals("words") && "none".equals(value)) {
            // Said aloud, it is a word like any other.
            details.put(name, List.of(Value.NONE));
        } else if (!"".equals(value)) {
            details.put(name, Values.asDetail(name, value));
        }
        return this;
    }

    private static Entity entityOf(@Nullable Described described, String call) {
        Entity entity = Evidence.entityOf(described);
        if (entity == null) {
            throw new Misuse(call + " takes a thing or a belief, and not " + described);
        }
        return entity;
    }

    @Override
    Entity subject() {
        return actor;
    }

    @Override
    void apply(Commit commit) {
        int where = place == Cells.NOWHERE ? actor.place() : place;
        commit.occur(
                new Occurrence(type, actor, target, where, details, range, addressee, parts, ongoing, firing.rule));
    }

    @Override
    public String toString() {
        return "signal " + type + " from " + actor + (target == null ? "" : " about " + target)
                + (addressee == null ? "" : " to " + addressee)
                + (Cells.isCell(place) ? " at " + Cells.name(place) : "")
                + (range < 0 ? "" : " within " + range) + (details.isEmpty() ? "" : " with " + details)
                + (parts.isEmpty() ? "" : " by " + parts) + (ongoing ? ", ongoing" : "");
    }
}
