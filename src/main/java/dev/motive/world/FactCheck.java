package dev.motive.world;

import dev.motive.input.Problems;
import dev.motive.input.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Says whether one fact may be added to a world, for files and for chat alike. */
public final class FactCheck {
    private final WorldState state;
    private final Problems problems;

    public FactCheck(WorldState state, Problems problems) {
        this.state = state;
        this.problems = problems;
    }

    /** Reports what is wrong with a fact, and returns whether it is fit to add. */
    public boolean passes(Fact fact) {
        Predicates.Sort sort = Predicates.sortOf(fact.predicate());
        if (!sort.accepts(fact.value())) {
            return refuse(
                    fact,
                    "the " + fact.predicate() + " of " + fact.subject() + " cannot be " + fact.object(),
                    "It must be " + sort.description() + ".");
        }
        if (Predicates.isPlacement(fact.predicate())) {
            return isPlaceable(fact);
        }
        if (fact.predicate().equals(Predicates.SUBCLASS)) {
            return isAcyclic(fact);
        }
        return !fact.predicate().equals("route") || Cells.parse(fact.object()) == Cells.NOWHERE || isOnBoard(fact);
    }

    private boolean isPlaceable(Fact fact) {
        int cell = Cells.parse(fact.object());
        if (cell != Cells.NOWHERE) {
            return isOnBoard(fact);
        }
        Entity holder = state.find(fact.object());
        Entity placed = state.find(fact.subject());
        if (holder == null && state.board().area() > 0) {
            List<String> names = state.entities().stream().map(Entity::id).toList();
            return refuse(
                    fact,
                    fact.subject() + " is put in " + fact.object() + ", which is neither a cell nor a thing",
                    Spelling.suggest(
                            fact.object(),
                            names,
                            "Cells run from " + state.board().extent() + "."));
        }
        if (fact.subject().equals(fact.object()) || (holder != null && placed != null && holder.isInside(placed))) {
            return refuse(
                    fact,
                    fact.subject() + " would be inside itself, by way of " + fact.object(),
                    "Put one of them somewhere else.");
        }
        return true;
    }

    private boolean isOnBoard(Fact fact) {
        Board board = state.board();
        int cell = Cells.parse(fact.object());
        String sent = fact.subject()
                + (Predicates.isPlacement(fact.predicate()) ? " is put at " : " is sent to ")
                + fact.object();
        if (board.area() == 0) {
            return refuse(fact, sent + ", but the world has no board", "Draw one.");
        }
        if (!board.contains(cell)) {
            return refuse(fact, sent + ", which is off the board", "Cells run from " + board.extent() + ".");
        }
        return !board.isWall(cell) || refuse(fact, sent + ", which is a wall", "Choose an open cell.");
    }

    private boolean isAcyclic(Fact fact) {
        Deque<List<String>> paths = new ArrayDeque<>(List.of(List.of(fact.subject(), fact.object())));
        Set<String> visited = new HashSet<>();
        while (!paths.isEmpty()) {
            List<String> path = paths.remove();
            String last = path.get(path.size() - 1);
            if (last.equals(fact.subject())) {
                return refuse(
                        fact,
                        "these classes form a cycle: " + String.join(" < ", path),
                        "Remove a link, so that no class is a kind of itself.");
            }
            Entity link = state.find(last);
            if (link != null && visited.add(last)) {
                for (Value parent : link.ownValues(Predicates.SUBCLASS)) {
                    List<String> longer = new ArrayList<>(path);
                    longer.add(parent.text());
                    paths.add(longer);
                }
            }
        }
        return true;
    }

    private boolean refuse(Fact fact, String message, String advice) {
        problems.error(fact.origin(), message, advice);
        return false;
    }
}
