package dev.motive.explain;

import dev.motive.explain.Reason.Changed;
import dev.motive.mind.Evidence;
import dev.motive.mind.Firing;
import dev.motive.mind.Stage;
import dev.motive.mind.Witness;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Each change to one fact, as its subject has or inherits it, and what made the change. */
public final class FactHistory implements Watch {
    private final String subject;
    private final String predicate;
    private final Consumer<Changed> listener;
    private final List<Changed> pending = new ArrayList<>();
    private @Nullable String value;
    private @Nullable Firing lastBy;
    private boolean begun;

    /** Any placement, such as {@code currently-in}, follows where the subject is. */
    public FactHistory(String subject, String predicate, Consumer<Changed> listener) {
        this.subject = subject;
        this.predicate = predicate;
        this.listener = listener;
    }

    @Override
    public void over(Stage stage, Runnable work) {
        WorldState state = stage.state();
        int began = state.tick();
        // An edit to the world's files makes a new stage, so its changes are found only here.
        note(state, begun ? began + 1 : began, begun ? Changed.Cause.INPUT : Changed.Cause.START, null);
        begun = true;
        Witness witness = new Witness() {
            @Override
            public void made(Firing firing, Entity changed) {
                note(state, Evidence.tickOf(stage), Changed.Cause.RULE, firing);
            }
        };
        Watch.by(witness).over(stage, work);
        note(state, began + 1, state.tick() == began ? Changed.Cause.INPUT : Changed.Cause.TIMER, null);
        pending.forEach(listener);
        pending.clear();
        lastBy = null;
    }

    private void note(WorldState state, int tick, Changed.Cause cause, @Nullable Firing by) {
        Entity entity = state.find(subject);
        String now = entity == null
                ? null
                : Predicates.isPlacement(predicate) ? entity.placedIn() : Prose.factOf(entity.stated(predicate));
        if (Objects.equals(now, value)) {
            return;
        }
        if (by != null && by.equals(lastBy)) {
            // An addition and its limit are one change.
            pending.remove(pending.size() - 1);
        }
        value = now;
        lastBy = by;
        pending.add(Ledger.change(tick, subject, predicate, now, cause, by));
    }
}
