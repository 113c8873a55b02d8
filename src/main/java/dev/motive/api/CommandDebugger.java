package dev.motive.api;

import dev.motive.explain.Explanation;
import dev.motive.explain.Inquiry;
import dev.motive.explain.Ledger;
import dev.motive.explain.Moment;
import dev.motive.explain.Names;
import dev.motive.explain.Watch;
import dev.motive.history.Input;
import dev.motive.mind.Stage;
import dev.motive.sim.Interlude;

/** As a {@link Debugger}, for a command that a history holds, with the tick that followed if it spent the turn. */
@Internal
public final class CommandDebugger {
    private final Stage opening;
    private final Moment moment;

    public CommandDebugger(History history, Input command) {
        this(before(history, command), command);
    }

    /** Given the run as it stood just before the command, which must then be left alone. */
    public CommandDebugger(Simulation start, Input command) {
        opening = start.stage();
        moment = new Moment(
                command.tick(),
                opening,
                start.setting().compiled(),
                start.setting().world(),
                new Ledger(),
                witness -> {
                    Simulation copy = start.fork();
                    Watch.by(witness).over(copy.stage(), () -> {
                        copy.enterAgain(command, copy.tick());
                        copy.interlude().filter(Interlude.Result::spendsTurn).ifPresent(spent -> copy.step());
                    });
                    return copy.stage();
                });
    }

    private static Simulation before(History history, Input command) {
        Simulation start = history.at(command.tick() - 1);
        history.inputsAt(command.tick()).stream()
                .limit(command.sequence())
                .forEach(earlier -> history.replay(earlier, start));
        return start;
    }

    public Explanation why(String agent) {
        return Inquiry.why(moment, idOf(agent));
    }

    public Explanation whyNot(String agent, String name) {
        return Inquiry.whyNot(moment, idOf(agent), name, null);
    }

    private String idOf(String agent) {
        return Names.thing(opening, agent, moment.tick());
    }
}
