package dev.motive.mind;

import dev.motive.world.Entity;

/** A placed thing that is not an agent, once everyone has moved. */
public final class Item extends Thing {
    Item(Stage stage, Entity entity) {
        super(stage, entity);
    }
}
