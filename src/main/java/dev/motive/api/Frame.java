package dev.motive.api;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A world at the end of a tick, as {@code run --json} prints it. A fact's value is a number, a boolean, a string, or a
 * list of those.
 *
 * @param things all that is placed but agents and scenery
 * @param replies the answers to the chat lines typed before this tick
 * @param world the facts about the whole world
 */
public record Frame(
        int tick,
        List<Agent> agents,
        List<Thing> things,
        List<Event> events,
        List<String> replies,
        @JsonInclude(Include.NON_EMPTY) Map<String, Object> world) {

    /**
     * A living character.
     *
     * @param rung null if it has not decided yet, or no rung had anything for it
     * @param plan begins with the step just taken
     * @param beliefs where it believed things to be as it decided; what it could not identify is "something"
     * @param notions what else it believed
     * @param teams its loyalty to each leader, and to SELF and RACE, the highest first
     * @param facts its own, as opposed to its class's
     */
    public record Agent(
            String id,
            String kind,
            String at,
            @Nullable String facing,
            @Nullable String rung,
            @Nullable String rule,
            @Nullable String target,
            @Nullable String goal,
            List<String> plan,
            @Nullable String mood,
            @Nullable Number mass,
            Map<String, Belief> beliefs,
            @JsonInclude(Include.NON_EMPTY) List<Notion> notions,
            @JsonInclude(Include.NON_EMPTY) Map<String, Number> teams,
            @JsonInclude(Include.NON_EMPTY) Map<String, Object> facts) {}

    /**
     * Where something is believed to be.
     *
     * @param kind what it takes an unidentified thing for
     */
    @JsonInclude(Include.NON_EMPTY)
    public record Belief(String at, String source, @Nullable String kind, List<String> tellers) {}

    /** A belief about anything but a place. */
    public record Notion(String subject, String predicate, Object value, String source) {}

    /** Something inert. */
    public record Thing(
            String id,
            String kind,
            String at,
            @JsonInclude(Include.NON_EMPTY) Map<String, Object> facts) {}

    /** Something that happened. In JSON its details stand beside its other fields. */
    @JsonInclude(Include.NON_NULL)
    public record Event(
            String type,
            String actor,
            @Nullable String target,
            @Nullable String at,
            @Nullable String to,
            @Nullable Integer range,
            @JsonAnyGetter Map<String, Object> details) {}

    /** The agent with this id, which must be alive. */
    public Agent agent(String id) {
        return agents.stream()
                .filter(agent -> agent.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException(id + " is not alive at tick " + tick));
    }
}
