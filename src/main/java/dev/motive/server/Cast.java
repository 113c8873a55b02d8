package dev.motive.server;

import dev.motive.api.Simulation;
import dev.motive.mind.Decision;
import dev.motive.mind.Rule;
import dev.motive.mind.Stage;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The characters and their goals: all of them, or in a crowd those nearest to the followed one. */
public record Cast(List<Member> shown, int total) {
    private static final int MOST_SHOWN = 30;

    public record Member(
            String id,
            String kind,
            @Nullable String rung,
            @Nullable String goal,
            @Nullable String mood) {
        static Member of(Entity agent, @Nullable Decision decision) {
            Rule rule = decision == null ? null : decision.rule();
            return decision == null || rule == null
                    ? new Member(agent.id(), kindOf(agent), null, null, null)
                    : new Member(agent.id(), kindOf(agent), rule.rung(), decision.goal(), decision.mood());
        }
    }

    static Cast of(Simulation world, @Nullable Entity followed) {
        List<Entity> agents = agentsOf(world.stage());
        int centre = followed == null ? Cells.NOWHERE : followed.place();
        List<Entity> nearest = agents.stream()
                .sorted(Comparator.comparingInt(agent -> Cells.distance(centre, agent.place())))
                .limit(MOST_SHOWN)
                .sorted()
                .toList();
        Map<String, Decision> decisions = decisionsOf(world);
        return new Cast(
                nearest.stream()
                        .map(agent -> Member.of(agent, decisions.get(agent.id())))
                        .toList(),
                agents.size());
    }

    /** In rooms, without looking at all that lies about. */
    static List<Entity> agentsOf(Stage stage) {
        return stage.hasBoard() ? stage.placed(stage::isAgent) : stage.possibleAgents();
    }

    /** By id, since an edit to the world's facts makes every entity anew. */
    public static Map<String, Decision> decisionsOf(Simulation world) {
        List<Decision> all = world.outcome().decisions();
        Map<String, Decision> byId = new HashMap<>(2 * all.size());
        all.forEach(decision -> byId.put(decision.agent().id(), decision));
        return byId;
    }

    /** Its nearest class, or its id if it has none. */
    public static String kindOf(Entity thing) {
        List<Value> types = thing.ownValues(Predicates.TYPE);
        return types.isEmpty() ? thing.id() : types.get(0).text();
    }

    /** The names under which the page looks for its model, the nearest first. */
    public static List<String> shapesOf(Entity thing) {
        List<String> chain = thing.lineage().chain();
        return Stream.concat(
                        thing.values("model").stream().map(Value::text),
                        chain.isEmpty() ? Stream.of(thing.id()) : chain.stream())
                .toList();
    }

    /** Null, unless it is in the world. */
    static @Nullable Entity placed(Simulation world, String id) {
        Entity entity = world.stage().state().find(id);
        return entity != null && entity.isPlaced() ? entity : null;
    }

    /** The character with this id, or the first of this class. */
    static Optional<Entity> named(Stage stage, String name) {
        return stage.state().members(name).stream().filter(stage::isAgent).findFirst();
    }

    /** The first of the commonest class. */
    static Optional<Entity> lead(Stage stage) {
        List<Entity> agents = agentsOf(stage);
        Map<String, Long> sizes = agents.stream().collect(Collectors.groupingBy(Cast::kindOf, Collectors.counting()));
        return agents.stream()
                .min(Comparator.<Entity>comparingLong(agent -> -sizes.getOrDefault(kindOf(agent), 0L))
                        .thenComparing(Comparator.naturalOrder()));
    }
}
