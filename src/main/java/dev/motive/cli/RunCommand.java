package dev.motive.cli;

import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Run a world, and show what its characters do.")
final class RunCommand implements Runnable {
    private static final int SHORT_RUN = 10;

    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final Console console = new Console();

    @Mixin
    private final Script script = new Script();

    @Option(names = "--ticks", paramLabel = "N", description = "How long to run. Default: 100.")
    private int ticks = 100;

    @Option(
            names = "--every",
            paramLabel = "N",
            description = "Show every Nth tick, with the first, the last and any with chat. Default: every tick of JSON"
                    + " or of a run of up to 10, and otherwise four in all.")
    private @Nullable Integer every;

    @Override
    public void run() {
        WorldOptions.within("--ticks", ticks, 0, 1_000_000_000);
        int usual = console.json || ticks <= SHORT_RUN ? 1 : (ticks + 3) / 4;
        int interval = WorldOptions.within("--every", every == null ? usual : every, 1, 1_000_000_000);
        script.read(ticks);
        Setting setting = options.load(console);
        Simulation simulation = options.start(setting);
        if (!console.json && !setting.world().opening().isEmpty()) {
            console.line(setting.world().opening() + "\n");
        }
        Picture picture = new Picture(console);
        Map<String, Long> totals = new TreeMap<>();
        show(simulation, picture);
        try (Progress progress = new Progress("ticks", ticks, !console.json)) {
            while (simulation.tick() < ticks && console.isOpen()) {
                boolean chatted = script.typeInto(simulation);
                simulation.step();
                simulation.events().forEach(event -> totals.merge(event.type(), 1L, Long::sum));
                progress.reach(simulation.tick());
                if (chatted || simulation.tick() % interval == 0 || simulation.tick() == ticks) {
                    progress.hide();
                    show(simulation, picture);
                }
            }
        }
        if (!console.json && !totals.isEmpty()) {
            console.line(totals.entrySet().stream()
                    .map(total -> total.getValue() + " " + total.getKey())
                    .collect(Collectors.joining(", ", "Events in " + ticks + " ticks: ", "")));
        }
    }

    private void show(Simulation simulation, Picture picture) {
        if (console.json) {
            console.json(simulation.frame());
        } else {
            picture.draw(simulation.stage(), simulation.frame());
        }
    }
}
