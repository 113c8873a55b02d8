package dev.motive.world;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How things were when a transaction began, so that it happens whole or not at all. */
final class Journal {
    /** An entity's lasting state. Each has one, which is written over in every transaction that touches it. */
    static final class Before {
        private OwnFacts facts = OwnFacts.EMPTY;
        private Lineage lineage = Lineage.NONE;
        private String placement = "";
        private int cell;
        private @Nullable Entity holder;
        private List<Recollection> recollections = List.of();
        private List<Timer> timers = List.of();
        private @Nullable String rung;
        private String rule = "";
        private @Nullable String target;
        private @Nullable Direction facing;
        private boolean gone;

        private void save(Entity entity) {
            facts = entity.facts;
            lineage = entity.lineage;
            placement = entity.placement;
            cell = entity.cell;
            holder = entity.holder;
            recollections = entity.recollections;
            timers = entity.timers;
            rung = entity.rung;
            rule = entity.rule;
            target = entity.target;
            facing = entity.facing;
            gone = entity.gone;
        }

        private void restore(Entity entity) {
            entity.facts = facts;
            entity.lineage = lineage;
            entity.placement = placement;
            entity.cell = cell;
            entity.holder = holder;
            entity.recollections = recollections;
            entity.timers = timers;
            entity.rung = rung;
            entity.rule = rule;
            entity.target = target;
            entity.facing = facing;
            entity.gone = gone;
        }
    }

    private final List<Entity> removed = new ArrayList<>();
    private final List<Runnable> undoings = new ArrayList<>();

    private long transaction;
    private boolean open;

    void begin() {
        if (open) {
            throw new IllegalStateException("the world is already being changed");
        }
        transaction++;
        open = true;
    }

    /** Call before changing an entity. It writes only to that entity, so any thread may. */
    void touch(Entity entity) {
        if (open && entity.savedIn != transaction) {
            entity.savedIn = transaction;
            entity.before.save(entity);
        }
    }

    /** A copy to change. However often a thing's memories or timers change in one transaction, they are copied once. */
    <T> Draft<T> draftOf(List<T> list) {
        return isDraft(list) ? (Draft<T>) list : new Draft<>(list, open ? transaction : 0);
    }

    /** As {@link Draft#narrowed}, for a list that may not be one. */
    <T> List<T> narrowed(List<T> list, ToIntFunction<T> keyOf, int key) {
        return isDraft(list) ? ((Draft<T>) list).narrowed(keyOf, key) : list;
    }

    private boolean isDraft(List<?> list) {
        return open && list instanceof Draft<?> draft && draft.transaction == transaction;
    }

    void onRemoval(Entity entity, Runnable undoing) {
        if (open) {
            removed.add(entity);
            undoings.add(undoing);
        }
    }

    /** For changes to anything that is not an entity. */
    void onUndo(Runnable undoing) {
        if (open) {
            undoings.add(undoing);
        }
    }

    /** Undoing is rare, so it looks through everything to find what was touched. */
    void undo(Collection<Entity> living, Consumer<Entity> leave, Consumer<Entity> enter) {
        List<Entity> changed = Stream.concat(living.stream(), removed.stream())
                .filter(entity -> entity.savedIn == transaction)
                .toList();
        changed.forEach(leave);
        changed.forEach(entity -> entity.before.restore(entity));
        changed.forEach(enter);
        for (int last = undoings.size() - 1; last >= 0; last--) {
            undoings.get(last).run();
        }
    }

    void end() {
        // Memories may lead to those who were seen, and so one of the departed would keep all later ones alive.
        for (Entity departed : removed) {
            departed.recollections = List.copyOf(departed.recollections);
            departed.before.recollections = List.of();
        }
        removed.clear();
        undoings.clear();
        open = false;
    }
}
