package dev.motive.server.board;

import dev.motive.mind.Stage;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A class of which a member can be added, and whether it is something that keeps still and gets eaten. */
record Makeable(String kind, boolean food) {
    private static final int MOST_OFFERED = 200;

    static List<Makeable> allIn(Stage stage) {
        WorldState state = stage.state();
        Set<String> broad = valuesOf(state, Predicates.SUBCLASS);
        Set<String> eaten = valuesOf(state, "consumes");
        Set<String> kinds = new HashSet<>(state.taxonomy().classes());
        Stream.of(Predicates.SUBCLASS, "starts-with", "arrives-every")
                .flatMap(predicate -> state.subjectsOf(predicate).stream())
                .forEach(kind -> kinds.add(kind.id()));
        return kinds.stream()
                .filter(kind -> !kind.equals("cell") && (!broad.contains(kind) || state.find(kind) != null))
                .sorted()
                .limit(MOST_OFFERED)
                .map(kind -> new Makeable(kind, isFood(stage, kind, eaten)))
                .toList();
    }

    private static boolean isFood(Stage stage, String kind, Set<String> eaten) {
        Entity named = stage.state().find(kind);
        return named == null ? eaten.contains(kind) : eaten.stream().anyMatch(named::isA) && !stage.isAgent(named);
    }

    private static Set<String> valuesOf(WorldState state, String predicate) {
        Set<String> values = new HashSet<>();
        state.subjectsOf(predicate)
                .forEach(subject ->
                        subject.ownValues(predicate).stream().map(Value::text).forEach(values::add));
        return values;
    }
}
