package dev.motive.cli;

import dev.motive.api.Debugger;
import dev.motive.explain.Explanation;
import dev.motive.input.BadInput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "why", description = "Explain what an agent did in a tick, or why it did not do something else.")
final class WhyCommand implements Runnable {
    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final Console console = new Console();

    @Mixin
    private final Script script = new Script();

    @Parameters(index = "1", paramLabel = "AGENT", description = "An id, a class with one member, or \"world\".")
    private String agent = "";

    @Option(
            names = "--tick",
            paramLabel = "T",
            description = "The tick to explain; 0 for the @start rules. Default: 1.")
    private int tick = 1;

    @Option(names = "--not", paramLabel = "NAME", description = "A rung, a rule in any step, or a verb.")
    private @Nullable String not;

    @Option(names = "--about", paramLabel = "THING", description = "With --not: only what involves this id or class.")
    private @Nullable String about;

    @Override
    public void run() {
        WorldOptions.within("--tick", tick, 0, Stretch.LAST_TICK);
        if (about != null && not == null) {
            throw new BadInput("--about narrows --not", "Name a rule with --not too.");
        }
        // Files laid over a recording apply from the tick asked about.
        Debugger debugger =
                new Rerun(options.isRecording() ? tick : 0, tick, options, script, console).debuggerAt(tick);
        Explanation explanation = not == null ? debugger.why(agent) : debugger.whyNot(agent, not, about);
        if (console.json) {
            console.json(explanation);
        } else {
            console.line(explanation.text());
        }
    }
}
