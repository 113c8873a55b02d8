package dev.motive.sim;

import dev.motive.mind.Body;
import dev.motive.mind.Item;
import dev.motive.mind.Rulebook;
import dev.motive.mind.Stage;
import dev.motive.mind.Step;
import dev.motive.mind.World;
import dev.motive.world.Entity;
import dev.motive.world.Timer;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.List;

/** Advances a world by its rules. A tick happens whole or, if a rule breaks, not at all. */
public final class Engine {
    private final WorldState state;
    private final Crew crew;
    private Stage stage;

    public Engine(WorldState state, Rulebook rulebook, Crew crew) {
        this.state = state;
        this.crew = crew;
        stage = new Stage(state, rulebook);
    }

    public Stage stage() {
        return stage;
    }

    /** Changes the rules between ticks, and keeps the world as it is. */
    public void use(Rulebook rulebook) {
        Stage old = stage;
        old.close();
        stage = new Stage(state, rulebook);
        stage.setWitness(old.witness());
    }

    /** Runs the rules that set a new world up. */
    public Outcome start() {
        return state.atomically(() -> {
            Aftermath aftermath = new Aftermath(stage, crew);
            aftermath.show(Step.START, List.of(stage.world()), List::copyOf);
            aftermath.concludeTimedEvents();
            if (stage.isHosted()) {
                // From here on, only the game removes anything.
                state.entities().forEach(each -> state.timers().stop(each, timer -> timer.undo() == Timer.Undo.REMOVE));
            }
            return aftermath.outcome(List.of());
        });
    }

    public Outcome tick() {
        stage.tidy();
        return state.atomically(() -> {
            if (stage.isHosted()) {
                return hostedTick();
            }
            state.beginTick();
            Aftermath aftermath = new Aftermath(stage, crew);

            Decisions decisions = Decisions.of(stage, crew);
            Strides strides = new Strides(stage, aftermath);
            aftermath.follow(decisions.effects);
            strides.take(decisions);
            settle(aftermath, decisions.agents);
            aftermath.concludeTimedEvents();
            state.timers().expire();
            return aftermath.outcome(decisions.all);
        });
    }

    /** The game has done the last tick's acting since, so that tick is settled now. This one stops after deciding. */
    private Outcome hostedTick() {
        Aftermath aftermath = new Aftermath(stage, crew);
        if (state.tick() > 0) {
            settle(aftermath, stage.placed(stage::isAgent));
            state.timers().expire();
        }
        state.beginTick();
        Decisions decisions = Decisions.of(stage, crew);
        aftermath.follow(decisions.effects);
        aftermath.concludeTimedEvents();
        return aftermath.outcome(decisions.all);
    }

    private List<Body> bodiesOf(List<Entity> agents) {
        List<Body> bodies = new ArrayList<>(agents.size());
        for (Entity agent : agents) {
            if (!agent.isGone()) {
                bodies.add(stage.body(agent));
            }
        }
        return bodies;
    }

    private void settle(Aftermath aftermath, List<Entity> agents) {
        Rulebook rulebook = stage.rulebook();
        if (rulebook.reads(Step.SETTLE, Body.class)) {
            aftermath.show(Step.SETTLE, agents, this::bodiesOf);
        }
        if (rulebook.reads(Step.SETTLE, Item.class)) {
            List<Entity> items = stage.placed(thing -> !stage.isAgent(thing));
            aftermath.show(
                    Step.SETTLE, items, batch -> batch.stream().map(stage::item).toList());
        }
        if (rulebook.reads(Step.SETTLE, World.class)) {
            aftermath.show(Step.SETTLE, List.of(stage.world()), List::copyOf);
        }
    }
}
