package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Recollection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a batch of minds believed and proposed, each known by its seat. Kept as a few tables, it lets the minds themselves
 * go: in a great crowd, collecting garbage around them would take longer than the tick.
 */
final class Minutes {
    final Stage stage;
    private final int tick;

    /** Where each seat's rows begin in the four columns below, and then where the last one's end. */
    private final int[] firstBelief;

    private final Entity[] subjects;
    private final boolean[] identified;
    private final int[] places;
    private final @Nullable Recollection[] recalled;

    /** Likewise for the next four. */
    private final int[] firstBid;

    private final Rule[] rules;
    private final double[] scores;
    private final boolean[] won;
    private final boolean[] fruitless;

    Minutes(Stage stage, List<Mind> minds) {
        this.stage = stage;
        tick = stage.state.tick();
        firstBelief = new int[minds.size() + 1];
        firstBid = new int[minds.size() + 1];
        for (int seat = 0; seat < minds.size(); seat++) {
            firstBelief[seat + 1] =
                    firstBelief[seat] + minds.get(seat).beliefs.located.size();
            firstBid[seat + 1] = firstBid[seat] + minds.get(seat).proposalCount;
        }
        subjects = new Entity[firstBelief[minds.size()]];
        identified = new boolean[subjects.length];
        places = new int[subjects.length];
        recalled = new Recollection[subjects.length];
        rules = new Rule[firstBid[minds.size()]];
        scores = new double[rules.length];
        won = new boolean[rules.length];
        fruitless = new boolean[rules.length];
    }

    void take(int seat, Mind mind, @Nullable Proposal winner) {
        int row = firstBelief[seat];
        for (Belief belief : mind.beliefs.located) {
            subjects[row] = belief.subject;
            identified[row] = belief.identified();
            places[row] = belief.at;
            if (belief.recalled != null) {
                recalled[row] = belief.recalled;
            }
            row++;
        }
        row = firstBid[seat];
        for (Proposal each = mind.latestProposal; each != null; each = each.earlier) {
            rules[row] = each.firing.rule;
            scores[row] = Double.isNaN(each.finalScore) ? each.score : each.finalScore;
            won[row] = each.equals(winner);
            fruitless[row++] = each.fruitless;
        }
    }

    /** Each with its source as {@link Belief#source} gives it, in natural order. */
    List<Recollection> beliefsOf(int seat) {
        return rowsOfBeliefs(seat)
                .boxed()
                .sorted(Comparator.comparing((Integer row) -> subjects[row]).thenComparingInt(row -> places[row]))
                .map(row -> {
                    Recollection belief = beliefAt(row);
                    return belief.from(Belief.sourceOf(recalled[row]), belief.tellers());
                })
                .toList();
    }

    boolean holds(int seat, Recollection memory) {
        return rowsOfBeliefs(seat).anyMatch(row -> beliefAt(row).equals(memory));
    }

    List<Evidence.Bid> bidsOf(int seat) {
        List<Evidence.Bid> bids = new ArrayList<>();
        for (int row = firstBid[seat]; row < firstBid[seat + 1]; row++) {
            bids.add(new Evidence.Bid(rules[row], won[row], fruitless[row], scores[row]));
        }
        return bids;
    }

    private IntStream rowsOfBeliefs(int seat) {
        return IntStream.range(firstBelief[seat], firstBelief[seat + 1]);
    }

    private Recollection beliefAt(int row) {
        Recollection memory = recalled[row];
        return memory != null
                ? memory
                : Recollection.ofPlace(subjects[row].id(), identified[row], places[row], Recollection.SEEN, tick);
    }
}
