package dev.motive.mind;

import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What one run of a consequence said. */
public final class Firing {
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
    boolean taken;

    /** What it called that leaves no effect, such as "see" or "label threat". Only a witness is told. */
    List<String> calls = List.of();

    @Nullable
    String refusal;

    @Nullable
    Entity obstacle;

    Firing(Rule rule, Owner owner) {
        this.rule = rule;
        this.owner = owner;
    }

    public Rule rule() {
        return rule;
    }

    public Owner owner() {
        return owner;
    }

    /** Each call and effect, in words. */
    public List<String> said() {
        List<String> said = new ArrayList<>();
        for (String call : calls) {
            said.add(
                    call.equals("refuse")
                            ? "refuse: " + refusal + (obstacle == null ? "" : " (" + obstacle + ")")
                            : call);
        }
        for (Effect effect = first; effect != null; effect = effect.next) {
            said.add(effect.toString());
        }
        return said;
    }

    /** False if another rule's proposal won, or a narrower rule applied in its place or overruled its check. */
    public boolean prevailed() {
        if (rule.step() == Step.CHECK && owner instanceof Attempt attempt) {
            return refusal != null ? equals(attempt.action.refusal) : !allows || attempt.action.refusal == null;
        }
        return taken || (rule.step() != Step.DECIDE && (!rule.step().isAction() || first == null));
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
