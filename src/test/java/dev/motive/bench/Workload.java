package dev.motive.bench;

import dev.motive.api.Motive;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The benchmark's world: N agents on a square board of 36 N cells, 5% of them blocked. A fifth are foxes and the rest
 * goblins, with N/2 food.
 */
@SuppressWarnings("ArrayRecordComponent") // The peers read it in their innermost loops.
record Workload(int agents, int side, boolean[] blocked) {
    static final int FOX_VISION = 4;
    static final int GOBLIN_VISION = 3;

    static Workload of(int agents) {
        int side = (int) Math.round(Math.sqrt(36.0 * agents));
        Random random = new Random(1);
        boolean[] blocked = new boolean[side * side];
        for (int cell = 0; cell < blocked.length; cell++) {
            blocked[cell] = random.nextDouble() < 0.05;
        }
        return new Workload(agents, side, blocked);
    }

    int foxes() {
        return agents / 5;
    }

    int food() {
        return agents / 2;
    }

    String sentences() {
        StringBuilder text = new StringBuilder("board\n");
        for (int cell = 0; cell < blocked.length; cell++) {
            text.append(blocked[cell] ? '#' : '.').append(cell % side == side - 1 ? "\n" : "");
        }
        return text + """
                end
                foxes chase goblins. foxes eat goblins. a fox sees %d cells. there are %d foxes
                goblins eat food. a goblin sees %d cells. there are %d goblins
                a crumb is a kind of food. there are %d crumbs
                """.formatted(FOX_VISION, foxes(), GOBLIN_VISION, agents - foxes(), food());
    }

    Motive underShippedRules() {
        return Motive.sentences(sentences());
    }

    Motive underPlainLadder() {
        return Motive.sentences(sentences() + "the world uses the rules board and plain-ladder");
    }

    /** The plain ladder, with more rungs such as a game collects: each wants a rare fact, label or number. */
    Motive underManyRules(int count) {
        List<String> rarities = List.of(
                "has(\"quest-%d\")",
                "believesIn(\"threat\"), number(\"courage\") > %d",
                "isA(\"fox\"), has(\"errand-%d\"), believesIn(\"quarry\")",
                "text(\"state\") == \"state-%d\"");
        String rules = IntStream.rangeClosed(1, count)
                .mapToObj(number -> "rule r%d @rung(extra-%d) @rank(%d) when $me : Mind( %s ) then $me.stay(); end\n"
                        .formatted(
                                number,
                                number,
                                1000 + number,
                                rarities.get(number % rarities.size()).formatted(number)))
                .collect(Collectors.joining());
        return underPlainLadder().ruleText(rules);
    }
}
