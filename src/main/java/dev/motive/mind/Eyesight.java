package dev.motive.mind;

import dev.motive.world.Board;
import dev.motive.world.Cells;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the perception rules say of each distance, where they look at nothing else but the observer's facts. Like the
 * trait rules, they are then asked once for all of a {@link Profile} who inherit those facts.
 */
final class Eyesight {
    private static final Eyesight BROKEN = new Eyesight(new boolean[0]);

    private final boolean[] seesAt;

    private Eyesight(boolean[] seesAt) {
        this.seesAt = seesAt;
    }

    /** Null if the rules must be asked about each thing. A witness is to see them fire. */
    static @Nullable Eyesight of(Mind mind) {
        long mark = mind.stage.rulebook.sightMark();
        if (mark == 0 || (mind.entity.marks() & mark) != 0 || mind.stage.witness != null) {
            return null;
        }
        Eyesight known = mind.profile.eyesight;
        if (known == null) {
            known = askAbout(mind);
            mind.profile.eyesight = known;
        }
        return known.equals(BROKEN) ? null : known;
    }

    private static Eyesight askAbout(Mind mind) {
        Board board = mind.stage.state.board();
        try {
            int range = Math.min(mind.stage.rulebook.range(mind), Math.max(board.width(), board.height()));
            List<Nearby> questions = IntStream.rangeClosed(0, range)
                    .mapToObj(east ->
                            new Nearby(mind, mind.entity, Cells.at(Cells.x(mind.here) + east, Cells.y(mind.here))))
                    .toList();
            Scope.aside(() -> mind.stage.rulebook.fire(Step.PERCEIVE, questions));
            boolean[] seesAt = new boolean[questions.size()];
            for (int distance = 0; distance < seesAt.length; distance++) {
                seesAt[distance] = questions.get(distance).isPerceived();
            }
            return new Eyesight(seesAt);
        } catch (RuleFailure failure) {
            // If it breaks on something that is really there, that is reported.
            return BROKEN;
        }
    }

    /** Below 0, if it sees nothing. */
    int range() {
        return seesAt.length - 1;
    }

    boolean seesAt(int distance) {
        return seesAt[distance];
    }
}
