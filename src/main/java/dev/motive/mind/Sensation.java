package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import java.util.List;
import java.util.stream.Stream;

/** One part of an event is within reach of someone, who perceives it only if a rule says so. */
public final class Sensation extends News {
    final Entity observer;
    final Part part;
    final Route route;
    private boolean perceived;
    private boolean missed;
    boolean identified;

    Sensation(Stage stage, Occurrence occurrence, Part part, Entity observer, Route route) {
        super(stage, occurrence);
        this.observer = observer;
        this.part = part;
        this.route = route;
    }

    public Thing observer() {
        return new Thing(stage, observer);
    }

    public String part() {
        return part.name();
    }

    public String sense() {
        return part.sense();
    }

    public double strength() {
        return part.strength();
    }

    /** What it takes to perceive it, or "". */
    public String skill() {
        return part.skill();
    }

    public double difficulty() {
        return part.difficulty();
    }

    /** In cells on a board, and otherwise in steps from room to room. */
    public int distance() {
        return route.distance();
    }

    /** Where it arrives from, or "". */
    public String direction() {
        return route.direction();
    }

    /** The doors that it passes, and the holders that only one of the actor and the observer is in. */
    public List<Thing> between() {
        Entity source = isAtTheActor() ? occurrence.actor() : Entity.blank("");
        return Stream.concat(route.doors().stream(), Surroundings.between(stage, observer, source).stream())
                .map(entity -> new Thing(stage, entity))
                .toList();
    }

    /** Always true between rooms, where doors are what matters. */
    public boolean lineOfSight() {
        return !Cells.isCell(part.place()) || Sight.isClear(stage, route.place(), part.place());
    }

    /** Whether the rules about what is nearby let the observer see the actor or, once that has left, the room. */
    public boolean inView() {
        Entity source = isAtTheActor() || Cells.isCell(part.place())
                ? occurrence.actor()
                : stage.state.occupancy().room(part.place());
        return Nearby.isSeen(stage, observer, source);
    }

    private boolean isAtTheActor() {
        return occurrence.actor().place() == part.place();
    }

    public void perceive() {
        Scope.require(Step.PERCEIVE, "perceive");
        perceived = true;
    }

    /** If it perceives this part, the observer knows who did it, and to what. */
    public void identify() {
        Scope.require(Step.PERCEIVE, "identify");
        identified = true;
    }

    /** The observer does not perceive this part, whatever other rules say. */
    public void miss() {
        Scope.require(Step.PERCEIVE, "miss");
        missed = true;
    }

    boolean isPerceived() {
        return perceived && !missed;
    }

    @Override
    public String toString() {
        return "the " + part.name() + " of the " + type() + " from " + occurrence.actor() + ", reaching " + observer;
    }
}
