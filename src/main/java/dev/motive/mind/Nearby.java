package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Recollection;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Something within range of an observer, which it perceives only if a rule says so. */
public final class Nearby extends Owner {
    private final Mind observer;
    private final Entity thing;
    private final int place;
    private boolean seen;
    private @Nullable String glimpsedAs;
    private @Nullable Set<String> noticed;

    Nearby(Mind observer, Entity thing) {
        super(observer.stage);
        this.observer = observer;
        this.thing = thing;
        place = thing.place();
    }

    public Mind observer() {
        return observer;
    }

    public Thing thing() {
        return new Thing(stage, thing);
    }

    public World world() {
        return stage.world();
    }

    /** Chebyshev distance. */
    public int distance() {
        return Cells.distance(observer.here, place);
    }

    /** Degrees off the way that the observer faces, 0 to 180. */
    public double angle() {
        return Sight.angle(observer.here, observer.entity.facing(), place);
    }

    public boolean lineOfSight() {
        return Sight.isClear(stage, observer.here, place);
    }

    /** What the thing is to the observer. */
    public boolean isA(String name) {
        return stage.regards(observer.entity, thing, name);
    }

    /** The observer knows what it is, and where. */
    public void see() {
        Scope.require(Step.PERCEIVE, "see");
        seen = true;
    }

    /** Unless it also sees the thing, the observer knows only that something of this kind is there. */
    public void glimpse(String kind) {
        Scope.require(Step.PERCEIVE, "glimpse").about(kind);
        glimpsedAs = glimpsedAs == null || kind.compareTo(glimpsedAs) < 0 ? kind : glimpsedAs;
    }

    /** The observer believes one of the thing's facts. */
    public void notice(String predicate) {
        Scope.require(Step.PERCEIVE, "notice").about(predicate);
        if (noticed == null) {
            noticed = new TreeSet<>();
        }
        noticed.add(predicate);
    }

    void conclude() {
        if (seen) {
            observer.beliefs.add(new Belief(observer, thing, true, place, null));
        } else if (glimpsedAs != null) {
            observer.beliefs.add(new Belief(observer, stage.entityOrBlank(glimpsedAs), false, place, null));
        }
        if (noticed != null) {
            for (String predicate : noticed) {
                observer.beliefs.addNotion(
                        Recollection.ofFact(thing.id(), predicate, thing.values(predicate), Recollection.SEEN, tick()));
            }
        }
        observer.adopt(this);
    }

    @Override
    public String toString() {
        return observer + " near " + thing;
    }
}
