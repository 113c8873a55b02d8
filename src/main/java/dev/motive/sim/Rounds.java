package dev.motive.sim;

import dev.motive.mind.Action;
import dev.motive.mind.Stage;
import dev.motive.world.Entity;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Splits actions into rounds, so that those which contend for a thing or a cell are checked one after another, in the
 * natural order of their actors. The rest share the first round.
 */
final class Rounds {
    private static final Comparator<Entity> NONE_FIRST = Comparator.nullsFirst(Comparator.naturalOrder());

    private Rounds() {}

    static List<List<Action>> of(Stage stage, List<Action> actions) {
        IntSet takenUp = new IntOpenHashSet();
        boolean onlySteps = true;
        for (Action action : actions) {
            onlySteps &= isStep(action);
            if (isStep(action) && stage.isSolid(action.actor())) {
                takenUp.add(action.place());
                takenUp.add(action.actor().place());
            }
        }
        if (onlySteps && takenUp.isEmpty()) {
            return List.of(actions);
        }
        List<List<Action>> rounds = new ArrayList<>(List.of(new ArrayList<>()));
        List<Action> contending = new ArrayList<>();
        for (Action action : actions) {
            (isStep(action) && !takenUp.contains(action.place()) ? rounds.get(0) : contending).add(action);
        }
        contending.sort(Rounds::compare);
        Object2IntMap<Object> nextRound = new Object2IntOpenHashMap<>(2 * contending.size());
        for (Action action : contending) {
            List<Object> stakes = stakesOf(stage, action);
            int round = 0;
            for (Object stake : stakes) {
                round = Math.max(round, nextRound.getInt(stake));
            }
            for (Object stake : stakes) {
                nextRound.put(stake, round + 1);
            }
            if (round == rounds.size()) {
                rounds.add(new ArrayList<>());
            }
            rounds.get(round).add(action);
        }
        return rounds;
    }

    private static int compare(Action one, Action other) {
        int byActor = one.actor().compareTo(other.actor());
        return byActor != 0 ? byActor : NONE_FIRST.compare(one.target(), other.target());
    }

    private static boolean isStep(Action action) {
        return action.target() == null && action.verb().equals(Action.GO);
    }

    /** Entities, and places as integers. */
    private static List<Object> stakesOf(Stage stage, Action action) {
        Entity actor = action.actor();
        if (isStep(action)) {
            return stage.isSolid(actor) ? List.of(action.place(), actor.place()) : List.of(action.place());
        }
        return List.of(actor, action.target() != null ? action.target() : (Object) action.place());
    }
}
