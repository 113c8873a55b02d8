package dev.motive.play;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.motive.language.prose.RichText;
import dev.motive.mind.Account;
import dev.motive.mind.Part;
import dev.motive.mind.Stage;
import dev.motive.world.Entity;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A typed line and what came of it, as {@code play --json} prints it.
 *
 * @param ok false if any part of the line was refused
 * @param events what the player perceived, with nobody named who was not identified
 */
@JsonPropertyOrder({"input", "ok", "text", "turn", "room", "carrying", "visible", "actions", "won", "events"})
public record Exchange(
        String input,
        boolean ok,
        @JsonIgnore RichText reply,
        int turn,
        @Nullable String room,
        List<String> carrying,
        List<String> visible,
        @JsonIgnore Supplier<List<String>> offers,
        boolean won,
        List<Perceived> events) {
    /** An event as the player got it. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Perceived(String type, String phase, String actor, List<String> parts, String direction) {
        static Perceived of(Account account, Stage stage) {
            Entity actor = account.event().actor();
            return new Perceived(
                    account.event().type(),
                    account.event().phase(),
                    account.identified() ? actor.id() : stage.isAgent(actor) ? "someone" : "something",
                    account.parts().stream().map(Part::name).toList(),
                    account.direction());
        }
    }

    @JsonProperty
    public String text() {
        return reply.plain();
    }

    /** Commands that would work next. They are worked out when asked for, so ask before playing on. */
    @JsonProperty
    public List<String> actions() {
        return offers.get();
    }
}
