package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Vicinity;
import java.util.ArrayList;
import java.util.List;

/** Has a batch of minds look about. The perception rules are offered all that any of them could want. */
final class Lookout {
    private final Stage stage;
    private final Vicinity vicinity;
    private final List<Nearby> offered = new ArrayList<>();

    private Lookout(Stage stage) {
        this.stage = stage;
        vicinity = stage.state.occupancy().vicinity();
    }

    /** A puppet in a room does not look round merely to decide. */
    static void lookAround(Stage stage, List<Mind> minds, boolean toDecide) {
        Lookout lookout = new Lookout(stage);
        for (Mind mind : minds) {
            if (Hosting.looksFor(stage, mind.entity)) {
                lookout.offered.addAll(Hosting.sightsOf(mind));
            } else if (Cells.isCell(mind.here)) {
                lookout.lookOverBoard(mind);
            } else if (mind.here < 0
                    && stage.rulebook.range(mind) >= 0
                    && !(toDecide && mind.entity.is(Predicates.PUPPET))) {
                lookout.lookRoundRoom(mind);
            }
        }
        stage.rulebook.fire(Step.PERCEIVE, lookout.offered);
        for (Nearby each : lookout.offered) {
            each.conclude();
        }
    }

    private void lookOverBoard(Mind mind) {
        Eyesight eyesight = Eyesight.of(mind);
        int range = eyesight == null ? stage.rulebook.range(mind) : eyesight.range();
        int count = vicinity.gather(mind.here, range, mind.entity);
        for (int at = 0; at < count; at++) {
            Entity thing = vicinity.thing(at);
            if (stage.isScenery(thing)) {
                continue;
            }
            if (eyesight == null) {
                offered.add(new Nearby(mind, thing));
            } else if (eyesight.seesAt(Cells.distance(mind.here, thing.place()))) {
                mind.beliefs.add(new Belief(mind, thing, true, thing.place(), null));
            }
        }
    }

    private void lookRoundRoom(Mind mind) {
        for (Entity thing : Surroundings.allIn(stage, mind.here)) {
            if (!thing.equals(mind.entity)) {
                offered.add(new Nearby(mind, thing));
            }
        }
    }
}
