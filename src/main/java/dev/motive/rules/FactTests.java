package dev.motive.rules;

import dev.motive.world.Predicates;
import dev.motive.mind.Kinship;
import java.util.List;
import java.util.regex.Pattern;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.mvel.MVELConstraint;

/** Knows the constraints that look at nothing but their owner's facts, such as {@code number("hunger") > 3}. */
final class FactTests {
    private static final Pattern READING =
            Pattern.compile("(?<![\\w$.])(?:has|unset|number|text)\\(\\s*\"([^\"\\\\]+)\"\\s*\\)");
    private static final Pattern CONSTANTS = Pattern.compile("(?:[\\s\\d.!<>=&|()+*/-]++|true|false)*+");

    private FactTests() {}

    /** The {@link Kinship#markOf mark} of the predicates that it reads, or 0 if it may read anything else. */
    static long markOf(String text) {
        List<String> predicates =
                READING.matcher(text).results().map(found -> found.group(1)).toList();
        String rest = Code.withoutStringsOrComments(READING.matcher(text).replaceAll(""));
        return CONSTANTS.matcher(rest).matches() ? Kinship.markOf(predicates) : 0;
    }

    /** Likewise for how far some rules look, where it is the observer's facts that are read. */
    static long markOfRanges(List<String> ranges) {
        String vision = "number(" + Code.quote(Predicates.VISION) + ")";
        // Counting vision in gives a mark to a range that reads nothing at all.
        return markOf((vision + " + " + String.join(" + ", ranges))
                .replaceAll("(?<![\\w$.])observer\\.vision\\b", vision)
                .replaceAll("(?<![\\w$.])observer\\.", ""));
    }
}
