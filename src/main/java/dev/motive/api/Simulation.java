package dev.motive.api;

import dev.motive.language.Chat;
import dev.motive.language.Reply;
import dev.motive.mind.Decision;
import dev.motive.mind.Rule;
import dev.motive.mind.Stage;
import dev.motive.sim.Engine;
import dev.motive.sim.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A running world. Use it from one thread at a time. */
public final class Simulation {
    private final Engine engine;
    private Outcome outcome;
    private List<Reply> answered = List.of();
    private List<Reply> awaitingTick = new ArrayList<>();

    Simulation(Engine engine) {
        this.engine = engine;
        outcome = engine.start();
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
