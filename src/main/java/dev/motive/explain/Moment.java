package dev.motive.explain;

import dev.motive.mind.Stage;
import dev.motive.mind.Witness;
import dev.motive.rules.CompiledRules;
import dev.motive.rules.Probes;
import dev.motive.world.Blueprint;
import java.util.function.Function;

/**
 * A tick that can be played again and again, each time before another witness.
 *
 * @param opening the world as the tick begins, for reading
 * @param world what its files state, for the origins of facts
 * @param ledger what changed in the ticks before it
 * @param play plays it on a copy of the world, and returns that copy
 */
public record Moment(
        int tick, Stage opening, CompiledRules rules, Blueprint world, Ledger ledger, Function<Witness, Stage> play) {
    Probes probes() {
        return rules.probes();
    }
}
