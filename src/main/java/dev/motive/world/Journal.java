package dev.motive.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How things were when a transaction began, so that it happens whole or not at all. */
final class Journal {
    private record Before(
            Entity entity,
            OwnFacts facts,
            Lineage lineage,
            String placement,
            int cell,
            @Nullable Entity holder,
            List<Recollection> recollections,
            List<Timer> timers,
            @Nullable Intent intent,
            boolean gone) {
        void restore() {
            entity.facts = facts;
            entity.lineage = lineage;
            entity.placement = placement;
            entity.cell = cell;
            entity.holder = holder;
            entity.recollections = recollections;
            entity.timers = timers;
            entity.intent = intent;
            entity.gone = gone;
        }
    }

    private final List<Before> touched = new ArrayList<>();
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

    /** Call before changing an entity. */
    void touch(Entity entity) {
        if (open && entity.savedIn != transaction) {
            entity.savedIn = transaction;
            touched.add(new Before(
                    entity,
                    entity.facts,
                    entity.lineage,
                    entity.placement,
                    entity.cell,
                    entity.holder,
                    entity.recollections,
                    entity.timers,
                    entity.intent,
                    entity.gone));
        }
    }

    /** For changes to anything that is not an entity. */
    void onUndo(Runnable undoing) {
        if (open) {
            undoings.add(undoing);
        }
    }

    void undo(Consumer<Entity> leave, Consumer<Entity> enter) {
        touched.forEach(before -> leave.accept(before.entity()));
        touched.forEach(Before::restore);
        touched.forEach(before -> enter.accept(before.entity()));
        for (int last = undoings.size() - 1; last >= 0; last--) {
            undoings.get(last).run();
        }
    }

    void end() {
        touched.clear();
        undoings.clear();
        open = false;
    }
}
