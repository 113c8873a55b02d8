package dev.motive.server.board;

import dev.motive.api.Simulation;
import dev.motive.mind.Decision;
import dev.motive.mind.Stage;
import dev.motive.server.Cast;
import dev.motive.server.View;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that stands on a board. Each thing keeps a numbered slot, so that a tick's changes are a few small numbers. */
final class Pieces {
    /**
     * All that decides how a piece is drawn. Many share one.
     *
     * @param chain the names under which to look for its model
     * @param heading degrees clockwise from north
     */
    record Look(
            String kind,
            List<String> chain,
            String role,
            @Nullable String name,
            @Nullable Double heading,
            @Nullable String mood,
            @Nullable String burden) {}

    /**
     * What a page needs to get from one state to the next.
     *
     * @param looks those that it has not had yet
     * @param ids the new holder of each slot that has changed hands, or ""
     * @param moves for each piece that changed: the slots skipped since the last, cells east, cells south, and its look
     */
    record Changes(boolean whole, List<Look> looks, Map<Integer, String> ids, IntList moves) {}

    /** The board at one moment, by slot. */
    private static final class State implements View.Changing {
        static final State EMPTY = new State(new String[0], new int[0], new int[0], List.of());

        final String[] ids;
        final int[] cells;
        final int[] lookNumbers;
        final List<Look> looks;

        State(String[] ids, int[] cells, int[] lookNumbers, List<Look> looks) {
            this.ids = ids;
            this.cells = cells;
            this.lookNumbers = lookNumbers;
            this.looks = looks;
        }

        @Override
        public Changes since(@Nullable Object earlier) {
            State old = earlier instanceof State state ? state : EMPTY;
            Map<Integer, String> holders = new HashMap<>();
            IntArrayList moves = new IntArrayList();
            int lastMoved = -1;
            for (int slot = 0; slot < ids.length; slot++) {
                boolean same = ids[slot].equals(slot < old.ids.length ? old.ids[slot] : "");
                if (!same) {
                    holders.put(slot, ids[slot]);
                }
                if (ids[slot].isEmpty()
                        || (same && cells[slot] == old.cells[slot] && lookNumbers[slot] == old.lookNumbers[slot])) {
                    continue;
                }
                int from = same ? old.cells[slot] : 0;
                moves.add(slot - lastMoved - 1);
                moves.add(Cells.x(cells[slot]) - Cells.x(from));
                moves.add(Cells.y(cells[slot]) - Cells.y(from));
                moves.add(lookNumbers[slot]);
                lastMoved = slot;
            }
            return new Changes(earlier == null, looks.subList(old.looks.size(), looks.size()), holders, moves);
        }
    }

    private final Object2IntOpenHashMap<String> slots = new Object2IntOpenHashMap<>();
    private final IntArrayList free = new IntArrayList();
    private final Object2IntOpenHashMap<Look> lookNumbers = new Object2IntOpenHashMap<>();
    private final List<Look> looks = new ArrayList<>();
    private int slotCount;

    View.Changing of(Simulation shown) {
        Stage stage = shown.stage();
        Map<String, Decision> decisions = Cast.decisionsOf(shown);
        int most = slotCount + stage.state().entities().size();
        String[] ids = new String[most];
        int[] cells = new int[most];
        int[] numbers = new int[most];
        Arrays.fill(ids, "");
        for (Entity entity : stage.state().entities()) {
            int cell = entity.isPlaced() ? entity.place() : Cells.parse(entity.id());
            Look look = !Cells.isCell(cell)
                    ? null
                    : entity.isPlaced() ? lookOf(stage, entity, decisions.get(entity.id())) : markOn(entity);
            if (look != null) {
                int slot = slots.computeIfAbsent(entity.id(), id -> free.isEmpty() ? slotCount++ : free.popInt());
                ids[slot] = entity.id();
                cells[slot] = cell;
                numbers[slot] = lookNumbers.computeIfAbsent(look, this::number);
            }
        }
        slots.values().removeIf(slot -> ids[slot].isEmpty() && free.add(slot));
        return new State(Arrays.copyOf(ids, slotCount), cells, numbers, List.copyOf(looks));
    }

    private int number(Object look) {
        looks.add((Look) look);
        return looks.size() - 1;
    }

    static Look lookOf(Stage stage, Entity thing, @Nullable Decision decision) {
        List<Value> name = thing.values("display-name");
        return new Look(
                Cast.kindOf(thing),
                Cast.shapesOf(thing),
                stage.isAgent(thing) ? "agent" : stage.isScenery(thing) ? "scenery" : "thing",
                name.isEmpty() ? null : name.get(0).text(),
                headingOf(thing),
                decision == null ? null : decision.mood(),
                burdenOf(stage, thing));
    }

    /** A cell that has a flag of its own, such as having been grazed, is drawn bare. */
    private static @Nullable Look markOn(Entity cell) {
        return cell.ownFacts().entrySet().stream()
                .filter(fact -> fact.getValue().equals(List.of(Value.TRUE)))
                .findFirst()
                .map(fact -> new Look(fact.getKey(), List.of(), "mark", null, null, null, null))
                .orElse(null);
    }

    private static @Nullable Double headingOf(Entity thing) {
        Direction facing = thing.facing();
        if (facing != null) {
            return Math.toDegrees(Math.atan2(facing.dx, -facing.dy));
        }
        // A model faces south until it is turned.
        return thing.values("rotation").isEmpty() ? null : 180 + thing.number("rotation");
    }

    private static @Nullable String burdenOf(Stage stage, Entity thing) {
        if (thing.is("is-burning")) {
            return "burning";
        }
        List<Value> holders = thing.ownValues("held-by");
        Entity holder = holders.isEmpty()
                ? thing.holder()
                : stage.state().find(holders.get(0).text());
        if (holder != null) {
            return stage.isAgent(holder) ? "carried" : "trapped";
        }
        return thing.ownValues("loot").isEmpty() ? null : "laden";
    }
}
