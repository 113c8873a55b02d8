package dev.motive.explain;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why an agent did what it did in a tick, and not something else.
 *
 * @param asked the rung, rule or verb that was asked about, if one was
 * @param chosen null if it decided nothing
 * @param whyNot the rules that were asked about or, if none were, the rest of the ladder
 * @param attempts what it attempted, each with the rules that refused it or carried it out
 * @param teams its tests of loyalty, in order
 * @param hearsay the claims that it has in mind, each traced to its first teller
 */
@JsonPropertyOrder({"agent", "tick", "text"})
public record Explanation(
        String agent,
        int tick,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String asked,
        @Nullable Account chosen,
        @Nullable String goal,
        List<Account> whyNot,
        List<Reason> attempts,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Reason> teams,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Reason> hearsay) {

    /** Keeps the grounds of the choice, and the account of one other rule. */
    public Explanation against(String rule) {
        List<Account> rival =
                whyNot.stream().filter(other -> other.rule().equals(rule)).toList();
        return new Explanation(agent, tick, rule, chosen, goal, rival, attempts, teams, hearsay);
    }

    /** For a question about an action or a sense, which the ladder has no bearing on. */
    public Explanation withoutDecision() {
        return new Explanation(agent, tick, asked, null, null, whyNot, attempts, teams, hearsay);
    }

    /** All of it, as prose. */
    @JsonProperty
    public String text() {
        return Prose.of(this);
    }
}
