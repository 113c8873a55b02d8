package dev.motive.server.puzzle;

import dev.motive.mind.Exploration;
import dev.motive.mind.Lot;
import dev.motive.mind.Turn;
import dev.motive.world.NaturalOrder;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The states of a small search, by number.
 *
 * @param path those of the plan, in order
 */
record StateGraph(List<Node> nodes, List<Integer> path) {
    private static final int MOST_STATES = 250;

    /**
     * One state.
     *
     * @param move the one by which it was first reached, from its parent
     * @param contents the ids in each place
     * @param facts those of its other facts that moves have changed
     */
    record Node(
            int parent,
            String verdict,
            @Nullable String move,
            Map<String, List<String>> contents,
            List<String> facts,
            List<String> objections,
            List<Integer> next) {}

    /** Null if there are too many to draw. */
    static @Nullable StateGraph of(Exploration search) {
        if (search.searched() > MOST_STATES) {
            return null;
        }
        Map<String, Lot> start = search.puzzle().lots();
        return new StateGraph(
                search.visits().stream().map(visit -> nodeOf(visit, start)).toList(), search.path());
    }

    private static Node nodeOf(Exploration.Visit visit, Map<String, Lot> start) {
        Map<String, Lot> lots = new TreeMap<>(NaturalOrder::compare);
        lots.putAll(start);
        lots.putAll(visit.changes());
        Map<String, List<String>> contents = new HashMap<>();
        List<String> facts = new ArrayList<>();
        lots.forEach((id, lot) -> {
            if (lot.place() != null) {
                contents.computeIfAbsent(lot.place(), empty -> new ArrayList<>())
                        .add(id);
            }
            for (String predicate : lot.differences(start.getOrDefault(id, Lot.EMPTY))) {
                List<Value> values = lot.facts().getOrDefault(predicate, List.of());
                facts.add(id + " " + predicate + " "
                        + values.stream().map(Value::text).collect(Collectors.joining(", ")));
            }
        });
        Turn turn = visit.turn();
        return new Node(
                visit.parent(),
                visit.verdict().name().toLowerCase(Locale.ROOT),
                turn == null ? null : turn.text(),
                contents,
                facts,
                visit.objections(),
                visit.next());
    }
}
