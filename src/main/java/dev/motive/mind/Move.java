package dev.motive.mind;

import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a thing somewhere, with no questions asked. Walking is the action {@code go}, which has checks. */
public final class Move extends Effect {
    private static final List<List<Value>> FACINGS =
            Direction.ALL.stream().map(way -> List.of(Value.of(way.word()))).toList();

    private final Entity thing;
    private final @Nullable Place place;
    private @Nullable Direction facing;

    /** No place stands for a seeded cell. */
    Move(Entity thing, @Nullable Place place) {
        this.thing = thing;
        this.place = place;
    }

    public Move facing(String direction) {
        facing = Place.direction(direction);
        return this;
    }

    @Override
    Phase phase() {
        return Phase.MOVE;
    }

    @Override
    void apply(Commit commit) {
        WorldState state = commit.stage.state;
        state.move(thing, thing.placement(), place == null ? Scatter.cellFor(commit.stage, thing) : place.place);
        if (facing != null) {
            state.set(thing, Predicates.FACING, FACINGS.get(facing.number()));
        }
    }

    @Override
    public String toString() {
        return "move " + thing + " to " + (place == null ? "a seeded cell" : place)
                + (facing == null ? "" : ", facing " + facing);
    }
}
