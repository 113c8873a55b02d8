package dev.motive.world;

import dev.motive.input.Problems;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the board, from its drawing or from facts that spell out each cell and exit. */
public final class BoardFacts {
    private BoardFacts() {}

    /** Whether a fact belongs to the board, and so not to any entity. */
    public static boolean includes(Fact fact) {
        return (declaresCell(fact) || exitOf(fact) != null) && Cells.parse(fact.subject()) != Cells.NOWHERE;
    }

    public static Board boardOf(Blueprint blueprint, Problems problems) {
        List<Fact> facts =
                blueprint.facts().stream().filter(BoardFacts::includes).toList();
        if (blueprint.rows().isEmpty()) {
            return spelledOut(facts, problems);
        }
        facts.stream()
                .filter(fact -> !declaresCell(fact))
                .findFirst()
                .ifPresent(fact -> problems.error(
                        fact.origin(),
                        fact.subject() + " is given an exit, but the board is drawn",
                        "Draw the board or spell out its cells, not both."));
        return Board.drawn(blueprint.rows());
    }

    private static Board spelledOut(List<Fact> facts, Problems problems) {
        int width = 0;
        int height = 0;
        for (Fact fact : facts) {
            int cell = Cells.parse(fact.subject());
            if (Cells.x(cell) > Board.LONGEST_SIDE || Cells.y(cell) > Board.LONGEST_SIDE) {
                problems.error(
                        fact.origin(),
                        fact.subject() + " cannot be on any board",
                        "Cells count from 1 to " + Board.LONGEST_SIDE + ".");
            } else {
                width = Math.max(width, Cells.x(cell));
                height = Math.max(height, Cells.y(cell));
            }
        }
        Board board = new Board(width, height);
        List<Fact> onBoard = facts.stream()
                .filter(fact -> board.contains(Cells.parse(fact.subject())))
                .toList();
        onBoard.forEach(fact -> board.open(Cells.parse(fact.subject())));
        onBoard.forEach(fact -> link(board, fact, problems));
        return board;
    }

    private static void link(Board board, Fact fact, Problems problems) {
        Direction direction = exitOf(fact);
        if (direction == null) {
            return;
        }
        int from = Cells.parse(fact.subject());
        int to = Cells.parse(fact.object());
        if (!Direction.CARDINAL.contains(direction) || to != Cells.beside(from, direction)) {
            problems.error(
                    fact.origin(),
                    "the way " + direction + " from " + fact.subject() + " cannot lead to " + fact.object(),
                    "A cell's exits lead north, east, south or west, to the next cell.");
        } else if (!board.contains(to) || board.isWall(to)) {
            problems.error(
                    fact.origin(),
                    "the way " + direction + " from " + fact.subject() + " leads to " + fact.object()
                            + ", which is not on the board",
                    "State that " + fact.object() + " is a cell, or remove the exit.");
        } else {
            board.link(from, direction);
        }
    }

    private static boolean declaresCell(Fact fact) {
        return fact.predicate().equals(Predicates.TYPE) && fact.object().equals("cell");
    }

    private static @Nullable Direction exitOf(Fact fact) {
        String prefix = "has-exit-";
        return fact.predicate().startsWith(prefix)
                ? Direction.named(fact.predicate().substring(prefix.length()))
                : null;
    }
}
