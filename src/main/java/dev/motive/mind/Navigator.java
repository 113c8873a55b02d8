package dev.motive.mind;

import dev.motive.search.Flood;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Predicates;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Walking distances and paths for one mind. They all come from one flood, which spreads only as far as each question
 * needs and never past the mind's {@code plan-depth}.
 */
sealed class Navigator permits ReportedWays {
    static final int NO_WAY = Cells.FAR;

    /** A way that is this much longer than the straight one may be no way at all. */
    private static final int SUSPICIOUS_DETOUR = 6;

    private static final int LARGEST_ENCLOSURE = 400;

    /** A thread's flood, and the navigator whose search is in it. */
    private static final class Workspace {
        final Flood flood = new Flood();
        final Flood backward = new Flood();
        long searches;
    }

    private static final ThreadLocal<Workspace> WORKSPACE = ThreadLocal.withInitial(Workspace::new);

    private final Mind mind;
    final Terrain terrain;
    private final int start;
    private int depthLimit = -1;
    private @Nullable Workspace lastUsed;
    private long search;
    private int aimedAt = Cells.NOWHERE;
    private @Nullable List<Direction> directPath;
    private @Nullable Map<Integer, Boolean> enclosed;

    Navigator(Mind mind) {
        this.mind = mind;
        terrain = Terrain.knownTo(mind);
        start = mind.here;
    }

    int depthLimit() {
        if (depthLimit < 0) {
            depthLimit = (int) mind.number(Predicates.PLAN_DEPTH);
        }
        return depthLimit;
    }

    /** Steps to a place, counting one into it if it can only be approached; or {@link #NO_WAY}. */
    int stepsTo(int place) {
        if (leastSteps(place) > depthLimit() + 1) {
            return NO_WAY;
        }
        if (directPathTo(place) != null) {
            return leastSteps(place);
        }
        Flood flood = flood();
        while (flood.depth() < leastSteps(place) - 1 && spread(flood)) {
            // Nothing nearer can be the place, or beside it.
        }
        while (stepsSoFar(flood, place) == NO_WAY && !isHopeless(flood, place) && spread(flood)) {
            // Each layer may be the one.
        }
        return stepsSoFar(flood, place);
    }

    /** The nearest by walking, or null if there is no way to any. Ties go by natural order. */
    @Nullable
    Belief nearest(List<Belief> candidates) {
        Belief likeliest = fewestSteps(candidates, this::leastSteps);
        int least = likeliest == null ? NO_WAY : leastSteps(likeliest.at);
        if (likeliest == null || least > depthLimit() + 1) {
            return null;
        }
        if (directPathTo(likeliest.at) != null) {
            return likeliest;
        }
        Flood flood = flood();
        while (flood.depth() < least && spread(flood)) {
            // Nothing nearer can be one of them.
        }
        while (true) {
            Belief best = fewestSteps(candidates, place -> stepsSoFar(flood, place));
            boolean settled = best != null
                    ? stepsSoFar(flood, best.at) <= flood.depth()
                    : candidates.stream().allMatch(candidate -> isHopeless(flood, candidate.at));
            if (settled || !spread(flood)) {
                return best;
            }
        }
    }

    /** Searching back from a cell that is walled in soon shows it, where the flood would cover all else first. */
    private boolean isHopeless(Flood flood, int place) {
        if (!Cells.isCell(place) || flood.depth() < leastSteps(place) + SUSPICIOUS_DETOUR) {
            return false;
        }
        enclosed = enclosed == null ? new HashMap<>() : enclosed;
        return enclosed.computeIfAbsent(place, this::isEnclosed);
    }

    private boolean isEnclosed(int place) {
        Flood backward = WORKSPACE.get().backward;
        backward.restart();
        backward.addSource(place);
        Flood.Graph around = terrain.everyWayTo(start);
        while (backward.size() <= LARGEST_ENCLOSURE && backward.distanceTo(start) == Flood.UNREACHED) {
            if (!backward.spread(around)) {
                return true;
            }
        }
        return false;
    }

    /** The nearest place but its own that passes a test, or {@link Cells#NOWHERE}. */
    int nearestPlace(IntPredicate wanted) {
        Flood flood = flood();
        for (int next = 1; next < flood.size() || spread(flood); next++) {
            if (wanted.test(flood.node(next))) {
                return flood.node(next);
            }
        }
        return Cells.NOWHERE;
    }

    private static @Nullable Belief fewestSteps(List<Belief> candidates, IntUnaryOperator stepsTo) {
        Belief best = null;
        int fewest = NO_WAY;
        for (Belief candidate : candidates) {
            int steps = stepsTo.applyAsInt(candidate.at);
            if (steps < fewest
                    || (steps == fewest && best != null && Belief.NATURAL_ORDER.compare(candidate, best) < 0)) {
                best = candidate;
                fewest = steps;
            }
        }
        return best;
    }

    /**
     * A path whose every step is toward a cell, or null. There usually is one, and then the search need not leave the
     * rectangle between the two. It is the path that the whole flood would give.
     */
    private @Nullable List<Direction> directPathTo(int place) {
        int length = leastSteps(place);
        if (place != aimedAt) {
            aimedAt = place;
            directPath = null;
            if (Cells.isCell(place) && length <= depthLimit()) {
                directPath = Beeline.between(terrain, start, place);
            }
        }
        return directPath;
    }

    /** A shortest path to a place, or to the cell beside it if it cannot be entered; or null. */
    @Nullable
    List<Direction> pathTo(int place) {
        List<Direction> direct = directPathTo(place);
        return direct != null || stepsTo(place) == NO_WAY
                ? direct
                : terrain.pathAlong(flood().pathTo(arrival(flood(), place)));
    }

    boolean canEnter(int place) {
        return place == start || (terrain.isOpen(place) && !isSealed(place));
    }

    private boolean isSealed(int place) {
        return Cells.isCell(place) && mind.stage.state.board().isSealed(place);
    }

    private int leastSteps(int place) {
        if (Cells.isCell(place) && Cells.isCell(start)) {
            return Cells.steps(start, place);
        }
        return place == Cells.NOWHERE || Cells.isCell(place) || Cells.isCell(start) ? NO_WAY : 0;
    }

    private int stepsSoFar(Flood flood, int place) {
        int arrival = arrival(flood, place);
        return arrival == Cells.NOWHERE ? NO_WAY : flood.distanceTo(arrival) + (arrival == place ? 0 : 1);
    }

    /** Where a walk to a place ends, if the flood has got there. */
    private int arrival(Flood flood, int place) {
        if (flood.distanceTo(place) != Flood.UNREACHED) {
            return place;
        }
        int best = Cells.NOWHERE;
        if (Cells.isCell(place) && leastSteps(place) <= flood.depth() + 1 && !canEnter(place)) {
            for (Direction direction : Direction.CARDINAL) {
                int beside = Cells.beside(place, direction);
                int steps = flood.distanceTo(beside);
                if (steps != Flood.UNREACHED && (best == Cells.NOWHERE || steps < flood.distanceTo(best))) {
                    best = beside;
                }
            }
        }
        return best;
    }

    private boolean spread(Flood flood) {
        return flood.depth() < depthLimit() && flood.spread(terrain);
    }

    /** This mind's flood, started again if another has used the thread's since. */
    private Flood flood() {
        Workspace workspace = WORKSPACE.get();
        if (!workspace.equals(lastUsed) || search != workspace.searches) {
            lastUsed = workspace;
            search = ++workspace.searches;
            workspace.flood.restart();
            workspace.flood.addSource(start);
        }
        return workspace.flood;
    }
}
