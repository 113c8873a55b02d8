package dev.motive.history;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.motive.mind.Action;
import dev.motive.mind.Stage;
import dev.motive.sim.Interlude;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A coming or a going in a shared game, as a run keeps it: an attempt by a player, or by the world when the game starts
 * or ends.
 *
 * @param facts what the actor is made of, if it is not in the world yet
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Presence(
        String actor,
        String verb,
        @Nullable String phase,
        @Nullable Map<String, List<String>> facts) {
    public static final String START = "start-game";
    public static final String END = "end-game";
    public static final String JOIN = "join-game";
    public static final String LEAVE = "leave-game";
    public static final String REMOVE = "remove-player";

    public static Presence read(String line) {
        return Deed.read(line, Presence.class);
    }

    public String line() {
        return Deed.JSON.valueToTree(this).toString();
    }

    String words() {
        return actor + ": " + verb + (phase == null ? "" : ", " + phase);
    }

    /** Nothing, if its actor has gone and cannot be made. */
    public Optional<Interlude.Result> playOn(Stage stage) {
        WorldState state = stage.state();
        if (state.find(actor) == null && facts == null) {
            return Optional.empty();
        }
        Entity who = state.ensure(actor);
        Map<String, List<Value>> details = phase == null ? Map.of() : Map.of("phase", List.of(Value.of(phase)));
        return Optional.of(new Interlude(stage).attempt(Action.of(state, verb, who, null, null, details), () -> {
            makePlayerAClass(state);
            if (facts != null && !who.isPlaced()) {
                facts.forEach((predicate, values) ->
                        state.set(who, predicate, values.stream().map(Value::of).toList()));
            }
        }));
    }

    /** What is said of the one who would play alone goes for all who join. They come in where it stood. */
    private static void makePlayerAClass(WorldState state) {
        Entity alone = state.find(Predicates.PLAYER);
        if (alone == null || !alone.isPlaced()) {
            return;
        }
        Map<String, List<Value>> facts = new TreeMap<>(alone.ownFacts());
        facts.keySet().removeAll(Set.of("is-dead", "has-won", "has-acted"));
        facts.putIfAbsent("entrance", List.of(Value.of(state.nameOf(alone.place()))));
        state.remove(alone);
        Entity kind = state.ensure(Predicates.PLAYER);
        facts.forEach((predicate, values) ->
                state.set(kind, predicate.equals(Predicates.TYPE) ? Predicates.SUBCLASS : predicate, values));
    }
}
