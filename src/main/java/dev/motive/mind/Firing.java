package dev.motive.mind;

import java.util.Comparator;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What one run of a consequence said. */
final class Firing {
    /** Drools fires in an order that changes with the batch, so firings are put in an order of their own. */
    static final Comparator<Firing> ORDER = Comparator.<Firing, Rule>comparing(firing -> firing.rule, Rule.PRECEDENCE)
            .thenComparing(Firing::toString);

    final Rule rule;
    final Owner owner;

    @Nullable
    Firing earlier;

    @Nullable
    Effect first;

    private @Nullable Effect last;

    boolean proposed;
    boolean carriesOn;
    boolean allows;

    @Nullable
    String refusal;

    Firing(Rule rule, Owner owner) {
        this.rule = rule;
        this.owner = owner;
    }

    void add(Effect effect) {
        effect.firing = this;
        if (last == null) {
            first = effect;
        } else {
            last.next = effect;
        }
        last = effect;
    }

    @Override
    public String toString() {
        StringJoiner said = new StringJoiner("; ");
        if (refusal != null) {
            said.add("refuse: " + refusal);
        }
        for (Effect effect = first; effect != null; effect = effect.next) {
            said.add(effect.toString());
        }
        return said.toString();
    }
}
