package dev.motive.world;

import dev.motive.input.Problems;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Bounds the chains of classes and of containers before a world is built, which costs the cube of a chain's length. */
public final class Nesting {
    public static final int DEEPEST = 64;

    private Nesting() {}

    /** Returns whether both are within the bound. A short cycle is left for {@link FactCheck} to name. */
    public static boolean check(Blueprint world, Problems problems) {
        return check(world, fact -> fact.predicate().equals(Predicates.SUBCLASS), "classes", problems)
                && check(
                        world,
                        fact -> Predicates.isPlacement(fact.predicate()) && Cells.parse(fact.object()) == Cells.NOWHERE,
                        "things inside things",
                        problems);
    }

    private static boolean check(Blueprint world, Predicate<Fact> isLink, String what, Problems problems) {
        List<Fact> links = world.facts().stream().filter(isLink).toList();
        // Each round keeps the links that have one more above them.
        List<Fact> deep = links;
        for (int depth = 0; depth < DEEPEST && !deep.isEmpty(); depth++) {
            Set<String> linked = deep.stream().map(Fact::subject).collect(Collectors.toSet());
            deep = deep.stream().filter(link -> linked.contains(link.object())).toList();
        }
        Map<String, String> above =
                deep.stream().collect(Collectors.toMap(Fact::subject, Fact::object, (first, other) -> first));
        for (Fact link : deep) {
            if (!goesRound(link.subject(), above)) {
                problems.error(
                        link.origin(),
                        link.subject() + " is over " + DEEPEST + " deep in a chain of " + what,
                        "Make the chain shorter.");
                return false;
            }
        }
        return true;
    }

    private static boolean goesRound(String start, Map<String, String> above) {
        Set<String> met = new HashSet<>();
        for (String at = start; at != null && met.size() <= DEEPEST; at = above.get(at)) {
            if (!met.add(at)) {
                return true;
            }
        }
        return false;
    }
}
