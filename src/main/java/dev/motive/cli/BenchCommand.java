package dev.motive.cli;

import dev.motive.api.Setting;
import dev.motive.api.Throughput;
import dev.motive.input.BadInput;
import java.time.Duration;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Warm up, then time the first ticks of a world again and again.")
final class BenchCommand implements Runnable {
    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(10);

    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final Console console = new Console();

    @Option(names = "--ticks", paramLabel = "N", description = "Ticks before it starts afresh. Default: 50.")
    private int ticks = 50;

    @Option(names = "--seconds", paramLabel = "S", description = "How long to measure. Default: 5.")
    private double seconds = 5;

    @Override
    public void run() {
        WorldOptions.atLeast("--ticks", ticks, 1);
        if (!(seconds > 0 && seconds <= 86_400)) {
            throw new BadInput("--seconds cannot be " + seconds, "Give a number above 0, and up to 86400.");
        }
        Setting setting = options.load(console);
        Duration duration = Duration.ofMillis((long) (seconds * 1000));
        Duration warmUp =
                duration.multipliedBy(3).compareTo(LONGEST_WARM_UP) < 0 ? duration.multipliedBy(3) : LONGEST_WARM_UP;
        Throughput.measure(setting, options.seed(), options.threads(), ticks, warmUp);
        Throughput result = Throughput.measure(setting, options.seed(), options.threads(), ticks, duration);
        if (console.json) {
            console.json(result);
            return;
        }
        console.line(String.format(
                Locale.ROOT,
                "%,d decisions a second on %d thread(s), over %,d decisions",
                result.decisionsPerSecond(),
                result.threads(),
                result.decisions()));
        result.rungs()
                .forEach((rung, count) -> console.line(
                        String.format(Locale.ROOT, "  %-10s %5.1f%%", rung, 100.0 * count / result.decisions())));
    }
}
