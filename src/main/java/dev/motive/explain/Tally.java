package dev.motive.explain;

import dev.motive.mind.Rule;
import java.util.HashMap;
import java.util.Map;

/** How often each rule has fired. Rules go by name, so the counts outlast an edit. */
public final class Tally {
    /** How often it matched, and how often it then had its effect. */
    public record Count(long matched, long won) {
        static final Count NEVER = new Count(0, 0);
    }

    private final Map<String, long[]> counts = new HashMap<>();

    public void add(TickLog log) {
        log.firings().forEach(firing -> {
            long[] count = counts.computeIfAbsent(firing.rule().name(), name -> new long[2]);
            count[0]++;
            count[1] += firing.prevailed() ? 1 : 0;
        });
    }

    public Count of(Rule rule) {
        long[] count = counts.get(rule.name());
        return count == null ? Count.NEVER : new Count(count[0], count[1]);
    }
}
