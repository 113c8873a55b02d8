package dev.motive.mind;

import dev.motive.world.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole world. Its own facts are those of the subject {@code world}. */
public final class World extends Thing {
    World(Stage stage) {
        super(stage, stage.state.world());
    }

    public int width() {
        return stage.state.board().width();
    }

    public int height() {
        return stage.state.board().height();
    }

    /** How many of a class are in the world. */
    public int count(String className) {
        return stage.state.taxonomy().population(className);
    }

    /** The placed things of a class or, given the id of one, that thing. */
    public List<Thing> members(String className) {
        Entity named = stage.state.find(className);
        return all(stage, named != null && named.isPlaced() ? List.of(named) : stage.state.members(className));
    }

    /** The things and classes that have a fact of their own under a predicate. */
    public List<Thing> thoseWith(String predicate) {
        return all(stage, stage.state.subjectsOf(predicate));
    }

    /** A thing or a class, or null. */
    public @Nullable Thing named(String id) {
        return Thing.of(stage, stage.state.find(id));
    }

    /** Null, off the board. */
    public @Nullable Place cell(int x, int y) {
        return Place.at(stage, stage.state.placeNamed("cell-" + x + "-" + y));
    }

    /** As {@link #named}, and never null: a name that has no facts can be given some. */
    public Thing about(String name) {
        return new Thing(stage, stage.entityOrBlank(name));
    }

    public List<Thing> rooms() {
        return all(stage, stage.state.occupancy().allRooms());
    }
}
