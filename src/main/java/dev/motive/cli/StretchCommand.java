package dev.motive.cli;

import dev.motive.input.BadInput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that looks at a stretch of a run's ticks. */
abstract class StretchCommand implements Runnable {
    @Mixin
    final WorldOptions options = new WorldOptions();

    @Mixin
    final Console console = new Console();

    @Mixin
    final Script script = new Script();

    @Option(names = "--from", paramLabel = "T", description = "The first tick to look at. Default: 0, the setting up.")
    private int from;

    @Option(
            names = {"--to", "--ticks"},
            paramLabel = "T",
            description = "The last tick to look at. Default: a recording's last, or as said above.")
    private @Nullable Integer to;

    /** Unless a last tick was given or recorded, it is so many ticks long. */
    Rerun open(int usualLength) {
        return open(usualLength, options, script);
    }

    Rerun open(int usualLength, WorldOptions world, Script lines) {
        int first = WorldOptions.atLeast("--from", from, 0);
        int recorded =
                to == null && world.isRecording() ? world.history(console).lastTick() : 0;
        int usual = recorded >= Math.max(1, first) ? recorded : Math.max(0, first - 1) + usualLength;
        int last = to == null ? usual : WorldOptions.atLeast("--to", to, 0);
        if (first > last) {
            throw new BadInput(
                    "--from " + first + " comes after the last tick, " + last,
                    "--to and --ticks give the last tick, and not a length.");
        }
        return new Rerun(first, last, world, lines, console);
    }
}
