package dev.motive.history;

import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.world.Blueprint;
import dev.motive.world.Board;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Fact;
import dev.motive.world.FactCheck;
import dev.motive.world.Snapshot;
import dev.motive.world.WorldBuilder;
import dev.motive.world.WorldState;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Makes in a running world the changes that were made to its files, and leaves the rest as the run has made it. */
public final class WorldEdit {
    private final WorldState before;
    private final WorldState after;
    private final Blueprint files;
    private final Problems problems;
    private final WorldState live;

    private WorldEdit(WorldState running, Blueprint old, Blueprint next, Problems problems) {
        this.problems = problems;
        files = next;
        before = WorldBuilder.build(old, 0, new Problems());
        after = WorldBuilder.build(next, 0, new Problems());
        if (after.board().width() < running.board().width()
                || after.board().height() < running.board().height()) {
            problems.error(
                    Origin.NOWHERE,
                    "the board cannot shrink while the world runs",
                    "Wall the edge off, or start the run again.");
            problems.stopIfErrors();
        }
        live = Snapshot.of(running).restore(after.board(), running.dice().seed());
    }

    /**
     * An edited copy of the state.
     *
     * @throws dev.motive.input.BadInput if the world as it now stands cannot take the edit
     */
    public static WorldState applied(WorldState running, Blueprint old, Blueprint next, Problems problems) {
        WorldEdit edit = new WorldEdit(running, old, next, problems);
        edit.apply();
        problems.stopIfErrors();
        return edit.live;
    }

    private void apply() {
        Set<String> ids = new TreeSet<>();
        before.entities().forEach(entity -> ids.add(entity.id()));
        after.entities().forEach(entity -> ids.add(entity.id()));
        List<String> moved = ids.stream().filter(this::hasMoved).toList();
        // What the run has removed comes back only if the edit places it again.
        Set<String> revived = Set.copyOf(moved.stream()
                .filter(id -> live.find(id) == null && in(after, id).isPlaced())
                .toList());
        for (String id : ids) {
            if (revived.contains(id) || before.find(id) == null) {
                restate(Entity.blank(id), in(after, id));
            } else if (live.find(id) != null) {
                restate(in(before, id), in(after, id));
            }
        }
        moved.stream().filter(id -> in(after, id).isPlaced()).forEach(id -> place(in(after, id)));
        moved.stream().filter(id -> !in(after, id).isPlaced()).forEach(id -> live.remove(in(live, id)));
        live.occupancy().forEach(this::checkNotWalledIn);
    }

    private boolean hasMoved(String id) {
        Entity was = in(before, id);
        Entity is = in(after, id);
        return !Objects.equals(was.placedIn(), is.placedIn())
                || !was.placement().equals(is.placement());
    }

    private void restate(Entity was, Entity is) {
        Entity subject = live.ensure(is.id());
        Set<String> predicates = new LinkedHashSet<>(is.ownFacts().keySet());
        predicates.addAll(was.ownFacts().keySet());
        for (String predicate : predicates) {
            if (!Objects.equals(was.own(predicate), is.own(predicate))) {
                live.timers().stop(subject, predicate);
                live.set(subject, predicate, is.own(predicate));
                if (predicate.equals("starts-with")) {
                    problems.warning(
                            originOf(is.id(), predicate),
                            "the number of " + is.id() + " counts only at the start",
                            "Start the run again to see it.");
                }
            }
        }
    }

    private void place(Entity as) {
        String where = Objects.requireNonNull(as.placedIn());
        Fact fact = new Fact(as.id(), as.placement(), where, originOf(as.id(), as.placement()));
        if (new FactCheck(live, problems).passes(fact)) {
            WorldBuilder.place(live, live.ensure(as.id()), as.placement(), where);
        }
    }

    private void checkNotWalledIn(Entity thing) {
        int place = thing.place();
        Board old = before.board();
        if (Cells.isCell(place) && live.board().isWall(place) && !(old.contains(place) && old.isWall(place))) {
            problems.error(
                    Origin.NOWHERE,
                    "the new wall at " + Cells.name(place) + " would stand on " + thing,
                    "Make the edit again once the cell is clear.");
        }
    }

    private Origin originOf(String subject, String predicate) {
        return files.factsOf(predicate).stream()
                .filter(fact -> fact.subject().equals(subject))
                .map(Fact::origin)
                .findFirst()
                .orElse(Origin.NOWHERE);
    }

    private static Entity in(WorldState state, String id) {
        return Objects.requireNonNullElseGet(state.find(id), () -> Entity.blank(id));
    }
}
