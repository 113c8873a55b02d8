package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a viewer may ask about where a character stands, and a rule may not. */
public final class Outlook {
    private static final int FURTHEST_SHOWN = 24;

    private Outlook() {}

    /** Where it stood as it decided. */
    public static int placeOf(Decision decision) {
        return decision.mind.here;
    }

    /**
     * The cells in which it would see or glimpse one of its own kind. The perception rules themselves are asked, so the
     * answer follows any edit of them; what they say is then thrown away.
     */
    public static List<Integer> cellsSeenBy(Stage stage, Entity character) {
        int here = character.place();
        if (!Cells.isCell(here) || !stage.isAgent(character) || !stage.rulebook.reads(Step.PERCEIVE, Nearby.class)) {
            return List.of();
        }
        Mind mind = new Mind(stage, character);
        List<Integer> cells = new ArrayList<>();
        List<Nearby> probes = new ArrayList<>();
        try {
            int range = Math.min(FURTHEST_SHOWN, stage.rulebook.range(mind));
            for (int y = Math.max(1, Cells.y(here) - range); y <= Cells.y(here) + range; y++) {
                for (int x = Math.max(1, Cells.x(here) - range); x <= Cells.x(here) + range; x++) {
                    if (stage.state.board().contains(Cells.at(x, y))) {
                        cells.add(Cells.at(x, y));
                        probes.add(new Nearby(mind, character, Cells.at(x, y)));
                    }
                }
            }
            stage.rulebook.fire(Step.PERCEIVE, probes);
        } catch (RuleFailure broken) {
            // A rule that breaks on what is really there stops the tick, and is reported then.
            return List.of();
        }
        return IntStream.range(0, cells.size())
                .filter(at -> probes.get(at).isPerceived())
                .mapToObj(cells::get)
                .toList();
    }
}
