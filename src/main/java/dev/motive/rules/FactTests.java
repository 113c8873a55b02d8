package dev.motive.rules;

import dev.motive.mind.Kinship;
import dev.motive.mind.Nearby;
import dev.motive.world.Predicates;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PatternDescr;

/** Knows the constraints that look at nothing but their owner's facts, such as {@code number("hunger") > 3}. */
final class FactTests {
    /** Not in the middle of a name, a quoted predicate or a chain of calls. */
    private static final String START = "(?<![\\w$.\"-])";

    private static final Pattern SEEING = Pattern.compile("\\s*[\\w$]+\\.see\\(\\);\\s*");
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

    /** See {@link dev.motive.mind.Rulebook#sightMark}. */
    static long markOfSight(List<LiveRule> rules) {
        // Counting vision in gives a mark even to rules that read no fact at all.
        List<String> constraints = new ArrayList<>(List.of("observer.vision"));
        for (LiveRule live : rules) {
            if (live.ownerTypes().contains(Nearby.class)) {
                if (!onlySees(live)) {
                    return 0;
                }
                constraints.addAll(live.guards());
                live.written().openings().get(0).getDescrs().forEach(each -> constraints.add(each.getText()));
            }
        }
        // With the distance taken out, what is left must read like a constraint on the observer's own facts.
        return markOf(String.join(" && ", constraints)
                .replaceAll(START + "observer\\.vision\\b", "number(" + Code.quote(Predicates.VISION) + ")")
                .replaceAll(START + "(observer\\.|distance\\b(?![\"-]))", ""));
    }

    private static boolean onlySees(LiveRule live) {
        List<BaseDescr> conditions = live.written().conditions();
        return live.ancestry().size() == 1
                && conditions.size() == 1
                && conditions.get(0) instanceof PatternDescr
                && SEEING.matcher(Code.withoutComments(
                                live.written().consequenceText().text()))
                        .matches();
    }
}
