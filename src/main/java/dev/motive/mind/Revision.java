package dev.motive.mind;

import dev.motive.world.Fact;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a {@link Remedy} comes to: the lots of the subjects that it changes, before and after. */
public record Revision(String text, Rule rule, Map<String, Lot> before, Map<String, Lot> after) {
    public List<Fact> added() {
        return onlyIn(after, before);
    }

    public List<Fact> deleted() {
        return onlyIn(before, after);
    }

    private static List<Fact> onlyIn(Map<String, Lot> these, Map<String, Lot> those) {
        List<Fact> facts = new ArrayList<>();
        these.forEach((id, lot) -> {
            Lot other = Objects.requireNonNull(those.get(id));
            for (String predicate : lot.differences(other)) {
                for (Value value : lot.facts().getOrDefault(predicate, List.of())) {
                    if (!other.facts().getOrDefault(predicate, List.of()).contains(value)) {
                        facts.add(new Fact(id, predicate, value.text()));
                    }
                }
            }
        });
        return facts;
    }
}
