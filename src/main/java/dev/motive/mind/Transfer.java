package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts a thing in a room or a holder, with no questions asked. */
public final class Transfer extends Effect {
    private final Entity thing;
    private final Entity holder;
    private @Nullable String placement;

    Transfer(Entity thing, Entity holder) {
        this.thing = thing;
        this.holder = holder;
    }

    /** Says how it is placed there: {@code hidden-in}, say. */
    public Transfer as(String predicate) {
        if (!Predicates.isPlacement(predicate)) {
            throw new Misuse("a placement is one of " + Predicates.PLACEMENTS + ", and not " + predicate);
        }
        placement = predicate;
        return this;
    }

    @Override
    Phase phase() {
        return Phase.MOVE;
    }

    @Override
    Entity subject() {
        return thing;
    }

    @Override
    void apply(Commit commit) {
        String usual = thing.placement().equals("hidden-in") ? "located-in" : thing.placement();
        if (!holder.isGone()) {
            commit.stage.state.putIn(thing, placement == null ? usual : placement, holder);
        }
    }

    @Override
    Hosting.Request asRequest() {
        return new Hosting.Request("move", thing, holder, holder.place(), Map.of());
    }

    @Override
    public String toString() {
        return "move " + thing + " into " + holder + (placement == null ? "" : ", as " + placement);
    }
}
