package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a proposal comes to, once it has been planned.
 *
 * @param place where it is heading, or what it is leaving
 * @param distance the steps that it is from there
 * @param arrived whether there is nowhere further to go
 * @param bookkeeping a fact that the movement keeps for itself, such as how far along a route it is
 */
record Course(
        List<Direction> steps,
        @Nullable Belief target,
        int place,
        int distance,
        boolean arrived,
        @Nullable Change bookkeeping) {

    static final Course NONE = of(Path.NONE, null, Cells.NOWHERE);

    /** Steps that are taken for their own sake. */
    static Course of(List<Direction> steps, @Nullable Belief target, int place) {
        return new Course(steps, target, place, 0, true, null);
    }

    /** Null also when the mind does not know what its target is. */
    @Nullable
    Entity knownTarget() {
        return target == null || !target.identified() ? null : target.subject;
    }

    Course keeping(Change change) {
        return new Course(steps, target, place, distance, arrived, change);
    }
}
