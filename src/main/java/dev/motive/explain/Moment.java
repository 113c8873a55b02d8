package dev.motive.explain;

import dev.motive.mind.Rule;
import dev.motive.mind.Stage;
import dev.motive.mind.Witness;
import dev.motive.rules.CompiledRules;
import dev.motive.rules.Probes;
import dev.motive.world.Blueprint;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A tick that can be played again and again, each time before another witness.
 *
 * @param opening the world as the tick begins, for reading
 * @param world what its files state, for the origins of facts
 * @param ledger what changed in the ticks before it
 * @param play plays it on a copy of the world, and returns that copy
 */
public record Moment(int tick, Stage opening, CompiledRules rules, Blueprint world, Ledger ledger, Function<Witness, Stage> play) {
    Probes probes() {
        return rules.probes();
    }

    /** The rules that give one of these methods a wanted word. */
    List<Rule> rulesCalling(Set<String> methods, Predicate<String> wanted) {
        return rules.rules().stream()
                .filter(rule -> probes().wordsGivenTo(rule, methods).stream().anyMatch(wanted))
                .toList();
    }

    List<Rule> rulesCalling(String method) {
        return rules.rules().stream()
                .filter(rule -> probes().lineCalling(rule, Set.of(method)).isPresent())
                .toList();
    }
}
