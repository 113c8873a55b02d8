package dev.motive.mind;

import dev.motive.world.Entity;

/** Drops what a character remembers about things of a label, class or id. */
final class Forgetting extends Effect {
    private final Entity character;
    private final String name;

    Forgetting(Entity character, String name) {
        this.character = character;
        this.name = name;
    }

    /** Early, so that what it learns in the same step stays. */
    @Override
    Phase phase() {
        return Phase.MOVE;
    }

    @Override
    Entity subject() {
        return character;
    }

    @Override
    void apply(Commit commit) {
        Stage stage = commit.stage;
        stage.state.setRecollections(
                character,
                character.recollections().stream()
                        .filter(held -> !stage.regards(character, stage.entityOrBlank(held.subject()), name))
                        .toList());
    }

    @Override
    public String toString() {
        return character + " forgets " + name;
    }
}
