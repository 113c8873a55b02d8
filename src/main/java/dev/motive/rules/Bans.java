package dev.motive.rules;

import dev.motive.input.Problems;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses the Java that would make a run depend on its batches, its threads or the clock. It is no sandbox. */
final class Bans {
    private static final String USE_AN_EFFECT =
            "Change the world with an effect: set, add, clear, spawn, remove or signal.";

    private record Harm(String why, String advice) {}

    private static final Harm LOST =
            new Harm("would change only this batch's working memory, which is then thrown away", USE_AN_EFFECT);
    private static final Harm SESSION =
            new Harm("reaches into this batch's session, which is then thrown away", USE_AN_EFFECT);
    private static final Harm UNSEEDED = new Harm(
            "is not seeded, so the run could not be replayed", "Use roll(\"purpose\") or chance(0.5, \"purpose\").");
    private static final Harm CLOCK =
            new Harm("reads the clock, so the run could not be replayed", "Use tick, or every(ticks).");
    private static final Harm HALT = new Harm(
            "would hold up or end the whole run",
            "To make a character wait, propose stay(), or set a fact forTicks(n).");
    private static final Harm HIDDEN_STATE = new Harm(
            "would keep state outside the world, where threads share it and no rewind undoes it",
            "Keep state in facts: $me.set(\"name\", value), or world.set(...) for the whole world.");

    private static final String ANYWHERE = "\\b";
    private static final String ALONE = "(?<![\\w$.])";
    private static final String CALLED = "(?=\\s*\\()";
    private static final String CALLED_ON_NOTHING = "(?=\\s*\\(\\s*\\))";

    /** Some names, with what must come before and after them. Only code that has one of the names is searched. */
    private record Ban(Harm harm, Set<String> names, Pattern pattern) {
        Ban(Harm harm, String before, String names, String after) {
            this(harm, Set.of(names.split("\\|")), Pattern.compile(before + "(" + names + ")" + after));
        }
    }

    private static final List<Ban> ALL = List.of(
            new Ban(LOST, ALONE, "insert|insertLogical|insertAsync|modify|update|delete|retract", CALLED),
            new Ban(SESSION, ALONE, "drools|kcontext", ANYWHERE),
            new Ban(UNSEEDED, "(\\bMath\\s*\\.\\s*|" + ALONE + ")", "random", CALLED_ON_NOTHING),
            new Ban(
                    UNSEEDED,
                    ANYWHERE,
                    "Random|SecureRandom|ThreadLocalRandom|SplittableRandom|shuffle|randomUUID",
                    ANYWHERE),
            new Ban(CLOCK, ANYWHERE, "currentTimeMillis|nanoTime", ANYWHERE),
            new Ban(CLOCK, "\\b(Instant|\\w*(Date|Time))\\s*\\.\\s*", "now", ANYWHERE),
            new Ban(CLOCK, "(?<=\\bnew\\s{1,9}(java\\.util\\.)?)", "Date", CALLED_ON_NOTHING),
            new Ban(HALT, ANYWHERE, "Thread|LockSupport|Runtime", ANYWHERE),
            new Ban(HALT, "\\bSystem\\s*\\.\\s*", "exit|in", ANYWHERE),
            new Ban(HALT, "(?<=\\.)", "sleep|wait|await", CALLED),
            new Ban(HIDDEN_STATE, ANYWHERE, "static", ANYWHERE));

    private Bans() {}

    static void check(Passage passage, Problems problems) {
        Set<String> names = Code.namesIn(passage.text());
        for (Ban ban : ALL) {
            if (!Collections.disjoint(names, ban.names)) {
                Matcher found = ban.pattern.matcher(Code.withoutStringsOrComments(passage.text()));
                while (found.find()) {
                    problems.error(
                            passage.originAt(found.start()), found.group() + " " + ban.harm.why, ban.harm.advice);
                }
            }
        }
    }
}
