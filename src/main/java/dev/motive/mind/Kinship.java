package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Lineage;
import java.util.List;

/**
 * Sorts up to 64 subjects by where their facts come from. Those of one class chain that have no value of their own
 * under a predicate must all answer a question about it alike, so one can answer for the rest. A set is a long's bits.
 */
public final class Kinship {
    private final long[] marks = new long[Long.SIZE];
    private final Lineage[] lineages = new Lineage[Long.SIZE];
    private final long[] families = new long[Long.SIZE];
    private int familyCount;
    private long allMarks;

    /** One that stands for some predicates, or 0 if any of them is more than an ordinary fact. */
    public static long markOf(List<String> predicates) {
        return predicates.stream().allMatch(Subject::isOrdinary) ? Entity.markOf(predicates) : 0;
    }

    public void add(int bit, Subject subject) {
        Entity entity = subject.entity();
        marks[bit] = entity.marks();
        allMarks |= marks[bit];
        int family = 0;
        while (family < familyCount && !lineages[family].equals(entity.lineage())) {
            family++;
        }
        familyCount = Math.max(familyCount, family + 1);
        lineages[family] = entity.lineage();
        families[family] |= 1L << bit;
    }

    /** All those that have a value of their own under such a predicate, and perhaps a few more. */
    public long owning(long mark) {
        long owners = 0;
        for (int bit = 0; bit < marks.length && (allMarks & mark) != 0; bit++) {
            owners |= (marks[bit] & mark) == 0 ? 0 : 1L << bit;
        }
        return owners;
    }

    public int familyCount() {
        return familyCount;
    }

    public long family(int number) {
        return families[number];
    }
}
