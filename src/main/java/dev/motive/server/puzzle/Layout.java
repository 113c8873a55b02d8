package dev.motive.server.puzzle;

import dev.motive.api.Simulation;
import dev.motive.mind.Stage;
import dev.motive.server.Cast;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Where everything in a puzzle is. */
record Layout(int tick, List<Place> places, List<Piece> pieces) {
    record Place(String id, List<String> shapes) {}

    /** Its numbers are its own facts that are numbers, such as a size. */
    record Piece(String id, String kind, List<String> shapes, String at, boolean agent, Map<String, Double> numbers) {}

    static Layout of(Simulation shown) {
        Stage stage = shown.stage();
        List<Entity> all = stage.state().entities().stream().sorted().toList();
        return new Layout(
                shown.tick(),
                all.stream()
                        .filter(entity -> isPlace(stage, entity))
                        .map(place -> new Place(place.id(), Cast.shapesOf(place)))
                        .toList(),
                all.stream()
                        .filter(entity -> entity.isPlaced() && !stage.isScenery(entity))
                        .map(piece -> pieceOf(stage, piece))
                        .toList());
    }

    private static boolean isPlace(Stage stage, Entity entity) {
        boolean isMember = !entity.ownValues(Predicates.TYPE).isEmpty();
        return entity.firstHeld() != null
                || (isMember && !entity.isPlaced() && !stage.state().taxonomy().isClass(entity.id()));
    }

    private static Piece pieceOf(Stage stage, Entity piece) {
        Map<String, Double> numbers = new TreeMap<>();
        piece.ownFacts()
                .forEach((predicate, values) -> values.stream()
                        .filter(Value::isNumber)
                        .forEach(value -> numbers.put(predicate, value.number())));
        return new Piece(
                piece.id(),
                Cast.kindOf(piece),
                Cast.shapesOf(piece),
                String.valueOf(piece.placedIn()),
                stage.isAgent(piece),
                numbers);
    }
}
