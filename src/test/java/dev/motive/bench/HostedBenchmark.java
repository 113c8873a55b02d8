package dev.motive.bench;

import static dev.motive.server.host.Caller.ask;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.api.Changes;
import dev.motive.api.LiveWorld;
import dev.motive.api.Motive;
import dev.motive.api.Turn;
import dev.motive.server.Launch;
import dev.motive.server.Link;
import dev.motive.server.Viewer;
import dev.motive.server.host.Caller;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Times a hosted game's request for everyone's decisions, in which it sends everyone's move. Each is timed from the
 * game's side, with its own writing and reading of JSON.
 */
public final class HostedBenchmark {
    private static final JsonMapper JSON = new JsonMapper();
    private static final int REQUESTS = 400;

    /** Left alone, agents gather in a corner and only wander. */
    private static final int TICKS_A_RUN = 100;

    private HostedBenchmark() {}

    public static void main(String[] args) throws IOException {
        int agents = args.length > 1 ? Integer.parseInt(args[1]) : 1000;
        Motive loader = Workload.of(agents).underShippedRules().hosted();
        Path folder = Files.createTempDirectory("motive");
        try (LiveWorld world = loader.open(0);
                Viewer server = Viewer.host(Launch.attachedTo(world, "crowd", loader, folder), 0);
                Link socket = new Caller(server.address()).socket()) {
            Caller caller = new Caller(server.address());
            time("Java", world, changes -> world.step(changes).decisions());
            time(
                    "HTTP",
                    world,
                    changes -> decisionsIn(caller.post("step", changes.toJson()).body(), "/decisions"));
            time("WebSocket", world, changes -> decisionsIn(ask(socket, "step", changes.toJson()), "/value/decisions"));
            time(
                    "HTTP, with sights and distances",
                    world,
                    changes -> decisionsIn(
                            caller.post("step", withSights(changes, agents).toJson())
                                    .body(),
                            "/decisions"));
        } finally {
            Files.delete(folder);
        }
    }

    /** Each goblin is said to see three crumbs, and how far off they are. Every other one sees a fox too. */
    private static Changes withSights(Changes changes, int agents) {
        Workload crowd = new Workload(agents, 0, new boolean[0]);
        for (int goblin = 1; goblin <= agents - crowd.foxes(); goblin++) {
            Map<String, Integer> steps = new HashMap<>();
            for (int crumb = goblin; crumb < goblin + 3; crumb++) {
                steps.put("crumb-" + (1 + crumb % crowd.food()), 1 + crumb % 7);
            }
            List<String> seen = new ArrayList<>(steps.keySet());
            seen.add("fox-" + (1 + goblin % crowd.foxes()));
            changes.sees("goblin-" + goblin, seen.subList(0, 3 + goblin % 2)).steps("goblin-" + goblin, steps);
        }
        return changes;
    }

    private static List<Turn.Decision> decisionsIn(String json, String where) {
        try {
            return JSON.readerForListOf(Turn.Decision.class).at(where).readValue(json);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** As many requests again come first, to warm up. */
    private static void time(String way, LiveWorld world, Function<Changes, List<Turn.Decision>> ask) {
        double[] millis = new double[REQUESTS];
        List<Turn.Decision> decisions = List.of();
        for (int count = -REQUESTS; count < REQUESTS; count++) {
            if (count % TICKS_A_RUN == 0) {
                world.restart(world.setting(), count);
                decisions = List.of();
            }
            long began = System.nanoTime();
            Changes changes = new Changes();
            decisions.stream()
                    .filter(each -> each.next() != null)
                    .forEach(each -> changes.move(each.id(), each.next()));
            decisions = ask.apply(changes);
            millis[Math.max(0, count)] = (System.nanoTime() - began) / 1e6;
        }
        Arrays.sort(millis);
        System.out.printf(
                "%s: %,d decisions; median %.1f ms, 95th percentile %.1f, 99th %.1f%n",
                way, decisions.size(), millis[REQUESTS / 2], millis[REQUESTS * 95 / 100], millis[REQUESTS * 99 / 100]);
    }
}
