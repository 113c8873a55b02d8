package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Someone is trying to do something. Its facts are the details that it was made with. */
public final class Attempt extends Described {
    final Action action;

    Attempt(Stage stage, Action action) {
        super(stage);
        this.action = action;
    }

    public String verb() {
        return action.verb();
    }

    public Thing actor() {
        return new Thing(stage, action.actor());
    }

    public @Nullable Thing target() {
        return Thing.of(stage, action.target());
    }

    /** The thing that a detail names, or null. */
    public @Nullable Thing thing(String detail) {
        return Thing.of(stage, stage.state.find(text(detail)));
    }

    /** The way that a {@code go} leads, or "". */
    public String direction() {
        return action.direction == null ? "" : action.direction.word();
    }

    /** Where it leads or is aimed, or null. */
    public @Nullable Place destination() {
        return Place.at(stage, action.place());
    }

    /** Chebyshev distance from the actor to the target as it really is, or else to the destination. */
    public int distance() {
        Entity target = action.target();
        return Cells.distance(action.actor().place(), target == null ? action.place() : target.place());
    }

    /** Whether the destination is missing, or holds an obstacle to the actor. */
    public boolean blocked() {
        return action.place() == Cells.NOWHERE || !stage.admits(action.place(), action.actor());
    }

    /** Whether its target has been removed. */
    public boolean targetGone() {
        Entity target = action.target();
        return target != null && target.isGone();
    }

    /** Whether the target is this to the actor. */
    public boolean on(String name) {
        Entity target = action.target();
        return target != null && stage.regards(action.actor(), target, name);
    }

    /** Whether the actor is this. */
    public boolean by(String name) {
        return actor().isA(name);
    }

    /** Why it was refused, or "". */
    public String reason() {
        String refusal = action.refusal();
        return refusal == null ? "" : refusal;
    }

    public World world() {
        return stage.world();
    }

    public void refuse(String reason) {
        Scope.require(Step.CHECK, "refuse").firing().refusal = reason;
    }

    /** Names what is in the way, which the reason can speak of as {the obstacle}. */
    public void refuse(String reason, @Nullable Thing obstacle) {
        refuse(reason);
        Scope.current().firing().obstacle = obstacle == null ? null : obstacle.entity;
    }

    /** Overrules the refusals of broader and lower-ranked checks. */
    public void allow() {
        Scope.require(Step.CHECK, "allow").firing().allows = true;
    }

    /** Lets broader and lower-ranked rules apply as well as this one. */
    public void carryOn() {
        Scope.current().firing().carriesOn = true;
    }

    @Override
    @Nullable
    List<Value> stated(String predicate) {
        return action.details.get(predicate);
    }

    @Override
    boolean belongsTo(String classOrId) {
        return stage.entityOrBlank(verb()).isA(classOrId);
    }

    @Override
    boolean bears(String label) {
        return false;
    }

    @Override
    public String toString() {
        return action.toString();
    }
}
