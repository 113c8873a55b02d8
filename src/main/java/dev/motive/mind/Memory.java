package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Recollection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a character saw earlier, heard or was told. It is forgotten unless a rule recalls or keeps it. */
public final class Memory extends Owner {
    private final Mind holder;
    private final Recollection recollection;
    private final @Nullable Entity subject;
    private boolean recalled;
    private boolean kept;
    private boolean dropped;

    Memory(Mind holder, Recollection recollection) {
        super(holder.stage);
        this.holder = holder;
        this.recollection = recollection;
        subject = stage.state.find(recollection.subject());
    }

    public Mind holder() {
        return holder;
    }

    public World world() {
        return stage.world();
    }

    /** An id or, when the holder does not know what it was, a kind. */
    public String subject() {
        return recollection.subject();
    }

    /** {@code currently-in}, for where something is. */
    public String predicate() {
        return recollection.predicate();
    }

    /** seen, told, heard or known. */
    public String source() {
        return recollection.source();
    }

    /** Ticks since it was seen, or first told. */
    public int age() {
        return tick() - recollection.tick();
    }

    /** Who told it to the holder, or "". */
    public String teller() {
        String teller = recollection.lastTeller();
        return teller == null ? "" : teller;
    }

    /** Everyone who passed it on, the first teller first. */
    public List<String> tellers() {
        return recollection.tellers();
    }

    public @Nullable Place place() {
        return Place.at(stage, recollection.place());
    }

    public int distance() {
        return Cells.distance(holder.here, recollection.place());
    }

    /** What its subject is to the holder. */
    public boolean isA(String name) {
        return stage.regards(holder.entity, subjectOrBlank(), name);
    }

    /** Whether its subject has been removed from the world. */
    public boolean gone() {
        return recollection.subjectKnown() && recollection.isAboutPlace() && subject == null;
    }

    /** Whether the holder stands where it says. */
    public boolean underfoot() {
        return recollection.place() == holder.here;
    }

    /** Whether it is true now. */
    public boolean accurate() {
        if (subject == null || !recollection.subjectKnown()) {
            return false;
        }
        return recollection.isAboutPlace()
                ? subject.place() == recollection.place()
                : subject.values(predicate()).equals(recollection.values());
    }

    /** The holder believes it this tick, unless it sees otherwise or has newer word. */
    public void recall() {
        Scope.require(Step.PERCEIVE, "recall");
        recalled = true;
    }

    /** The holder does not act on it, but has it still at the next tick. */
    public void keep() {
        Scope.require(Step.PERCEIVE, "keep");
        kept = true;
    }

    /** The holder forgets it, whatever other rules say. */
    public void drop() {
        Scope.require(Step.PERCEIVE, "drop");
        dropped = true;
    }

    void conclude() {
        if (!dropped && (recalled || kept)) {
            holder.beliefs.retain(recollection);
        }
        if (!dropped && recalled && recollection.isAboutPlace()) {
            holder.beliefs.recall(new Belief(
                    holder, subjectOrBlank(), recollection.subjectKnown(), recollection.place(), recollection));
        } else if (!dropped && recalled) {
            holder.beliefs.addNotion(recollection);
        }
        holder.adopt(this);
    }

    private Entity subjectOrBlank() {
        return subject == null ? Entity.blank(subject()) : subject;
    }

    @Override
    public String toString() {
        return holder + "'s memory of " + subject();
    }
}
