package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Lineage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a batch of actions to the rules, and settles which of several rules for one verb apply. */
public final class Judgement {
    private Judgement() {}

    /** Checks each, then asks how to carry it out or what follows from its refusal. Returns the effects. */
    public static Commit judge(Stage stage, List<Action> actions) {
        check(stage, actions);
        List<Attempt> attempts = fire(stage, Step.CARRY_OUT, actions, action -> action.refusal == null);
        List<Attempt> refused = fire(stage, Step.REFUSED, actions, action -> action.refusal != null);
        return effectsOf(stage, refused.isEmpty() ? attempts : inOrder(actions, attempts, refused));
    }

    /** Leaves any refusal on each action, and changes nothing else. */
    public static void check(Stage stage, List<Action> actions) {
        for (Attempt attempt : fire(stage, Step.CHECK, actions, action -> true)) {
            attempt.action.refusal = attempt.latestFiring() == null ? null : refusalOf(attempt);
        }
    }

    /** Call once they have been carried out. */
    public static Commit report(Stage stage, List<Action> actions) {
        return effectsOf(stage, fire(stage, Step.REPORT, actions, action -> true));
    }

    /** The order of effects must not depend on where a batch ends. */
    private static List<Attempt> inOrder(List<Action> actions, List<Attempt> some, List<Attempt> others) {
        Map<Action, Attempt> attempts = new HashMap<>();
        Stream.concat(some.stream(), others.stream()).forEach(attempt -> attempts.put(attempt.action, attempt));
        return actions.stream().map(attempts::get).filter(Objects::nonNull).toList();
    }

    private static List<Attempt> fire(Stage stage, Step step, List<Action> actions, Predicate<Action> due) {
        List<Attempt> attempts = new ArrayList<>(actions.size());
        for (Action action : actions) {
            if (due.test(action) && stage.rulebook.handles(step, action.verb())) {
                attempts.add(new Attempt(stage, action));
            }
        }
        stage.rulebook.fire(step, attempts);
        return attempts;
    }

    private static @Nullable Firing refusalOf(Attempt attempt) {
        Firing allowing = null;
        for (Firing firing : narrowestFirst(attempt)) {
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
            List<Firing> firings = narrowestFirst(attempt);
            commit.take(firings.size() < 2 ? firings : applying(firings, narrowness(attempt.action)));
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
