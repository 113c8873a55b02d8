package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Recollection;
import dev.motive.world.Value;
import java.util.List;
import java.util.Map;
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
        // A door or a part has no place of its own.
        this(observer, thing, thing.place() == Cells.NOWHERE && observer.here < 0 ? observer.here : thing.place());
    }

    /** As if the thing were at this place. */
    Nearby(Mind observer, Entity thing, int place) {
        super(observer.stage);
        this.observer = observer;
        this.thing = thing;
        this.place = place;
    }

    /** Asks the rules about one thing, in the middle of a tick or between two. */
    static boolean isSeen(Stage stage, Entity observer, Entity thing) {
        Map<List<Entity>, Boolean> known = stage.sightings;
        if (known == null) {
            return ask(stage, observer, thing);
        }
        // The rules may ask about another meanwhile, which computeIfAbsent forbids.
        List<Entity> pair = List.of(observer, thing);
        Boolean seen = known.get(pair);
        if (seen == null) {
            seen = ask(stage, observer, thing);
            known.put(pair, seen);
        }
        return seen;
    }

    private static boolean ask(Stage stage, Entity observer, Entity thing) {
        if (observer.equals(thing) || !observer.isPlaced() || !isOffered(stage, observer, thing)) {
            return observer.equals(thing);
        }
        Nearby question = new Nearby(new Mind(stage, observer), thing);
        Scope.aside(() -> stage.rulebook.fire(Step.PERCEIVE, List.of(question)));
        return question.seen;
    }

    private static boolean isOffered(Stage stage, Entity observer, Entity thing) {
        return (Hosting.looksFor(stage, observer) && thing.isPlaced())
                ? !Hosting.hides(stage, observer, thing)
                : Surroundings.isAbout(stage, observer.place(), thing);
    }

    public Mind observer() {
        return observer;
    }

    /** The observer as it really is. */
    public Thing viewer() {
        return new Thing(stage, observer.entity);
    }

    /** The holders that one of the two is in, and the other is not. */
    public List<Thing> between() {
        return Thing.all(stage, Surroundings.between(stage, observer.entity, thing));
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

    /** The observer notes something of the thing, for good, and can act on it at once. False rubs the note out. */
    public void note(String predicate, Object value) {
        Scope.require(Step.PERCEIVE, "note").about(predicate);
        List<Value> values = Values.toStore(predicate, value);
        if (observer.notes().revise(thing, predicate, values)) {
            Scope.emit(observer.notes().write(thing(), predicate, values));
        }
    }

    boolean isPerceived() {
        return seen || glimpsedAs != null;
    }

    void conclude() {
        if (seen) {
            observer.beliefs.see(thing, place, observer.labelsOf(stage.profileOf(thing)));
        } else if (glimpsedAs != null) {
            observer.beliefs.add(new Belief(observer, stage.entityOrBlank(glimpsedAs), false, place, null));
        }
        if (noticed != null) {
            for (String predicate : noticed) {
                observer.beliefs.addNotion(
                        Recollection.ofFact(thing.id(), predicate, thing.values(predicate), Recollection.SEEN, tick()),
                        Beliefs.WEIGHT_OF_SIGHT);
            }
        }
        observer.adopt(this);
    }

    @Override
    public String toString() {
        return observer + " near " + thing;
    }
}
