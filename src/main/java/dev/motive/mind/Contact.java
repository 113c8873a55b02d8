package dev.motive.mind;

import dev.motive.world.Entity;

/** An agent has met something: they share a place, swapped places, or it walked into the other. */
public final class Contact extends Owner {
    private final Entity self;
    private final Entity other;

    Contact(Stage stage, Entity self, Entity other) {
        super(stage);
        this.self = self;
        this.other = other;
    }

    public Thing self() {
        return new Thing(stage, self);
    }

    public Thing other() {
        return new Thing(stage, other);
    }

    /** What the other is to the agent. */
    public boolean isA(String name) {
        return stage.regards(self, other, name);
    }

    public World world() {
        return stage.world();
    }

    @Override
    public String toString() {
        return self + " touching " + other;
    }
}
