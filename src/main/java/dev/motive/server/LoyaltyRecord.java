package dev.motive.server;

import dev.motive.api.Simulation;
import dev.motive.world.Bond;
import dev.motive.world.Entity;
import dev.motive.world.Loyalties;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PrimitiveIterator;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One character's loyalties over the latest stretch of a run. Nothing is kept for the others: it is replayed when asked for. */
final class LoyaltyRecord {
    private static final int LONGEST = 300;

    /** In a crowd the stretch is shorter, so as to cost no more. */
    private static final int MOST_DECISIONS = 200_000;

    /**
     * For plotting.
     *
     * @param percentages for each team that it has had
     * @param partial some ticks are still to be replayed
     */
    record Plot(List<Integer> ticks, Map<String, double[]> percentages, boolean partial) {}

    private final NavigableMap<Integer, List<Bond>> byTick = new TreeMap<>();
    private String who = "";
    private @Nullable Simulation scout;

    Plot plot(Run run, String character) {
        if (!character.equals(who)) {
            who = character;
            byTick.clear();
        }
        int last = run.shown().tick();
        int span = Math.min(
                LONGEST,
                MOST_DECISIONS / Math.max(1, run.shown().outcome().decisions().size()));
        int first = Math.max(run.history.firstTick(), last - span);
        byTick.keySet().removeIf(tick -> Math.abs(tick - last) > 2 * LONGEST);
        note(run.shown());
        long end = System.nanoTime() + Run.SPELL_NANOS;
        PrimitiveIterator.OfInt missing = IntStream.range(first, last)
                .filter(tick -> !byTick.containsKey(tick))
                .iterator();
        while (missing.hasNext() && System.nanoTime() - end < 0) {
            scout = run.reach(scout, missing.nextInt());
            note(scout);
        }
        return plotOf(byTick.subMap(first, true, last, true), missing.hasNext());
    }

    /** A tick that is seen as it runs need not be replayed. */
    void note(Simulation world) {
        if (!who.isEmpty()) {
            Entity member = Cast.placed(world, who);
            byTick.put(
                    world.tick(),
                    member == null ? List.of() : Loyalties.of(world.stage().state(), member));
            byTick.headMap(world.tick() - 2 * LONGEST).clear();
        }
    }

    private static Plot plotOf(Map<Integer, List<Bond>> points, boolean partial) {
        Map<String, double[]> percentages = new TreeMap<>();
        int point = 0;
        for (List<Bond> bonds : points.values()) {
            for (Bond bond : bonds) {
                percentages.computeIfAbsent(bond.leader(), leader -> new double[points.size()])[point] =
                        Math.rint(1000 * bond.loyalty()) / 10;
            }
            point++;
        }
        return new Plot(List.copyOf(points.keySet()), percentages, partial);
    }
}
