package dev.motive.scenario;

import dev.motive.api.CommandDebugger;
import dev.motive.api.Simulation;
import dev.motive.history.Deed;
import dev.motive.history.Input;
import dev.motive.language.Reply;
import dev.motive.mind.Occurrence;
import dev.motive.play.Exchange;
import dev.motive.play.Game;
import dev.motive.play.Run;
import dev.motive.sim.Outcome;
import dev.motive.world.Predicates;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Types a scenario's lines. A command acts between ticks, and what it sets off counts with the tick that follows. */
final class Commands implements Run {
    private final Simulation simulation;
    private final Runnable onChange;
    private final Runnable afterTick;
    private final Set<String> players = new HashSet<>();

    private @Nullable Game game;
    private @Nullable Supplier<String> lastAttempt;

    Commands(Simulation simulation, Runnable onChange, Runnable afterTick) {
        this.simulation = simulation;
        this.onChange = onChange;
        this.afterTick = afterTick;
    }

    Reply type(Step.Type type) {
        forgetAttempt();
        if (type.isChat()
                || simulation.stage().hasBoard()
                || simulation.stage().state().world().is(Predicates.SHARED)) {
            return enter(Input.SAY, type.line());
        }
        if (game == null) {
            game = Game.on(this);
        }
        Exchange exchange = game.play(type.line());
        return new Reply(exchange.ok(), exchange.text(), null);
    }

    void forgetAttempt() {
        lastAttempt = null;
    }

    @Override
    public Simulation now() {
        return simulation;
    }

    @Override
    public Reply enter(String kind, String line) {
        Simulation before = kind.equals(Input.ACT) ? simulation.fork() : null;
        Reply reply = simulation.enter(kind, line);
        if (before != null) {
            Deed deed = Deed.read(line);
            players.add(deed.actor());
            lastAttempt = () -> {
                CommandDebugger debugger = new CommandDebugger(before, new Input(before.tick() + 1, 0, kind, line, 0));
                String verb = deed.verb();
                return (verb == null ? debugger.why(deed.actor()) : debugger.whyNot(deed.actor(), verb)).text();
            };
        }
        onChange.run();
        return reply;
    }

    @Override
    public void step() {
        simulation.step();

        onChange.run();
        afterTick.run();
    }

    /** The last tick, with the commands that came just before it and since. */
    Outcome lately() {
        Outcome last = simulation.outcome();
        List<Occurrence> events = Stream.concat(last.events().stream(), simulation.eventsSinceTick().stream())
                .toList();
        return new Outcome(last.tick(), last.decisions(), events);
    }

    /** What the commands that have spent no turn have set off. */
    Outcome sinceTick() {
        return new Outcome(simulation.tick(), List.of(), simulation.eventsSinceTick());
    }

    /** Whether it acts by typed commands, so that its own ladder explains nothing. */
    boolean isPlayer(String id) {
        return players.contains(id);
    }

    /** What the rules made of the last line, if it came to an attempt. */
    Optional<String> explanation() {
        return Optional.ofNullable(lastAttempt).map(Supplier::get);
    }
}
