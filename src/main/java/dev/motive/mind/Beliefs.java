package dev.motive.mind;

import static dev.motive.mind.BeliefTable.END;

import dev.motive.world.Entity;
import dev.motive.world.Recollection;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that one mind believes during one tick, and what it will carry over to the next. */
final class Beliefs {
    /** Where a memory weighs 0, until a rule {@linkplain Memory#weigh says otherwise}. */
    static final double WEIGHT_OF_SIGHT = 1;

    /** Up to here, looking through the list beats keeping an index. */
    private static final int FEW = 12;

    private final Mind holder;
    private final BeliefTable table;
    private final int seat;
    private int lastRow;
    private int count;
    /** Each of the {@linkplain Labels#first first labels} that any of those has. */
    private long labels;

    private @Nullable Int2IntMap index;
    private @Nullable Map<Recollection.Topic, Recollection> notions;
    private @Nullable Map<Recollection, Double> weights;
    private boolean keepsSightings;
    private @Nullable List<Recollection> retained;

    Beliefs(Mind holder, BeliefTable table, int seat) {
        this.holder = holder;
        this.table = table;
        this.seat = seat;
        lastRow = seat;
    }

    /** Adds something that is in plain sight. */
    void see(Entity subject, int place, Labels ofSubject) {
        lastRow = table.addAfter(lastRow, subject, place, ofSubject);
        count++;
        labels |= ofSubject.first;
        if (index != null) {
            index.putIfAbsent(subject.hashCode(), lastRow);
        }
    }

    void add(Belief belief) {
        see(belief.subject, belief.at, belief.labels);
        table.put(lastRow, belief);
    }

    /** Every belief about a place. */
    List<Belief> located() {
        List<Belief> all = new ArrayList<>(count);
        for (int row = table.after(seat); row != END; row = table.after(row)) {
            all.add(table.view(row, holder));
        }
        return all;
    }

    /** Those of a label, class or id and, if they are to be taken, that nobody else has reserved. */
    List<Belief> matching(String name, boolean toTake) {
        int label = holder.stage.rulebook.labelNumber(name);
        List<Belief> matches = new ArrayList<>(count);
        for (int row = table.after(seat); row != END; row = table.after(row)) {
            if (isA(row, name, label) && (!toTake || holder.mayTake(table.subject(row)))) {
                matches.add(table.view(row, holder));
            }
        }
        return matches;
    }

    /** Whether any is of a label, class or id. */
    boolean include(String name, boolean inSight) {
        int label = holder.stage.rulebook.labelNumber(name);
        if (label >= 0 && label < Long.SIZE) {
            boolean any = (labels >>> label & 1) != 0;
            if (!inSight || !any) {
                return any;
            }
        }
        for (int row = table.after(seat); row != END; row = table.after(row)) {
            if (isA(row, name, label) && (!inSight || table.recalled(row) == null)) {
                return true;
            }
        }
        return false;
    }

    private boolean isA(int row, String name, int labelNumber) {
        return labelNumber < 0
                ? table.subject(row).isA(name)
                : table.labels(row).has(labelNumber);
    }

    /** Labels change only once every appraisal has run, or the result would depend on their order. */
    void concludeAppraisal() {
        for (int row = table.after(seat); row != END; row = table.after(row)) {
            Belief belief = table.viewIfMade(row);
            if (belief != null) {
                belief.concludeAppraisal();
                table.put(row, belief);
                holder.adopt(belief);
            }
        }
        review();
    }

    private void review() {
        labels = 0;
        for (int row = table.after(seat); row != END; row = table.after(row)) {
            labels |= table.labels(row).first;
        }
    }

    /** Of two beliefs in one thing the weightier stands, then what is in sight, and then the newer. */
    void recall(Belief belief, double weight) {
        weigh(belief.asRecollection(), weight);
        int rival = rowOf(belief.subject);
        if (rival == END) {
            add(belief);
            return;
        }
        Recollection held = table.recalled(rival);
        if (held == null && weight > WEIGHT_OF_SIGHT) {
            disbelieveSight(rival);
            add(belief);
        } else if (held != null && compare(belief.asRecollection(), held) >= 0) {
            boolean relabels = table.labels(rival).first != belief.labels.first;
            table.put(rival, belief);
            if (relabels) {
                review();
            }
        }
    }

    /** A row is not written over, since those for what is in sight must come first. */
    private void disbelieveSight(int row) {
        int before = table.remove(seat, row);
        lastRow = lastRow == row ? before : lastRow;
        count--;
        index = null;
        review();
    }

    /** Adds a belief about anything but a place. */
    void addNotion(Recollection notion, double weight) {
        weigh(notion, weight);
        if (notions == null) {
            notions = new LinkedHashMap<>();
        }
        notions.merge(notion.topic(), notion, (held, offered) -> compare(offered, held) > 0 ? offered : held);
    }

    private void weigh(Recollection belief, double weight) {
        if (weight != 0) {
            weights = weights == null ? new HashMap<>() : weights;
            weights.put(belief, weight);
        }
    }

    private int compare(Recollection one, Recollection other) {
        int byWeight =
                weights == null ? 0 : Double.compare(weights.getOrDefault(one, 0.0), weights.getOrDefault(other, 0.0));
        return byWeight != 0 ? byWeight : Integer.compare(one.tick(), other.tick());
    }

    @Nullable
    Belief about(Entity subject) {
        int row = rowOf(subject);
        return row == END ? null : table.view(row, holder);
    }

    @Nullable
    Recollection notion(String subject, String predicate) {
        return notions == null ? null : notions.get(new Recollection.Topic(subject, true, predicate));
    }

    List<Recollection> notions() {
        return notions == null ? List.of() : List.copyOf(notions.values());
    }

    boolean areAbout(Entity subject) {
        return rowOf(subject) != END;
    }

    /** Keeps what has just been perceived for later ticks. Call before any memory is recalled. */
    void memorise() {
        keepsSightings = count > 0;
        if (notions != null) {
            notions.values().forEach(this::retain);
        }
    }

    void retain(Recollection recollection) {
        if (retained == null) {
            retained = new ArrayList<>(4);
        }
        retained.add(recollection);
    }

    /** Its memories from now on, given the form in which its table lasts. */
    List<Recollection> retained(BeliefTable lasting) {
        List<Recollection> rest = retained == null ? List.of() : retained;
        return keepsSightings ? new Retained(lasting, seat, holder.tick(), rest) : rest;
    }

    /** The first with this one's id, which a glimpse or something gone may share. */
    private int rowOf(Entity subject) {
        int row = count <= FEW ? table.after(seat) : firstRowByHash().getOrDefault(subject.hashCode(), END);
        while (row != END && !table.subject(row).hasIdOf(subject)) {
            row = table.after(row);
        }
        return row;
    }

    private Int2IntMap firstRowByHash() {
        if (index == null) {
            index = new Int2IntOpenHashMap(2 * count);
            for (int row = table.after(seat); row != END; row = table.after(row)) {
                index.putIfAbsent(table.subject(row).hashCode(), row);
            }
        }
        return index;
    }
}
