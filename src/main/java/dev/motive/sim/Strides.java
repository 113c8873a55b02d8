package dev.motive.sim;

import dev.motive.mind.Action;
import dev.motive.mind.Contact;
import dev.motive.mind.Decision;
import dev.motive.mind.Stage;
import dev.motive.mind.Step;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Walks everyone along their plans, a step at a time, and lets those who meet touch. All take their last step
 * together, so the faster start sooner.
 */
final class Strides {
    private final Stage stage;
    private final Crew crew;
    private final Aftermath aftermath;
    private final Meetings meetings;

    Strides(Stage stage, Crew crew, Aftermath aftermath) {
        this.stage = stage;
        this.crew = crew;
        this.aftermath = aftermath;
        meetings = new Meetings(stage);
    }

    void take(List<Decision> decisions, List<Entity> agents) {
        List<Decision> fast = new ArrayList<>();
        int most = 1;
        for (Decision decision : decisions) {
            if (decision.strides() > 1) {
                fast.add(decision);
                most = Math.max(most, decision.strides());
            }
        }
        for (int left = most; left >= 1; left--) {
            List<Action> steps = stepsOf(left == 1 ? decisions : fast, left);
            meetings.beginStride();
            aftermath.perform(steps);
            meetings.noteRefusals(steps);
            if (stage.rulebook().reads(Step.SETTLE, Contact.class)) {
                boolean last = left == 1;
                List<Entity> involved = last ? agents : meetings.involvedIn(steps);
                aftermath.show(Step.SETTLE, involved, batch -> meetings.contactsOf(batch, last));
            }
        }
    }

    /** The step that each takes when it has so many left. */
    private List<Action> stepsOf(List<Decision> decisions, int left) {
        return crew.map(decisions, batch -> {
            List<Action> steps = new ArrayList<>(batch.size());
            for (Decision decision : batch) {
                Entity walker = decision.agent();
                int taken = decision.strides() - left;
                if (taken >= 0 && taken < decision.plan().size() && !walker.isGone() && !meetings.hasStopped(walker)) {
                    Direction way = decision.plan().get(taken);
                    int to = stage.state().exit(walker.place(), way);
                    steps.add(new Action(Action.GO, walker, null, way, to, Map.of(), decision.rule()));
                }
            }
            return steps;
        });
    }
}
