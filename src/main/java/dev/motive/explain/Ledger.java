package dev.motive.explain;

import dev.motive.explain.Reason.Changed;
import dev.motive.input.Origin;
import dev.motive.mind.Evidence;
import dev.motive.mind.Firing;
import dev.motive.mind.Owner;
import dev.motive.mind.Stage;
import dev.motive.mind.Step;
import dev.motive.mind.Witness;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Recollection;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What last changed each fact, and what taught each memory, in the ticks that it has followed. */
public final class Ledger implements Watch {
    private record Slot(String subject, Object matter) {}

    private record Touch(Entity entity, String predicate) {}

    /** Few are ever asked for, so they are put into words only then. */
    private final Map<Slot, Supplier<Changed>> changes = new HashMap<>();

    private final Map<Slot, Reason.Taught> lessons = new HashMap<>();

    @Override
    public void over(Stage stage, Runnable work) {
        Clerk clerk = new Clerk(stage);
        stage.state().watch(clerk);
        try {
            Watch.by(clerk).over(stage, work);
            clerk.enter(clerk.began == stage.state().tick() ? Changed.Cause.INPUT : Changed.Cause.TIMER, null);
        } finally {
            stage.state().unwatch(clerk);
        }
    }

    Optional<Changed> lastChange(String subject, String predicate) {
        return Optional.ofNullable(changes.get(new Slot(subject, predicate))).map(Supplier::get);
    }

    Optional<Reason.Taught> lessonBehind(String holder, Recollection memory) {
        return Optional.ofNullable(lessons.get(new Slot(holder, memory)));
    }

    static Changed change(
            int tick,
            String subject,
            String predicate,
            @Nullable String value,
            Changed.Cause cause,
            @Nullable Firing by) {
        return by == null
                ? new Changed(tick, subject, predicate, value, cause, "", "", List.of(), Origin.NOWHERE)
                : new Changed(
                        tick,
                        subject,
                        predicate,
                        value,
                        cause,
                        by.rule().name(),
                        by.owner().toString(),
                        by.said().stream()
                                .filter(effect -> effect.contains(
                                        subject + " " + (Predicates.isPlacement(predicate) ? "to" : predicate)))
                                .toList(),
                        by.rule().origin());
    }

    /** The world says what changed, and the engine then says which rule's effect that was. */
    private final class Clerk implements Witness, WorldState.Watcher {
        private final Stage stage;
        private final WorldState state;
        private final int began;
        private final List<Touch> touched = new ArrayList<>();

        Clerk(Stage stage) {
            this.stage = stage;
            state = stage.state();
            began = state.tick();
        }

        @Override
        public void changed(Entity entity, String predicate) {
            touched.add(new Touch(entity, predicate));
        }

        /** Whatever changed before a typed command's rules were asked is no rule's doing. */
        @Override
        public void shown(Step step, List<? extends Owner> owners, long nanos) {
            if (Evidence.tickOf(stage) > state.tick() && step != Step.TRAITS) {
                enter(Changed.Cause.INPUT, null);
            }
        }

        @Override
        public void made(Firing firing, Entity subject) {
            enter(Changed.Cause.RULE, firing);
            for (Recollection lesson : Evidence.lessonsOf(firing, subject)) {
                lessons.put(new Slot(subject.id(), lesson), taught(firing));
            }
        }

        private Reason.Taught taught(Firing firing) {
            return new Reason.Taught(
                    Evidence.tickOf(stage),
                    firing.rule().name(),
                    firing.owner().toString(),
                    firing.rule().origin());
        }

        void enter(Changed.Cause cause, @Nullable Firing by) {
            for (Touch touch : touched) {
                String id = touch.entity().id();
                List<Value> values = touch.entity().own(touch.predicate());
                int tick = cause == Changed.Cause.INPUT ? began + 1 : Evidence.tickOf(stage);
                changes.put(
                        new Slot(id, touch.predicate()),
                        () -> change(tick, id, touch.predicate(), Prose.factOf(values), cause, by));
            }
            touched.clear();
        }

        @Override
        public void rolledBack() {
            touched.clear();
        }
    }
}
