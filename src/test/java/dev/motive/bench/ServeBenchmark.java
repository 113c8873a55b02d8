package dev.motive.bench;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import dev.motive.input.Shipped;
import dev.motive.server.Browser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/**
 * Times "bin/motive serve" from its start to the first frame, in a browser that is already open and goes to the address
 * as soon as it is printed. After "serve", name the worlds, or none for one of each kind.
 */
public final class ServeBenchmark {
    private static final int ROUNDS = 3;

    /** The page measures each "update" that it takes in, and each "frame" that it draws. */
    private static final String NOTE_THE_FIRST = """
            const firstOf = (measure) => new Promise((note) => new PerformanceObserver((all) => {
              all.getEntriesByName(measure).forEach((each) => note(performance.timeOrigin + each.startTime + each.duration));
            }).observe({ entryTypes: ["measure"] }));
            window.first = { update: firstOf("update"), frame: firstOf("frame") };
            """;

    /** Seconds from the start, and of the server's processor time by the end. */
    private record Start(double address, double world, double frame, double processor) {}

    private ServeBenchmark() {}

    public static void main(String[] args) throws IOException {
        List<String> worlds =
                args.length > 1 ? List.of(args).subList(1, args.length) : List.of("town-square", "river", "hall");
        Browser browser = new Browser();
        try {
            System.out.println("seconds until  address  world  frame  (the server's processor time)");
            for (String world : worlds) {
                // This builds Motive if need be, and compiles the world's rules for the first time.
                time(world, browser);
                List<Start> starts = new ArrayList<>();
                while (starts.size() < ROUNDS) {
                    starts.add(time(world, browser));
                }
                System.out.printf(
                        Locale.ROOT,
                        "%-14s %7.2f %6.2f %6.2f  (%.2f)%n",
                        world,
                        median(starts, Start::address),
                        median(starts, Start::world),
                        median(starts, Start::frame),
                        median(starts, Start::processor));
            }
        } finally {
            browser.afterAll(null);
        }
    }

    private static Start time(String world, Browser browser) throws IOException {
        Page page = browser.open("about:blank", new NewContextOptions().setViewportSize(1280, 720), NOTE_THE_FIRST)
                .page();
        double began = System.currentTimeMillis();
        Process server = new ProcessBuilder(Shipped.path("bin/motive").toString(), "serve", world, "--port=0", "--json")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            String printed = server.inputReader().readLine();
            double address = System.currentTimeMillis();
            page.navigate(new JsonMapper().readTree(printed).get("address").asText());
            return new Start(
                    (address - began) / 1000,
                    (((Number) page.evaluate("first.update")).doubleValue() - began) / 1000,
                    (((Number) page.evaluate("first.frame")).doubleValue() - began) / 1000,
                    server.info().totalCpuDuration().orElseThrow().toMillis() / 1000.0);
        } finally {
            // First, or it would complain of losing its server.
            page.close();
            server.destroyForcibly().onExit().join();
            browser.afterEach(null);
        }
    }

    private static double median(List<Start> starts, ToDoubleFunction<Start> figure) {
        return starts.stream().mapToDouble(figure).sorted().toArray()[starts.size() / 2];
    }
}
