package dev.motive.cli;

import dev.motive.input.BadInput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The ticks that a command looks at. */
final class Stretch {

    @Option(names = "--from", paramLabel = "T", description = "The first tick to look at. Default: 0, the setting up.")
    private int from;

    @Option(
            names = {"--to", "--ticks"},
            paramLabel = "T",
            description = "The last tick to look at. Default: a recording's last, or as said above.")
    private @Nullable Integer to;

    /** Unless a last tick was given or recorded, it is so many ticks long. */
    Rerun open(int usualLength, WorldOptions options, Script script, Console console) {
        int first = WorldOptions.atLeast("--from", from, 0);
        int recorded =
                to == null && options.isRecording() ? options.history(console).lastTick() : 0;
        int usual = recorded >= Math.max(1, first) ? recorded : Math.max(0, first - 1) + usualLength;
        int last = to == null ? usual : WorldOptions.atLeast("--to", to, 0);
        if (first > last) {
            throw new BadInput(
                    "--from " + first + " comes after the last tick, " + last,
                    "--to and --ticks give the last tick, and not a length.");
        }
        return new Rerun(first, last, options, script, console);
    }
}
