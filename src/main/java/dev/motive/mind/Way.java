package dev.motive.mind;

import dev.motive.world.Direction;
import dev.motive.world.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way out of a room, which a character's search has come to. Its plans may use it unless a rule bars it. */
public final class Way extends Owner {
    private final Belief room;
    final Direction direction;
    private final int to;
    boolean barred;

    Way(Belief room, Direction direction, int to) {
        super(room.stage);
        this.room = room;
        this.direction = direction;
        this.to = to;
    }

    public Mind walker() {
        return room.holder();
    }

    public String direction() {
        return direction.word();
    }

    /** The room that it leads out of. Its facts are the walker's notes, as with any belief. */
    public Belief room() {
        return room;
    }

    public List<Belief> doors() {
        List<Entity> doors = Surroundings.doorsBetween(stage, room.at, to);
        return doors.isEmpty()
                ? List.of()
                : doors.stream()
                        .map(door -> Belief.noted(walker(), door, room.at))
                        .toList();
    }

    public @Nullable Place destination() {
        return Place.at(stage, to);
    }

    /** The walker's plans leave it out. Whether a step that way is allowed is for the checks on {@code go}. */
    public void bar() {
        Scope.require(Step.PERCEIVE, "bar");
        barred = true;
    }

    @Override
    public String toString() {
        return walker() + "'s way " + direction + " from " + room;
    }
}
