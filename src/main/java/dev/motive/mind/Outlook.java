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

    /**
     * The cells in which it would see or glimpse one of its own kind. The perception rules themselves are asked, so the
     * answer follows any edit of them; what they say is then thrown away.
     */
    public static List<Integer> cellsSeenBy(Stage stage, Entity character) {
        int here = character.place();
        if (!Cells.isCell(here) || !stage.isAgent(character) || !stage.rulebook.reads(Step.PERCEIVE, Nearby.class)) {
            return List.of();
        }
        if (Hosting.looksFor(stage, character)) {
            return Surroundings.seenBy(stage, character).stream()
                    .map(Entity::place)
                    .distinct()
                    .toList();
        }
        Mind mind = new Mind(stage, character);
        try {
            List<Integer> cells = cellsAround(stage, here, Math.min(FURTHEST_SHOWN, stage.rulebook.range(mind)));
            List<Nearby> probes = cells.stream()
                    .map(cell -> new Nearby(mind, character, cell))
                    .toList();
            stage.rulebook.fire(Step.PERCEIVE, probes);
            return IntStream.range(0, cells.size())
                    .filter(at -> probes.get(at).isPerceived())
                    .mapToObj(cells::get)
                    .toList();
        } catch (RuleFailure broken) {
            // A rule that breaks on what is really there stops the tick, and is reported then.
            return List.of();
        }
    }

    static List<Integer> cellsAround(Stage stage, int centre, int range) {
        List<Integer> cells = new ArrayList<>();
        for (int y = Math.max(1, Cells.y(centre) - range); y <= Cells.y(centre) + range; y++) {
            for (int x = Math.max(1, Cells.x(centre) - range); x <= Cells.x(centre) + range; x++) {
                if (stage.state.board().contains(Cells.at(x, y))) {
                    cells.add(Cells.at(x, y));
                }
            }
        }
        return cells;
    }
}
