package dev.motive.explain;

import dev.motive.mind.Decision;
import dev.motive.mind.Evidence;
import dev.motive.mind.Rule;
import dev.motive.mind.Step;
import dev.motive.sim.Outcome;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How each deciding rule stood in a decision. The decision already knows, so this can be asked at every tick. */
public final class Ladder {
    /**
     * One rule's place.
     *
     * @param score that of its best proposal, if it made one
     * @param fruitless whether it matched, and its proposals came to nothing
     */
    public record Standing(
            String rung,
            int rank,
            String rule,
            String file,
            int line,
            Verdict verdict,
            @Nullable Double score,
            boolean fruitless) {}

    private Ladder() {}

    /** The highest rank first. Empty if the agent did not decide in that tick. */
    public static List<Standing> of(Outcome outcome, String agent) {
        return outcome.decisions().stream()
                .filter(decision -> decision.agent().id().equals(agent))
                .findFirst()
                .map(Ladder::of)
                .orElse(List.of());
    }

    public static List<Standing> of(Decision decision) {
        return rungsOf(Evidence.stageOf(decision).rulebook().rules()).stream()
                .map(rule -> standingOf(rule, decision))
                .toList();
    }

    static List<Rule> rungsOf(List<Rule> rules) {
        return rules.stream()
                .filter(rule -> rule.step() == Step.DECIDE)
                .sorted(Comparator.comparingInt(Rule::rank).reversed())
                .toList();
    }

    static Standing standingOf(Rule rule, Decision decision) {
        List<Evidence.Bid> bids = Evidence.bidsOf(decision).stream()
                .filter(bid -> bid.rule().equals(rule))
                .toList();
        Evidence.Bid best = bids.stream()
                .filter(bid -> !bid.fruitless())
                .max(Comparator.comparing(Evidence.Bid::won).thenComparingDouble(Evidence.Bid::score))
                .orElse(null);
        return new Standing(
                rule.rung(),
                rule.rank(),
                rule.name(),
                rule.origin().file(),
                rule.origin().line(),
                best == null ? Verdict.UNMATCHED : best.won() ? Verdict.CHOSEN : Verdict.OUTRANKED,
                best == null ? null : best.score(),
                best == null && !bids.isEmpty());
    }
}
