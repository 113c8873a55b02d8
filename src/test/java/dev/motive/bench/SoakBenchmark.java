package dev.motive.bench;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.motive.input.Shipped;
import dev.motive.server.Served;
import dev.motive.server.Wire;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/** Works the viewer's server, and shows whether anything builds up. After "soak", give the minutes, or none for 30. */
public final class SoakBenchmark {
    private static final int READINGS = 10;
    private static final int TICKS_A_ROUND = 20;
    private static final int ROUNDS_A_RUN = 10;
    private static final long MILLIS_BETWEEN_ROUNDS = 500;

    private static final String RULE = """
            rule "rest" @rung(rest) @rank(950) when $me : Mind( roll("rest") < 0.1 ) then
                $me.stay().goal("rest 0");
            end
            """;

    private SoakBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        double minutes = args.length < 2 ? 30 : Double.parseDouble(args[1]);
        Duration stretch = Duration.ofMillis((long) (minutes * 60_000 / READINGS));
        Path folder = Files.createTempDirectory(Shipped.path("target"), "soak");
        Path rules = Files.writeString(folder.resolve("rest.drl"), RULE);
        // As the launchers do.
        System.setProperty(
                "motive.cache", Files.createDirectory(folder.resolve("cache")).toString());
        System.out.println("minute  rounds  heap MB  metaspace MB  resident MB  classes  open files  threads");
        try (Served served = Served.of("town-square", folder, rules)) {
            Instant start = Instant.now();
            int rounds = 0;
            for (int reading = 0; reading <= READINGS; reading++) {
                Instant due = start.plus(stretch.multipliedBy(reading));
                // Each reading is at the same point of a run, since a run keeps its own past.
                do {
                    work(served.join(), rounds++);
                    Thread.sleep(MILLIS_BETWEEN_ROUNDS);
                } while (Instant.now().isBefore(due) || rounds % ROUNDS_A_RUN != 0);
                report(Duration.between(start, Instant.now()), rounds);
            }
        }
    }

    /** Every edit is a text that has not been compiled before. */
    private static void work(Wire page, int round) {
        page.ask("pause");
        if (round % ROUNDS_A_RUN == 0) {
            page.ask("reset");
        }
        page.edit("rest.drl", "rest " + round, "rest " + (round + 1));
        for (int tick = 0; tick < TICKS_A_ROUND; tick++) {
            page.steps(1).section("status");
        }
        page.ask("seek", "tick", page.tick() - TICKS_A_ROUND / 2);
        page.ask("branch");
        page.say("add a goblin").steps(1);
        page.ask("why", "who", page.section("focus").path("id").asText(), "rule", "rest");
        page.ask("timeline", "width", 600);
        page.close();
    }

    private static void report(Duration elapsed, int rounds) throws IOException {
        System.out.printf(
                "%6d %7d %8.1f %13.1f %12.0f %8d %11d %8d%n",
                elapsed.toMinutes(),
                rounds,
                Benchmark.liveHeap() / 1e6,
                metaspace() / 1e6,
                resident() / 1e6,
                ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
                ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getOpenFileDescriptorCount(),
                ManagementFactory.getThreadMXBean().getThreadCount());
    }

    private static long metaspace() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().equals("Metaspace"))
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
    }

    /** Java has no measure of its own for this. */
    private static long resident() throws IOException {
        String pid = Long.toString(ProcessHandle.current().pid());
        try (BufferedReader kilobytes =
                new ProcessBuilder("ps", "-o", "rss=", "-p", pid).start().inputReader()) {
            return 1024 * Long.parseLong(kilobytes.readLine().strip());
        }
    }
}
