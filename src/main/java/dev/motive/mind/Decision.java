package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Intent;
import dev.motive.world.NaturalOrder;
import dev.motive.world.Predicates;
import dev.motive.world.Recollection;
import dev.motive.world.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one agent chose to do in one tick, and what it believed at the time. */
public final class Decision {
    final Mind mind;
    private final Entity agent;

    @Nullable
    Choice choice;

    private int strides;
    private @Nullable Direction firstStep;
    private @Nullable Intent earlier;

    Decision(Mind mind) {
        this.mind = mind;
        agent = mind.entity;
        choose();
    }

    private void choose() {
        choice = Choice.among(mind);
        strides = choice == null ? 0 : choice.proposal().strides();
        firstStep = plan().isEmpty() ? null : plan().get(0);
    }

    public Entity agent() {
        return agent;
    }

    /** Null when no rung had anything to propose. */
    public @Nullable Rule rule() {
        return choice == null ? null : choice.rule();
    }

    /** The rung that it took in the tick before, or "". */
    public String earlierRung() {
        return earlier == null ? "" : earlier.rung();
    }

    /** Null also when it does not know what its target is. */
    public @Nullable String target() {
        Belief target = choice == null ? null : choice.course().target();
        return target == null || !target.identified() ? null : target.id();
    }

    public @Nullable String goal() {
        if (choice == null) {
            return null;
        }
        String line = choice.proposal().goal;
        if (line == null) {
            return choice.rule().name();
        }
        int place = choice.course().place();
        return line.replace("{place}", place == Cells.NOWHERE ? "nowhere" : mind.stage.state.nameOf(place))
                .replace("{target}", Objects.requireNonNullElse(choice.targetId(), "nothing"));
    }

    public @Nullable String mood() {
        return choice == null ? null : choice.proposal().mood;
    }

    public List<Direction> plan() {
        return choice == null ? List.of() : choice.course().steps();
    }

    /** A step of its plan, counted from 0, or null. */
    public @Nullable Direction step(int number) {
        return number == 0 ? firstStep : number > 0 && number < plan().size() ? plan().get(number) : null;
    }

    /** How many steps its speed allows this tick. */
    public int strides() {
        return strides;
    }

    /** Where it believes things to be, each with its source as {@link Belief#source} gives it, in natural order. */
    public List<Recollection> beliefs() {
        return mind.beliefs.located.stream()
                .sorted(Belief.NATURAL_ORDER)
                .map(belief -> belief.asRecollection().from(belief.source(), belief.tellers()))
                .toList();
    }

    /** Its beliefs about anything but places. */
    public List<Recollection> notions() {
        return mind.beliefs.notions();
    }

    /** What it wants to keep for itself, if anything. */
    public @Nullable Entity reservation() {
        Belief target = choice == null || !choice.proposal().reserves
                ? null
                : choice.course().target();
        return target == null || !target.identified() ? null : target.subject;
    }

    /** Of two that want one thing, the nearer has it, and then the first in natural order. */
    public boolean outbids(Decision other) {
        int nearer = Integer.compare(distance(), other.distance());
        return (nearer != 0 ? nearer : NaturalOrder.compare(mind.id(), other.mind.id())) < 0;
    }

    /** Chooses again, without what it wanted to reserve. */
    public void giveUp(Entity reservation) {
        mind.lose(reservation);
        choose();
    }

    private int distance() {
        return choice == null ? 0 : choice.course().distance();
    }

    /**
     * Stores its memories and its intent, and hands over the effects of its perception and its winning rule. Threads
     * may do this side by side, each with a commit of its own.
     */
    public void commitTo(Commit commit) {
        if (mind.stage.witness != null) {
            mind.stage.witness.decided(this);
        }
        earlier = agent.intent();
        Intent intent = choice == null
                ? null
                : new Intent(choice.rule().rung(), choice.rule().name(), choice.targetId());
        mind.stage.state.keepInMind(agent, mind.beliefs.retained(), intent);
        commit.take(mind.adopted);
        if (choice != null) {
            addImpliedEffects(choice.proposal(), choice.course());
            commit.take(choice.proposal().firing);
        }
    }

    private void addImpliedEffects(Proposal proposal, Course course) {
        Firing firing = proposal.firing;
        if (course.bookkeeping() != null) {
            firing.add(course.bookkeeping());
        }
        Entity reserved = reservation();
        if (reserved != null) {
            Subject thing = new Thing(mind.stage, reserved);
            firing.add(new Change(thing, Change.How.SET, Predicates.RESERVED_BY, List.of(Values.of(mind))).forTicks(1));
        }
        if (proposal.verb != null && course.arrived() && finishesWork(proposal, proposal.verb, firing)) {
            Belief target = course.target();
            Entity acted = target == null || !target.identified() ? null : target.subject;
            Endeavour attempt = new Endeavour(agent(), proposal.verb, acted, course.place());
            attempt.details.putAll(proposal.details);
            firing.add(attempt);
        }
    }

    /** Counts a tick of work in facts of the agent's own, so that rules can read or clear them. */
    private boolean finishesWork(Proposal proposal, String verb, Firing firing) {
        if (proposal.duration == 1) {
            return true;
        }
        String progress = verb + "-progress";
        String subject = verb + "-target";
        String target = Objects.requireNonNullElse(target(), "");
        int done = 1 + (mind.text(subject).equals(target) ? (int) mind.number(progress) : 0);
        boolean finished = done >= proposal.duration;
        Change.How how = finished ? Change.How.CLEAR : Change.How.SET;
        firing.add(new Change(mind, how, progress, List.of(Value.of(done))));
        firing.add(new Change(mind, target.isEmpty() ? Change.How.CLEAR : how, subject, List.of(Value.of(target))));
        return finished;
    }
}
