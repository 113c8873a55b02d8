package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Names;
import dev.motive.world.Recollection;
import dev.motive.world.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a character believes something to be. Its facts are those that the holder has noticed, or else its class's. */
public final class Belief extends Described {
    static final Comparator<Belief> NATURAL_ORDER = (one, other) -> {
        int order = one.subject.compareTo(other.subject);
        return order != 0 ? order : Integer.compare(one.at, other.at);
    };

    private final Mind holder;
    final Entity subject;
    private final boolean identified;
    final int at;

    /** Null for what is in sight. */
    final @Nullable Recollection recalled;

    Labels labels;
    private @Nullable Map<String, Boolean> appraisals;

    Belief(Mind holder, Entity subject, boolean identified, int at, @Nullable Recollection recalled) {
        this(holder, subject, identified, at, recalled, holder.labelsOf(holder.stage.profileOf(subject)));
    }

    Belief(Mind holder, Entity subject, boolean identified, int at, @Nullable Recollection recalled, Labels labels) {
        super(holder.stage);
        this.holder = holder;
        this.subject = subject;
        this.identified = identified;
        this.at = at;
        this.recalled = recalled;
        this.labels = labels;
    }

    /** In what is on the map, which is taken to be where it is now. */
    static Belief onMap(Mind holder, Entity thing) {
        return known(holder, thing, thing.place(), holder.tick());
    }

    /** In what its holder has noted. A note has no date, so any sighting or claim is newer. */
    static Belief noted(Mind holder, Entity thing, int place) {
        return known(holder, thing, place, 0);
    }

    private static Belief known(Mind holder, Entity thing, int place, int since) {
        Recollection known = Recollection.ofPlace(thing.id(), true, place, Recollection.KNOWN, since);
        return new Belief(holder, thing, true, place, known);
    }

    public Mind holder() {
        return holder;
    }

    /** Its subject's id or, when the holder does not know what it is, its kind. */
    public String id() {
        return subject.id();
    }

    /** Whether some words, as a person would say them, could mean it. */
    public boolean isCalled(String words) {
        return Names.fits(subject, words);
    }

    public boolean identified() {
        return identified;
    }

    public @Nullable Place place() {
        return Place.at(stage, at);
    }

    /** Chebyshev distance from the holder. */
    public int distance() {
        return Cells.distance(holder.here, at);
    }

    /** seen, remembered, told or heard. */
    public String source() {
        return sourceOf(recalled);
    }

    static String sourceOf(@Nullable Recollection recalled) {
        if (recalled == null) {
            return Recollection.SEEN;
        }
        boolean ownMemory =
                recalled.source().equals(Recollection.SEEN) || recalled.source().equals(Recollection.KNOWN);
        return ownMemory ? Recollection.REMEMBERED : recalled.source();
    }

    /** Whether it is in sight now. */
    public boolean seen() {
        return recalled == null;
    }

    /** Ticks since it was seen, or first told. */
    public int age() {
        return recalled == null ? 0 : tick() - recalled.tick();
    }

    /** Everyone who passed it on, the first teller first. */
    public List<String> tellers() {
        return recalled == null ? List.of() : recalled.tellers();
    }

    /** Gives it a label for this tick's decision. */
    public void label(String label) {
        appraise(label, true);
    }

    /** Takes a label away for this tick's decision, whatever other rules say. */
    public void unlabel(String label) {
        appraise(label, false);
    }

    private void appraise(String label, boolean given) {
        Scope.require(Step.APPRAISE, given ? "label" : "unlabel").about(label);
        if (appraisals == null) {
            appraisals = new HashMap<>();
        }
        appraisals.merge(stage.requireLabel(label), given, Boolean::logicalAnd);
    }

    void concludeAppraisal() {
        if (appraisals != null) {
            labels = labels.revised(appraisals, stage.rulebook);
        }
    }

    Recollection asRecollection() {
        return recalled != null ? recalled : Recollection.ofPlace(id(), identified, at, Recollection.SEEN, tick());
    }

    @Override
    @Nullable
    List<Value> stated(String predicate) {
        Recollection notion = holder.beliefs.notion(id(), predicate);
        if (notion != null) {
            return notion.values();
        }
        List<Value> noted = identified ? holder.notes().on(subject, predicate) : null;
        if (noted != null) {
            return noted;
        }
        return identified ? subject.lineage().trait(predicate) : subject.stated(predicate);
    }

    @Override
    boolean belongsTo(String classOrId) {
        return subject.isA(classOrId);
    }

    @Override
    boolean bears(String label) {
        return labels.has(stage.rulebook.labelNumber(label));
    }

    @Override
    public String toString() {
        return id();
    }
}
