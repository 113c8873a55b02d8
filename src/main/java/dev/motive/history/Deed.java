package dev.motive.history;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.input.BadInput;
import dev.motive.mind.Action;
import dev.motive.mind.Stage;
import dev.motive.sim.Interlude;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A command as a run keeps it: already understood, so that replaying it needs neither the parser nor what was said
 * before. With no verb, the actor does what its own ladder says.
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Deed(
        String actor,
        @Nullable String verb,
        @Nullable String target,
        @Nullable String direction,
        @Nullable Map<String, String> details) {
    static final JsonMapper JSON = new JsonMapper();

    public static Deed of(Action action) {
        Map<String, String> details = new TreeMap<>();
        action.details()
                .forEach((name, values) -> details.put(name, values.get(0).text()));
        return new Deed(
                action.actor().id(),
                action.verb(),
                Objects.toString(action.target(), null),
                Objects.toString(action.direction(), null),
                details);
    }

    public static Deed ownChoiceOf(String actor) {
        return new Deed(actor, null, null, null, null);
    }

    public static Deed read(String line) {
        return read(line, Deed.class);
    }

    static <T> T read(String line, Class<T> type) {
        try {
            return JSON.readValue(line, type);
        } catch (JsonProcessingException damaged) {
            throw new BadInput("a recorded command cannot be read: " + damaged.getOriginalMessage(), "");
        }
    }

    /** Much as it might have been typed, with things named by id. */
    public String words() {
        String second = details == null ? null : details.get("second");
        String link = details == null ? "with" : details.getOrDefault("relation", "with");
        return Stream.of(
                        "talk".equals(verb) ? "talk to" : Objects.requireNonNullElse(verb, "auto"),
                        target,
                        direction,
                        second == null ? null : link + " " + second)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
    }

    public String line() {
        return JSON.valueToTree(this).toString();
    }

    /** Nothing, if an edit has since taken away its actor or its target. */
    public Optional<Interlude.Result> playOn(Stage stage) {
        WorldState state = stage.state();
        Entity who = state.find(actor);
        Entity what = target == null ? null : state.find(target);
        if (who == null || !who.isPlaced() || (target != null && what == null)) {
            return Optional.empty();
        }
        if (verb == null) {
            return Optional.of(new Interlude(stage).decide(who));
        }
        Map<String, List<Value>> values = new TreeMap<>();
        Objects.requireNonNullElse(details, Map.<String, String>of())
                .forEach((name, text) -> values.put(name, List.of(Value.of(text))));
        Direction way = direction == null ? null : Direction.named(direction);
        return Optional.of(new Interlude(stage).attempt(Action.of(state, verb, who, what, way, values)));
    }
}
