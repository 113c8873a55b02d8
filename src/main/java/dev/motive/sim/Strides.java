package dev.motive.sim;

import dev.motive.mind.Action;
import dev.motive.mind.Contact;
import dev.motive.mind.Decision;
import dev.motive.mind.Stage;
import dev.motive.mind.Step;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Walks everyone along their plans, a step at a time, and lets those who meet touch. All take their last step
 * together, so the faster start sooner.
 */
final class Strides {
    private final Stage stage;

    private final Aftermath aftermath;
    private final Meetings meetings;
    private final long movesWhenDeciding;

    /** Make it before the effects of deciding are applied. */
    Strides(Stage stage, Aftermath aftermath) {
        this.stage = stage;

        this.aftermath = aftermath;
        meetings = new Meetings(stage);
        movesWhenDeciding = stage.state().moveCount();
    }

    void take(Decisions decisions) {
        int most = decisions.fast.stream().mapToInt(Decision::strides).max().orElse(1);
        for (int left = most; left > 1; left--) {
            List<Action> steps = stepsOf(decisions.fast, left);
            meetings.beginStride();
            meetings.noteRefusals(aftermath.perform(steps));
            meet(meetings.involvedIn(steps), false);
        }
        meetings.beginStride();
        meetings.noteRefusals(
                stage.mayHaveSolids()
                        ? aftermath.perform(stepsOf(decisions.all, 1))
                        : aftermath.performApart(decisions.all, batch -> stepsOf(batch, 1)));
        meet(decisions.agents, true);
    }

    private void meet(List<Entity> agents, boolean lastStride) {
        if (stage.rulebook().reads(Step.SETTLE, Contact.class)) {
            aftermath.show(Step.SETTLE, agents, batch -> meetings.contactsOf(batch, lastStride));
        }
    }

    /** The step that each takes when it has so many left. */
    private List<Action> stepsOf(List<Decision> decisions, int left) {
        WorldState state = stage.state();
        // Usually nobody has been moved, and then the walkers need not be fetched from memory to learn where they are.
        boolean undisturbed = state.moveCount() == movesWhenDeciding;
        List<Action> steps = new ArrayList<>(decisions.size());
        for (Decision decision : decisions) {
            Entity walker = decision.agent();
            Direction way = decision.step(decision.strides() - left);
            if (way != null && (undisturbed || !walker.isGone()) && !meetings.hasStopped(walker)) {
                int to = state.exit(undisturbed ? decision.here() : walker.place(), way);
                steps.add(new Action(Action.GO, walker, null, way, to, Map.of(), null));
            }
        }
        return steps;
    }
}
