package dev.motive.cli;

import dev.motive.api.Motive;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.input.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say which world, under which rules. */
final class WorldOptions {
    private static final int MOST_THREADS = 1024;

    @Parameters(index = "0", paramLabel = "WORLD", description = "A .world or .jsonl file, or a shipped world's name.")
    String world = "";

    @Option(names = "--with", paramLabel = "FILE", description = "More facts, laid over the world. Repeatable.")
    private List<String> layers = new ArrayList<>();

    @Option(
            names = "--rules",
            paramLabel = "PATH",
            description = "A rule file or folder, laid over the world's rules. Repeatable.")
    private List<Path> rules = new ArrayList<>();

    @Option(
            names = "--without",
            paramLabel = "NAME",
            description = "Switch off a rung, a rule or a rule file. Repeatable.")
    private List<String> without = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "S", description = "Decides every roll. Default: 0.")
    long seed;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Changes the speed, never the result. Default: all cores.")
    private int threads = Runtime.getRuntime().availableProcessors();

    Motive motive() {
        Motive motive = Motive.world(world);
        layers.forEach(motive::with);
        rules.forEach(motive::rules);
        without.forEach(motive::without);
        return motive;
    }

    Setting load(Console console) {
        Setting setting = motive().load();
        console.warn(setting.warnings());
        return setting;
    }

    Simulation start(Setting setting) {
        return setting.start(seed, threads());
    }

    /** The run as it stands once a tick is over, with the chat lines that come before the next not yet typed. */
    Simulation after(int tick, Script script, Console console) {
        Simulation simulation = start(load(console));
        while (simulation.tick() < tick) {
            script.typeInto(simulation);
            simulation.step();
        }
        return simulation;
    }

    int threads() {
        return within("--threads", threads, 1, MOST_THREADS);
    }

    static int within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInput(option + " cannot be " + value, "Give a number from " + least + " to " + most + ".");
        }
        return value;
    }
}
