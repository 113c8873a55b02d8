package dev.motive.api;

import dev.motive.language.Chat;
import dev.motive.language.Reply;
import dev.motive.mind.Decision;
import dev.motive.mind.Rule;
import dev.motive.mind.Stage;
import dev.motive.sim.Crew;
import dev.motive.sim.Engine;
import dev.motive.sim.Outcome;
import dev.motive.world.Snapshot;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A running world. Use it from one thread at a time. */
public final class Simulation {
    private final Setting setting;
    private final Crew crew;
    private final Engine engine;
    private Outcome outcome;
    private List<Reply> answered = List.of();
    private List<Reply> awaitingTick = new ArrayList<>();

    /** Given no outcome of the last tick, it sets a new world up. */
    Simulation(Setting setting, WorldState state, Crew crew, @Nullable Outcome last) {
        this.setting = setting;
        this.crew = crew;
        engine = new Engine(state, setting.compiled(), crew);
        outcome = last == null ? engine.start() : last;
    }

    /** The world's files and the rules that it is running under. */
    public Setting setting() {
        return setting;
    }

    /** A copy that goes its own way. */
    public Simulation fork() {
        return fork(setting);
    }

    /** A copy of the world as it is, under another setting's rules. */
    public Simulation fork(Setting other) {
        WorldState state = engine.stage().state();
        Simulation copy = new Simulation(
                other, Snapshot.of(state).restore(state.board(), state.dice().seed()), crew, outcome);
        copy.answered = answered;
        copy.awaitingTick.addAll(awaitingTick);
        return copy;
    }

    /** What was decided in the last tick, and what happened. */
    public Outcome outcome() {
        return outcome;
    }

    /** The last tick that has run; 0 at the start. */
    public int tick() {
        return outcome.tick();
    }

    /** Types a line of chat, which takes effect at once and is acted on in the next tick. */
    public Reply say(String line) {
        Reply reply = Chat.say(engine.stage(), line);
        awaitingTick.add(reply);
        return reply;
    }

    /**
     * Runs a tick.
     *
     * @throws dev.motive.mind.RuleFailure if a rule breaks, and then nothing has changed
     */
    public void step() {
        outcome = engine.tick();
        answered = awaitingTick;
        awaitingTick = new ArrayList<>();
    }

    /** How things stand, and what was decided in the last tick. */
    public Frame frame() {
        return Frames.of(engine.stage(), outcome, answered);
    }

    /** What happened in the last tick, without the cost of a whole frame. */
    public List<Frame.Event> events() {
        return Frames.eventsOf(engine.stage().state(), outcome);
    }

    /** Adds the last tick's decisions to a count for each rung, and returns how many there were. */
    public int countRungs(Map<String, Long> counts) {
        for (Decision decision : outcome.decisions()) {
            Rule rule = decision.rule();
            if (rule != null) {
                counts.merge(rule.rung(), 1L, Long::sum);
            }
        }
        return outcome.decisions().size();
    }

    /** The world as it is, for reading. */
    public Stage stage() {
        return engine.stage();
    }
}
