package dev.motive.server.board;

import dev.motive.language.Orders;
import dev.motive.language.Wording;
import dev.motive.mind.Stage;
import dev.motive.server.Cast;
import dev.motive.world.Board;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Loyalties;
import dev.motive.world.Predicates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Lines of chat to try on the followed character. */
final class Examples {
    private Examples() {}

    static List<String> about(Stage stage, Entity me) {
        List<Entity> others = stage.placed(thing -> !thing.equals(me) && !stage.isScenery(thing));
        List<String> lines = new ArrayList<>();
        Optional<Entity> subject = first(
                        others, other -> stage.labels(other, me).contains("threat"))
                .or(() -> first(others, other -> stage.labels(other, me).contains("quarry")))
                .or(() -> first(others, other -> true));
        // Toward the middle, so that the cell is on the board, and the line seldom changes under the pointer.
        boolean inTheEast = 2 * Cells.x(me.place()) > stage.state().board().width() + 2;
        subject.ifPresent(other -> lines.add("@" + me + " the " + Wording.spelt(Cast.kindOf(other)) + " is 2 cells "
                + (inTheEast ? Direction.WEST : Direction.EAST)));
        String sighted =
                Wording.spelt(Cast.kindOf(subject.filter(stage::isAgent).orElse(me)));
        Optional<Entity> skilled = first(
                stage.placed(stage::isAgent),
                agent -> !agent.values(Orders.SKILLS).isEmpty());
        if (skilled.isPresent() && !Orders.isPlayed(skilled.get())) {
            lines.add("take over " + Wording.spelt(skilled.get().id()));
        } else {
            lines.add(sighted + " sees 1 cell");
        }
        if (stage.rulebook().mentions(Loyalties.IN_TEAM)) {
            Board board = stage.state().board();
            int middle = Cells.at((board.width() + 1) / 2, (board.height() + 1) / 2);
            boolean recruited = stage.body(me).serves(Predicates.PLAYER);
            lines.add(recruited ? "@team go to " + Cells.name(middle) : "recruit " + Wording.spelt(me.id()));
        }
        return lines;
    }

    private static Optional<Entity> first(List<Entity> things, Predicate<Entity> wanted) {
        return things.stream().filter(wanted).min(Comparator.naturalOrder());
    }
}
