package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import java.util.List;

/** What a winning proposal brings about, besides what its rule said: a reservation, work done, an attempt. */
final class ImpliedEffects {
    private ImpliedEffects() {}

    /** Adds them to the proposal's firing, and returns that. */
    static Firing addedTo(Mind mind, Choice choice) {
        Proposal proposal = choice.proposal();
        Course course = choice.course();
        Firing firing = proposal.firing;
        if (course.bookkeeping() != null) {
            firing.add(course.bookkeeping());
        }
        Entity reserved = choice.reservation();
        if (reserved != null) {
            Subject thing = new Thing(mind.stage, reserved);
            firing.add(new Change(thing, Change.How.SET, Predicates.RESERVED_BY, List.of(Values.of(mind))).forTicks(1));
        }
        if (proposal.verb != null && course.arrived() && finishesWork(mind, choice, proposal.verb)) {
            Endeavour attempt = new Endeavour(mind.entity, proposal.verb, course.knownTarget(), course.place());
            attempt.details.putAll(proposal.details);
            firing.add(attempt);
        }
        return firing;
    }

    /** Counts a tick of work in facts of the agent's own, so that rules can read or clear them. */
    private static boolean finishesWork(Mind mind, Choice choice, String verb) {
        Proposal proposal = choice.proposal();
        if (proposal.duration == 1) {
            return true;
        }
        String progress = verb + "-progress";
        String subject = verb + "-target";
        Entity known = choice.course().knownTarget();
        String target = known == null ? "" : known.id();
        int done = 1 + (mind.text(subject).equals(target) ? (int) mind.number(progress) : 0);
        boolean finished = done >= proposal.duration;
        Change.How how = finished ? Change.How.CLEAR : Change.How.SET;
        proposal.firing.add(new Change(mind, how, progress, List.of(Value.of(done))));
        proposal.firing.add(
                new Change(mind, target.isEmpty() ? Change.How.CLEAR : how, subject, List.of(Value.of(target))));
        return finished;
    }
}
