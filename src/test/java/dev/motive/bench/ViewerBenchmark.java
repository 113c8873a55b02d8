package dev.motive.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.motive.server.Browser;
import dev.motive.server.Served;
import dev.motive.server.Tab;
import dev.motive.server.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Measures the viewer on the benchmark's world. After "viewer", give a number of agents, or none for 10,000. */
public final class ViewerBenchmark {
    private static final int TICKS = 15;
    private static final int SECONDS = 8;

    private static final String KEEP_TIMES = """
            window.times = { frame: [], update: [] };
            window.watcher ??= new PerformanceObserver((all) => all.getEntries().forEach((each) => times[each.name].push(each.duration)));
            watcher.observe({ entryTypes: ["measure"] });
            """;

    private ViewerBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int agents = args.length < 2 ? 10_000 : Integer.parseInt(args[1]);
        Path folder = Files.createTempDirectory("motive");
        Path world = Files.writeString(
                folder.resolve("crowd.world"), Workload.of(agents).sentences());
        try (Served served = Served.of(world.toString(), folder)) {
            Wire wire = served.connect();
            measureBytes(wire);
            for (int round = 0; round < 3; round++) {
                System.out.printf(
                        "ticks a second, flat out: %.1f with a page that never draws, %.1f with one that draws at once%n",
                        rate(wire, false), rate(wire, true));
            }
            measureFrames(served, wire);
        } finally {
            Files.delete(world);
            Files.delete(folder);
        }
    }

    private static void measureBytes(Wire wire) {
        for (int tick = 0; tick < TICKS; tick++) {
            wire.steps(1).section("status");
        }
        List<Integer> sizes = wire.updates().stream()
                .map(JsonNode::toString)
                .map(String::length)
                .toList();
        System.out.printf(
                "bytes: %,d at first, and a median of %,d a tick%n",
                sizes.get(0), sizes.stream().sorted().toList().get(sizes.size() / 2));
    }

    private static double rate(Wire wire, boolean draws) throws InterruptedException {
        wire.ask("reset");
        wire.ask("speed", "speed", 0);
        wire.ask("play");
        long start = System.nanoTime();
        if (draws) {
            wire.await("status", status -> System.nanoTime() - start > TimeUnit.SECONDS.toNanos(SECONDS));
        } else {
            TimeUnit.SECONDS.sleep(SECONDS);
        }
        wire.ask("pause");
        double seconds = (System.nanoTime() - start) / 1e9;
        wire.updates().clear();
        return wire.section("status").get("tick").asInt() / seconds;
    }

    private static void measureFrames(Served served, Wire wire) {
        wire.ask("reset");
        Browser browser = new Browser();
        try {
            Tab tab = browser.open(served.address());
            int tick = 0;
            for (String camera : List.of("Follow", "Overhead")) {
                tab.labelled("Camera").getByText(camera).click();
                tab.page().evaluate(KEEP_TIMES);
                for (int step = 0; step < TICKS; step++) {
                    wire.steps(1);
                    tab.expectTick(++tick);
                }
                System.out.printf(
                        "%s: a median of %s ms of script for a frame, and %s ms to take a tick in%n",
                        camera, median(tab, "frame"), median(tab, "update"));
            }
        } finally {
            browser.afterAll(null);
        }
    }

    private static Object median(Tab tab, String measure) {
        return tab.page()
                .evaluate("(name) => times[name].sort((a, b) => a - b)[times[name].length >> 1].toFixed(1)", measure);
    }
}
