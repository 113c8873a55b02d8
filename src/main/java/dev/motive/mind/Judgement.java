package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Lineage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a batch of actions to the rules, and settles which of several rules for one verb apply. */
public final class Judgement {
    private Judgement() {}

    /** What is to be done about a batch, those of it that were refused, and those that a rule may report. */
    public record Verdicts(Commit effects, List<Action> refused, List<Action> toReport) {}

    /** Checks each, then asks how to carry it out or what follows from its refusal. */
    public static Verdicts judge(Stage stage, List<Action> actions) {
        List<Attempt> attempts = attemptsAt(stage, actions);
        List<Attempt> refused = checked(stage, attempts);
        List<Attempt> allowed = attempts;
        if (!refused.isEmpty()) {
            allowed = new ArrayList<>(attempts);
            allowed.removeIf(attempt -> attempt.action.refusal != null);
        }
        fire(stage, Step.CARRY_OUT, allowed);
        fire(stage, Step.REFUSED, refused);
        return new Verdicts(
                effectsOf(stage, attempts), actionsOf(refused), actionsOf(handledIn(stage, Step.REPORT, allowed)));
    }

    /** Leaves any refusal on each action, and changes nothing else. */
    public static void check(Stage stage, List<Action> actions) {
        stage.holdingStill(() -> checked(stage, attemptsAt(stage, actions)));
    }

    /**
     * As {@link #check}, for questions about the game and not deeds in it, all of one verb. Only a rule that names the
     * verb has a say, so that a check on every action does not keep the dead from undoing.
     */
    public static void ask(Stage stage, List<Action> questions) {
        if (questions.isEmpty() || !stage.rulebook.namesVerb(questions.get(0).verb())) {
            return;
        }
        List<Attempt> attempts = attemptsAt(stage, questions);
        fire(stage, Step.CHECK, attempts);
        for (Attempt attempt : attempts) {
            List<Firing> named = narrowestFirst(attempt).stream()
                    .filter(firing -> firing.rule.scope().verbs().contains(attempt.verb()))
                    .toList();
            attempt.action.refusal = refusalAmong(named, attempt);
        }
    }

    /** Call once they have been carried out. */
    public static Commit report(Stage stage, List<Action> actions) {
        List<Attempt> attempts = attemptsAt(stage, actions);
        fire(stage, Step.REPORT, attempts);
        return effectsOf(stage, attempts);
    }

    /** Returns those that are refused. */
    private static List<Attempt> checked(Stage stage, List<Attempt> attempts) {
        fire(stage, Step.CHECK, attempts);
        List<Attempt> refused = new ArrayList<>();
        for (Attempt attempt : attempts) {
            attempt.action.refusal =
                    attempt.latestFiring() == null ? null : refusalAmong(narrowestFirst(attempt), attempt);
            if (attempt.action.refusal != null) {
                refused.add(attempt);
            }
        }
        return refused;
    }

    private static List<Attempt> attemptsAt(Stage stage, List<Action> actions) {
        List<Attempt> attempts = new ArrayList<>(actions.size());
        for (Action action : actions) {
            attempts.add(new Attempt(stage, action));
        }
        return attempts;
    }

    private static List<Action> actionsOf(List<Attempt> attempts) {
        return attempts.stream().map(attempt -> attempt.action).toList();
    }

    private static void fire(Stage stage, Step step, List<Attempt> attempts) {
        stage.rulebook.fire(step, handledIn(stage, step, attempts));
    }

    /** Those whose verb has a rule in a step. Usually all have the one verb. */
    private static List<Attempt> handledIn(Stage stage, Step step, List<Attempt> attempts) {
        String verb = attempts.isEmpty() ? "" : attempts.get(0).verb();
        for (Attempt attempt : attempts) {
            if (!attempt.verb().equals(verb)) {
                return attempts.stream()
                        .filter(each -> stage.rulebook.handles(step, each.verb()))
                        .toList();
            }
        }
        return stage.rulebook.handles(step, verb) ? attempts : List.of();
    }

    private static @Nullable Firing refusalAmong(List<Firing> narrowestFirst, Attempt attempt) {
        Firing allowing = null;
        for (Firing firing : narrowestFirst) {
            if (allowing != null && narrowness(attempt.action).compare(allowing, firing) < 0) {
                return null;
            }
            if (firing.refusal != null) {
                return firing;
            }
            allowing = allowing == null && firing.allows ? firing : allowing;
        }
        return null;
    }

    private static Commit effectsOf(Stage stage, List<Attempt> attempts) {
        Commit commit = new Commit(stage);
        for (Attempt attempt : attempts) {
            if (attempt.hasSeveralFirings()) {
                commit.take(applying(narrowestFirst(attempt), narrowness(attempt.action)));
            } else {
                commit.take(attempt);
            }
        }
        return commit;
    }

    /** The narrowest rules apply together. The next apply too, if all of those said to carry on. */
    private static List<Firing> applying(List<Firing> firings, Comparator<Firing> narrowness) {
        boolean carryingOn = true;
        for (int at = 1; at < firings.size(); at++) {
            carryingOn &= firings.get(at - 1).carriesOn;
            if (!carryingOn && narrowness.compare(firings.get(at - 1), firings.get(at)) < 0) {
                return firings.subList(0, at);
            }
        }
        return firings;
    }

    private static List<Firing> narrowestFirst(Attempt attempt) {
        List<Firing> firings = attempt.takeFirings();
        if (firings.size() > 1) {
            firings.sort(narrowness(attempt.action));
        }
        return firings;
    }

    private static Comparator<Firing> narrowness(Action action) {
        return Comparator.<Firing>comparingInt(
                        firing -> depth(action.target(), firing.rule.scope().targetClass()))
                .thenComparingInt(
                        firing -> depth(action.actor(), firing.rule.scope().actorClass()))
                .thenComparingInt(firing -> -firing.rule.rank());
    }

    /** An id is narrowest, then each class up the chain, then a label, then no class at all. */
    private static int depth(@Nullable Entity entity, String name) {
        if (entity == null || name.isEmpty()) {
            return Lineage.UNRELATED;
        }
        return entity.id().equals(name) ? 0 : Math.min(entity.lineage().depthOf(name), Lineage.UNRELATED - 1);
    }
}
