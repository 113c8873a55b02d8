package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Intent;

/** An agent, once everyone has moved. */
public final class Body extends Thing {
    Body(Stage stage, Entity entity) {
        super(stage, entity);
    }

    /** The rung that it took this tick, or "". */
    public String rung() {
        Intent intent = entity.intent();
        return intent == null ? "" : intent.rung();
    }
}
