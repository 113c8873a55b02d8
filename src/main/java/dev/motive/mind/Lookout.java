package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Vicinity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists what the perception rules are offered for a batch of minds: all that any of them could want. */
final class Lookout {
    private final Stage stage;
    private final Vicinity vicinity;
    private final List<Nearby> offered;
    /** The last profile in each slot whose range was asked for, and that range. */
    private final @Nullable Profile[] asked = new Profile[Profile.SLOTS];

    private final int[] ranges = new int[Profile.SLOTS];

    private Lookout(Stage stage, int minds) {
        this.stage = stage;
        vicinity = stage.state.occupancy().vicinity();
        offered = new ArrayList<>(4 * minds);
    }

    /** A puppet in a room does not look round merely to decide. */
    static List<Nearby> offersTo(Stage stage, List<Mind> minds, boolean toDecide) {
        Lookout lookout = new Lookout(stage, minds.size());
        for (Mind mind : minds) {
            int range = lookout.rangeOf(mind);
            if (Hosting.looksFor(stage, mind.entity)) {
                lookout.offered.addAll(Hosting.sightsOf(mind));
            } else if (range >= 0 && mind.here >= 0) {
                lookout.lookOverBoard(mind, range);
            } else if (range >= 0 && !(toDecide && mind.entity.is(Predicates.PUPPET))) {
                lookout.lookRoundRoom(mind);
            }
        }
        return lookout.offered;
    }

    /** Those of one profile who inherit all that it depends on have the same. */
    private int rangeOf(Mind mind) {
        long mark = stage.rulebook.rangeMark();
        if (mark == 0 || (mind.entity.marks() & mark) != 0) {
            return stage.rulebook.range(mind);
        }
        int slot = mind.profile.slot;
        if (!mind.profile.equals(asked[slot])) {
            asked[slot] = mind.profile;
            ranges[slot] = stage.rulebook.range(mind);
        }
        return ranges[slot];
    }

    private void lookOverBoard(Mind mind, int range) {
        for (int at = 0, count = vicinity.gather(mind.here, range, mind.entity); at < count; at++) {
            if (!stage.isScenery(vicinity.thing(at))) {
                offered.add(new Nearby(mind, vicinity.thing(at)));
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
