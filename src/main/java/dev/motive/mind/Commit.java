package dev.motive.mind;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Gathers effects, and makes them in an order that depends on nothing but the state: sets, the weakest rule's first;
 * additions; their limits; moves; the rest; removals.
 */
public final class Commit {
    private static final Comparator<Effect> WEAKEST_FIRST =
            Comparator.comparing(effect -> effect.firing.rule, Rule.PRECEDENCE.reversed());

    final Stage stage;
    private final List<Effect> sets = new ArrayList<>();
    private final List<Effect> additions = new ArrayList<>();
    private final List<Effect> moves = new ArrayList<>();
    private final List<Effect> others = new ArrayList<>();
    private final List<Effect> removals = new ArrayList<>();
    private List<Occurrence> occurrences = new ArrayList<>();
    private List<Action> actions = new ArrayList<>();

    public Commit(Stage stage) {
        this.stage = stage;
    }

    /** Takes all that rules have said of an owner. */
    public void take(Owner owner) {
        take(owner.takeFirings());
    }

    void take(List<Firing> firings) {
        for (int at = 0; at < firings.size(); at++) {
            take(firings.get(at));
        }
    }

    void take(Firing firing) {
        for (Effect effect = firing.first; effect != null; effect = effect.next) {
            List<Effect> waiting =
                    switch (effect.phase()) {
                        case SET -> sets;
                        case ADD -> additions;
                        case MOVE -> moves;
                        case OTHER -> others;
                        case REMOVE -> removals;
                    };
            waiting.add(effect);
        }
    }

    public void apply() {
        Effect current = null;
        try {
            sets.sort(WEAKEST_FIRST);
            for (List<Effect> phase : List.of(sets, additions)) {
                for (Effect effect : phase) {
                    current = effect;
                    effect.apply(this);
                }
            }
            for (Effect addition : additions) {
                current = addition;
                ((Addition) addition).limit(stage.state);
            }
            for (List<Effect> phase : List.of(moves, others, removals)) {
                for (Effect effect : phase) {
                    current = effect;
                    effect.apply(this);
                }
            }
        } catch (Misuse | IllegalArgumentException refused) {
            Firing firing = Objects.requireNonNull(current).firing;
            throw new RuleFailure(
                    firing.rule, firing.owner.toString(), stage.state.tick(), String.valueOf(refused.getMessage()));
        }
        List.of(sets, additions, moves, others, removals).forEach(List::clear);
    }

    /** Hands over the events that applied effects have made. */
    public List<Occurrence> takeOccurrences() {
        List<Occurrence> taken = occurrences;
        occurrences = new ArrayList<>();
        return taken;
    }

    /** Hands over the attempts that applied effects have asked for. */
    public List<Action> takeActions() {
        List<Action> taken = actions;
        actions = new ArrayList<>();
        return taken;
    }

    void occur(Occurrence occurrence) {
        occurrences.add(occurrence);
    }

    void attempt(Action action) {
        actions.add(action);
    }
}
