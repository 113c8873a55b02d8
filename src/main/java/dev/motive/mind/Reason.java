package dev.motive.mind;

import dev.motive.world.Fact;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A statement about a puzzle, and what it rests on, down to facts.
 *
 * @param rule the rule that says so, if one does
 * @param fact given when the statement is just this fact
 */
public record Reason(
        String text, @Nullable Rule rule, @Nullable Fact fact, List<Reason> because) {
    static Reason of(Fact fact) {
        return new Reason(fact.toString(), null, fact, List.of());
    }

    static Reason of(String text) {
        return new Reason(text, null, null, List.of());
    }

    /** "a, b and c". */
    public static String listed(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }
}
