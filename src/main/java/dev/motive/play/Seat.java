package dev.motive.play;

import dev.motive.history.Deed;
import dev.motive.history.Input;
import dev.motive.language.View;
import dev.motive.language.prose.Narrator;
import dev.motive.language.prose.Phrasebook;
import dev.motive.mind.Stage;
import dev.motive.sim.Interlude;
import dev.motive.world.Entity;
import dev.motive.world.Names;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The player's place in a run: who they are, and how they like to be told things. */
final class Seat {
    static final String PLAYER = "player";

    final Run run;

    /** Null until the player chooses, and then the character's own fact no longer counts. */
    @Nullable
    String language;

    boolean brief;

    Seat(Run run) {
        this.run = run;
    }

    Stage stage() {
        return run.now().stage();
    }

    /** One who has been removed from the world has no place, and sees nothing. */
    Entity player() {
        return Objects.requireNonNullElseGet(stage().state().find(PLAYER), () -> Entity.blank(PLAYER));
    }

    View view() {
        return View.of(stage(), player());
    }

    Narrator narrator() {
        String own = Names.text(player(), "language");
        return new Narrator(
                stage(), player(), language != null ? language : own.isEmpty() ? Phrasebook.ENGLISH : own, brief);
    }

    boolean hasWon() {
        return player().is("has-won");
    }

    /** Nothing, if the player is no longer in the world. */
    Optional<Interlude.Result> play(Deed deed) {
        return run.enter(Input.ACT, deed.line()).accepted() ? run.now().interlude() : Optional.empty();
    }
}
