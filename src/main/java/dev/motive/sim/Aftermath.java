package dev.motive.sim;

import dev.motive.mind.Action;
import dev.motive.mind.Commit;
import dev.motive.mind.Decision;
import dev.motive.mind.Event;
import dev.motive.mind.Judgement;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Owner;
import dev.motive.mind.Rule;
import dev.motive.mind.RuleFailure;
import dev.motive.mind.Rulebook;
import dev.motive.mind.Signal;
import dev.motive.mind.Stage;
import dev.motive.mind.Step;
import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Commits what rules have said, and follows it up: the signals that they sent, the attempts, and what those set off. */
final class Aftermath {
    private static final int DEEPEST_CHAIN = 64;
    private static final int WIDEST_CHAIN = 1_000_000;

    private final Stage stage;
    private final Rulebook rulebook;
    private final Crew crew;
    private final Commit commit;
    private final List<Occurrence> events = new ArrayList<>();

    Aftermath(Stage stage, Crew crew) {
        this.stage = stage;
        this.crew = crew;
        rulebook = stage.rulebook();
        commit = new Commit(stage);
    }

    List<Occurrence> events() {
        return events;
    }

    void follow(List<Decision> decisions) {
        decisions.forEach(decision -> decision.commitTo(commit));
        commit.apply();
        followUp();
    }

    /** Shows a step's rules the owners that each batch of sources gives. */
    <T> void show(Step step, List<T> sources, Function<List<T>, List<? extends Owner>> owners) {
        fireAndCommit(step, sources, owners);
        followUp();
    }

    void perform(List<Action> actions) {
        carryOut(actions);
        followUp();
    }

    private <T> void fireAndCommit(Step step, List<T> sources, Function<List<T>, List<? extends Owner>> owners) {
        List<Owner> shown = crew.map(sources, batch -> {
            List<Owner> made = List.copyOf(owners.apply(batch));
            rulebook.fire(step, made);
            return made;
        });
        shown.forEach(commit::take);
        commit.apply();
    }

    private void followUp() {
        for (int depth = 0; ; depth++) {
            List<Occurrence> occurrences = commit.takeOccurrences();
            List<Action> actions = commit.takeActions();
            if (occurrences.isEmpty() && actions.isEmpty()) {
                return;
            }
            if (depth == DEEPEST_CHAIN || (depth > 2 && occurrences.size() + actions.size() > WIDEST_CHAIN)) {
                throw runaway(occurrences, actions);
            }
            events.addAll(occurrences);
            if (rulebook.reads(Step.SETTLE, Event.class) || rulebook.reads(Step.SETTLE, Signal.class)) {
                fireAndCommit(Step.SETTLE, occurrences, this::deliveries);
            }
            carryOut(actions);
        }
    }

    private RuleFailure runaway(List<Occurrence> occurrences, List<Action> actions) {
        boolean signals = !occurrences.isEmpty();
        Rule rule = signals
                ? occurrences.get(0).rule()
                : Objects.requireNonNull(actions.get(0).cause());
        Entity actor = signals ? occurrences.get(0).actor() : actions.get(0).actor();
        String what = signals
                ? "signal " + occurrences.get(0).type()
                : "attempt to " + actions.get(0).verb();
        return new RuleFailure(
                rule,
                actor.id(),
                stage.state().tick(),
                "its " + what + " keeps setting itself off. Have it set a fact, and test that fact first");
    }

    private List<Owner> deliveries(List<Occurrence> occurrences) {
        List<Owner> owners = new ArrayList<>();
        for (Occurrence occurrence : occurrences) {
            if (rulebook.reads(Step.SETTLE, Event.class)) {
                owners.add(stage.event(occurrence));
            }
            if (rulebook.reads(Step.SETTLE, Signal.class)) {
                hearersOf(occurrence).forEach(hearer -> owners.add(stage.signal(occurrence, hearer)));
            }
        }
        return owners;
    }

    private List<Entity> hearersOf(Occurrence occurrence) {
        List<Entity> hearers = new ArrayList<>();
        if (occurrence.range() >= 0) {
            stage.state().occupancy().around(occurrence.place(), occurrence.range(), other -> {
                if (stage.isAgent(other) && !other.equals(occurrence.actor())) {
                    hearers.add(other);
                }
            });
        }
        Entity addressee = occurrence.addressee();
        if (addressee != null && !addressee.isGone() && !hearers.contains(addressee)) {
            hearers.add(addressee);
        }
        return hearers;
    }

    private void carryOut(List<Action> actions) {
        for (List<Action> round : Rounds.of(stage, actions)) {
            List<Action> judged = crew.map(round, batch -> {
                List<Action> living = new ArrayList<>(batch);
                living.removeIf(action -> action.actor().isGone());
                Judgement.judge(stage, living);
                return living;
            });
            commitAll(judged);
            if (anyIsReported(judged)) {
                commitAll(crew.map(judged, batch -> {
                    Judgement.report(stage, batch);
                    return batch;
                }));
            }
        }
    }

    private boolean anyIsReported(List<Action> actions) {
        String unreported = null;
        for (Action action : actions) {
            if (!action.verb().equals(unreported) && rulebook.handles(Step.REPORT, action.verb())) {
                return true;
            }
            unreported = action.verb();
        }
        return false;
    }

    private void commitAll(List<Action> actions) {
        actions.forEach(action -> action.commitTo(commit));
        commit.apply();
    }
}
