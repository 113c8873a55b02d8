package dev.motive.mind;

import dev.motive.input.Origin;
import java.util.Comparator;
import java.util.List;

/**
 * A rule, as the engine needs to know it.
 *
 * @param rung empty unless it decides
 * @param scope the attempts that it is about
 */
public record Rule(String name, Origin origin, Step step, String rung, int rank, Reach scope) {
    /** The higher rank first, then the earlier name. */
    public static final Comparator<Rule> PRECEDENCE = (one, other) ->
            one.rank != other.rank ? Integer.compare(other.rank, one.rank) : one.name.compareTo(other.name);

    /** The verbs, and the classes of target and actor to which a rule is confined. Empty means any. */
    public record Reach(List<String> verbs, String targetClass, String actorClass) {
        public static final String ANY_VERB = "any";
    }

    /** The cause to give for an event that no written rule sent. */
    public static Rule unwritten(String name) {
        return new Rule(name, Origin.NOWHERE, Step.SETTLE, "", 0, new Reach(List.of(), "", ""));
    }

    @Override
    public String toString() {
        return '"' + name + '"';
    }
}
