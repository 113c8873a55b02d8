package dev.motive.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * What came of one tick.
 *
 * @param decisions one for each character, in the natural order of their ids
 * @param requests what the rules want done in a hosted world; none in any other, where they do it themselves
 * @param events what happened, those of the game's own included
 */
public record Turn(int tick, List<Decision> decisions, List<Request> requests, List<Frame.Event> events) {
    /**
     * What one character chose.
     *
     * @param rung null, like all that follows, if no rung had anything for it
     * @param targetAt where it believes its target to be, which may be wrong
     * @param to where it wants to get to, even if it knows no way; null if that is where it is
     * @param next as far along its path as its speed takes it in this tick; null if it takes no step
     * @param path the places on its way, without the one where it stands
     */
    @JsonInclude(Include.NON_NULL)
    public record Decision(
            String id,
            @Nullable String rung,
            @Nullable String rule,
            @Nullable String goal,
            @Nullable String mood,
            @Nullable String target,
            @Nullable String targetAt,
            @Nullable String to,
            @Nullable String next,
            List<String> path) {}

    /**
     * Something for the game to do, or not.
     *
     * @param verb that of an attempt, or else spawn, move or remove
     */
    @JsonInclude(Include.NON_NULL)
    public record Request(
            String verb,
            String actor,
            @Nullable String target,
            @Nullable String at,
            Map<String, Object> details) {}

    /** That of the character with this id, which must have been in the world. */
    public Decision decision(String id) {
        return decisions.stream()
                .filter(decision -> decision.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException(id + " made no decision in tick " + tick));
    }
}
