package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans for going toward things. */
final class Approach {
    private static final String ROUTE = "route";
    private static final String ROUTE_STOP = "route-stop";

    private Approach() {}

    /** The nearest by walking or, if there is no way to any, as the crow flies. */
    static @Nullable Belief nearest(Mind mind, List<Belief> candidates) {
        if (candidates.size() < 2) {
            return candidates.isEmpty() ? null : candidates.get(0);
        }
        Belief reachable = mind.navigator().nearest(candidates);
        return reachable != null ? reachable : closest(candidates);
    }

    static @Nullable Belief closest(List<Belief> candidates) {
        Belief best = null;
        for (Belief candidate : candidates) {
            best = closer(best, candidate);
        }
        return best;
    }

    /** Of two as close, the first in natural order. */
    static Belief closer(@Nullable Belief one, Belief other) {
        if (one == null) {
            return other;
        }
        int lead = one.distance() - other.distance();
        return lead > 0 || (lead == 0 && Belief.NATURAL_ORDER.compare(other, one) < 0) ? other : one;
    }

    /** The nearest such thing on the map, believed in or not, that is no agent and can be reached. */
    static @Nullable Belief landmark(Mind mind, String name) {
        Stage stage = mind.stage;
        Navigator navigator = mind.navigator();
        Predicate<Entity> wanted =
                thing -> !stage.isAgent(thing) && stage.regards(mind.entity, thing, name) && mind.mayTake(thing);
        List<Belief> further = stage.isHosted() ? Hosting.landmarksOf(mind, wanted) : List.of();
        if (mind.here < 0) {
            IntPredicate hasOne = room -> !inRoom(mind, room, wanted).isEmpty();
            int room = hasOne.test(mind.here) ? mind.here : navigator.nearestPlace(hasOne);
            List<Belief> found = new ArrayList<>(further);
            found.addAll(room == Cells.NOWHERE ? List.of() : inRoom(mind, room, wanted));
            return navigator.nearest(found);
        }
        for (long radius = 4; ; radius *= 4) {
            List<Belief> found = new ArrayList<>(further);
            stage.state.occupancy().around(mind.here, (int) Math.min(radius, navigator.depthLimit() + 1L), thing -> {
                if (wanted.test(thing)) {
                    found.add(Belief.onMap(mind, thing));
                }
            });
            Belief nearest = navigator.nearest(found);
            if (radius > navigator.depthLimit() || (nearest != null && navigator.stepsTo(nearest.at) <= radius)) {
                return nearest;
            }
        }
    }

    /** The room itself counts, and what is inside something else does not. */
    private static List<Belief> inRoom(Mind mind, int place, Predicate<Entity> wanted) {
        Entity room = mind.stage.state.occupancy().room(place);
        return Stream.concat(Stream.of(room), Surroundings.contentsOf(room).stream())
                .filter(wanted)
                .map(thing -> Belief.onMap(mind, thing))
                .toList();
    }

    /** The nearest, unless the proposal keeps to last tick's target and that is nearly as near. */
    static @Nullable Belief pick(Mind mind, Proposal proposal, List<Belief> candidates) {
        Belief nearest = nearest(mind, candidates);
        if (nearest == null || proposal.loyalty < 0) {
            return nearest;
        }
        Belief last = mind.beliefs.about(mind.stage.entityOrBlank(mind.lastTarget()));
        Navigator navigator = mind.navigator();
        boolean keeps = last != null
                && candidates.contains(last)
                && navigator.stepsTo(last.at) <= navigator.stepsTo(nearest.at) + proposal.loyalty;
        return keeps ? last : nearest;
    }

    static @Nullable Course toward(Mind mind, Proposal proposal, @Nullable Belief target, int margin) {
        if (target == null || (proposal.reserves && !mind.mayTake(target.subject))) {
            return null;
        }
        return toward(mind, proposal, target, target.at, margin);
    }

    /** Stops {@code margin} steps short. With no path, it takes one step that brings it nearer, if there is one. */
    static Course toward(Mind mind, Proposal proposal, @Nullable Belief target, int place, int margin) {
        Navigator navigator = mind.navigator();
        if (navigator instanceof ReportedWays reported && reported.knows(place)) {
            return reported.courseTo(target, place, margin);
        }
        List<Direction> path = navigator.pathTo(place);
        if (path == null) {
            int distance = Navigator.NO_WAY + Cells.steps(mind.here, place);
            return new Course(Stroll.greedy(mind, place, 1, -1), target, place, distance, false, null);
        }
        int distance = navigator.stepsTo(place);
        if (margin > 0) {
            path = path.subList(0, Math.min(path.size(), Math.max(0, distance - margin)));
        } else if (distance > path.size() && proposal.verb == null) {
            path = withBump(mind, path, place);
        }
        return new Course(path, target, place, distance, path.isEmpty(), null);
    }

    /** Walking into a solid thing is how to touch it. */
    private static List<Direction> withBump(Mind mind, List<Direction> path, int place) {
        Entity obstacle = mind.navigator().terrain.obstacleAt(place);
        if (obstacle == null || !mind.stage.canTouch(mind.entity, obstacle)) {
            return path;
        }
        int end = mind.here;
        for (Direction step : path) {
            end = Cells.beside(end, step);
        }
        List<Direction> longer = new ArrayList<>(path);
        longer.add(Place.direction(Sight.bearing(end, place)));
        return longer;
    }

    /** Heads for the next stop of its route that it is not already at, and notes which that is. */
    static @Nullable Course patrol(Mind mind, Proposal proposal) {
        List<String> route = mind.texts(ROUTE);
        Course course = null;
        for (int ahead = 0; ahead < route.size() && (course == null || course.arrived()); ahead++) {
            int stop = Math.floorMod(Math.max(1, (int) mind.number(ROUTE_STOP)) - 1 + ahead, route.size());
            int place = mind.locate(route.get(stop));
            if (place != Cells.NOWHERE) {
                int margin = mind.navigator().canEnter(place) ? 0 : 1;
                Change note = new Change(mind, Change.How.SET, ROUTE_STOP, List.of(Value.of(stop + 1)));
                course = toward(mind, proposal, null, place, margin).keeping(note);
            }
        }
        return course;
    }
}
