package dev.motive.cli;

import dev.motive.api.Simulation;
import dev.motive.format.WorldFiles;
import dev.motive.format.WorldWriter;
import dev.motive.input.BadInput;
import dev.motive.input.SavedFile;
import dev.motive.scenario.ScenarioFile;
import dev.motive.scenario.ScenarioWriter;
import dev.motive.world.Blueprint;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description =
                "Write a world as sentences or, with --json or an --out that ends in .jsonl, as rows. With --tick,"
                        + " write that moment of a run as a scenario.")
final class ExportCommand implements Runnable {
    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final Console console = new Console();

    @Mixin
    private final Script script = new Script();

    @Option(names = "--tick", paramLabel = "T", description = "The tick that the scenario is to run and check.")
    private @Nullable Integer tick;

    @Option(names = "--out", paramLabel = "FILE", description = "Where to write. Default: standard output.")
    private @Nullable Path out;

    @Option(names = "--force", description = "Replace the file if it exists.")
    private boolean force;

    @Override
    public void run() {
        String text = tick == null ? world() : moment(tick);
        if (out == null) {
            console.out().print(text);
        } else {
            SavedFile.write(out, text, force);
        }
    }

    private String world() {
        if (out != null && out.toString().endsWith(ScenarioFile.ENDING)) {
            throw new BadInput("a scenario is of one moment", "Say which, with --tick.");
        }
        script.read(0);
        Blueprint world = options.motive().blueprint();
        boolean rows = out == null ? console.json : WorldFiles.isJsonLines(out.toString());
        return rows ? WorldWriter.jsonLines(world) : WorldWriter.sentences(world);
    }

    private String moment(int at) {
        if (console.json || (out != null && !out.toString().endsWith(ScenarioFile.ENDING))) {
            throw new BadInput("--tick writes a scenario", "Add --out FILE" + ScenarioFile.ENDING + ".");
        }
        script.read(WorldOptions.within("--tick", at, 1, 1_000_000_000));
        Simulation before = options.after(at - 1, script, console);
        script.typeInto(before);
        return ScenarioWriter.of(
                before, "tick " + at + " of " + options.world, out == null ? Path.of("") : out.resolveSibling(""));
    }
}
