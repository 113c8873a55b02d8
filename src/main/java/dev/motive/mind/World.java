package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Loyalties;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole world. Its own facts are those of the subject {@code world}. */
public final class World extends Thing {
    private @Nullable List<Thing> leaders;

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

    /** Every agent, in natural order. */
    public List<Thing> characters() {
        return all(stage, stage.placed(stage::isAgent).stream().sorted().toList());
    }

    /** Whatever has followers. One that has been removed is still here, with no facts, and is not {@link #named}. */
    public List<Thing> leaders() {
        if (leaders == null) {
            List<Entity> named = new ArrayList<>();
            stage.backlinks.namedBy(Loyalties.IN_TEAM).forEach(id -> named.add(stage.entityOrBlank(id)));
            Collections.sort(named);
            leaders = all(stage, named);
        }
        return leaders;
    }

    /** The thing, class or cell that a person would mean by some words, or null. */
    public @Nullable Thing called(String words) {
        return Meanings.nameIn(stage, words).map(this::about).orElse(null);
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
