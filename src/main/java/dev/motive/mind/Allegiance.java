package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.WorldState;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A change to a character's loyalties. Each works on them as the one before has left them, so they still sum to 1. */
final class Allegiance extends Effect {
    private final Entity member;
    private final Consumer<WorldState> change;
    private final Supplier<String> words;

    Allegiance(Entity member, Consumer<WorldState> change, Supplier<String> words) {
        this.member = member;
        this.change = change;
        this.words = words;
    }

    @Override
    Entity subject() {
        return member;
    }

    @Override
    void apply(Commit commit) {
        change.accept(commit.stage.state);
    }

    @Override
    public String toString() {
        return member + " " + words.get();
    }
}
