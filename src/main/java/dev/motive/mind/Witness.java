package dev.motive.mind;

import dev.motive.world.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Watches rules at work, and changes nothing. A stage has none until somebody asks a question. Any thread may call it,
 * in an order that varies with the batch.
 */
public interface Witness {
    static @Nullable Witness of(Owner owner) {
        return owner.stage.witness;
    }

    /** A step's rules have been shown a batch. The world is still as they saw it. */
    default void shown(Step step, List<? extends Owner> owners, long nanos) {}

    /** A consequence has run. Whether it {@linkplain Firing#prevailed prevailed} is known when the tick is over. */
    default void fired(Firing firing, long nanos) {}

    /** A rule's proposal has been planned, or one of its effects made. */
    default void spent(Rule rule, long nanos) {}

    /** An agent's choice is final. The world is still as the agent saw it. */
    default void decided(Decision decision) {}

    /** It is settled who gets what of an event. The world is still as the rules about its sensations saw it. */
    default void told(Stage stage, Occurrence event, List<Sensation> offered, List<Account> accounts) {}

    /** An effect has just been made. */
    default void made(Firing firing, Entity subject) {}

    /** All the effects of a step have been made. How often this happens does not depend on batches or threads. */
    default void committed() {}

    default Witness and(Witness other) {
        return new Witnesses(this, other);
    }
}
