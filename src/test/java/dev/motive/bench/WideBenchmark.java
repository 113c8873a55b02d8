package dev.motive.bench;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.api.Debugger;
import dev.motive.api.Motive;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Awkward worlds under all the board rules, each at two sizes, on one thread and in processor time. */
public final class WideBenchmark {
    private static final int TICKS = 10;
    private static final long NANOS_EACH = 1_500_000_000;
    private static final String CHASE = """
            foxes chase goblins. foxes eat goblins. goblins eat crumbs
            there are %d foxes. there are %d goblins. there are %d crumbs
            """;

    private interface Walls {
        boolean at(int x, int y);
    }

    private static final Walls NONE = (x, y) -> false;

    private WideBenchmark() {}

    /** After its own name, it takes the names of the cases to run, or none for all. */
    public static void main(String[] args) {
        Map<String, IntFunction<String>> worlds = new LinkedHashMap<>();
        worlds.put("open", agents -> board(agents, 36, NONE) + chase(agents));
        worlds.put("dense", agents -> board(agents, 2, NONE) + chase(agents));
        worlds.put("long sight", agents -> board(agents, 36, NONE) + chase(agents) + "foxes and goblins see 16 cells");
        worlds.put("maze", agents -> board(agents, 36, (x, y) -> y % 2 == 1 && (x + 7 * y) % 24 != 0) + chase(agents));
        worlds.put("unreachable", WideBenchmark::walledOff);
        worlds.put("many classes", WideBenchmark::foodWeb);
        worlds.put("guards", WideBenchmark::guards);
        worlds.put("senses", agents -> board(agents, 36, NONE) + chase(agents) + """
                the world uses the rules board and senses
                foxes emit growling. growling has sense sound. growling has strength 5
                """);
        List<String> wanted = List.of(args).subList(Math.min(1, args.length), args.length);
        System.out.println("Microseconds a decision, among 1,000 agents and among 10,000");
        worlds.forEach((name, world) -> {
            if (wanted.isEmpty() || wanted.contains(name)) {
                report(name, world, Simulation::step);
            }
        });
        JsonMapper json = new JsonMapper();
        Map<String, Consumer<Simulation>> extras = new LinkedHashMap<>();
        extras.put("json", run -> write(json, run));
        extras.put(
                "why",
                run -> Debugger.before(run)
                        .why(run.stage().placed(run.stage()::isAgent).get(0).id()));
        extras.forEach((name, extra) -> {
            if (wanted.isEmpty() || wanted.contains(name)) {
                report("open, and " + name, worlds.get("open"), extra.andThen(Simulation::step));
            }
        });
    }

    private static void write(JsonMapper json, Simulation run) {
        try {
            json.writeValue(OutputStream.nullOutputStream(), run.frame());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static void report(String name, IntFunction<String> world, Consumer<Simulation> tick) {
        Setting small = Motive.sentences(world.apply(1000)).load();
        Setting large = Motive.sentences(world.apply(10_000)).load();
        costOf(small, tick);
        System.out.printf(Locale.ROOT, "  %-18s %8.1f %8.1f%n", name, costOf(small, tick), costOf(large, tick));
    }

    private static double costOf(Setting setting, Consumer<Simulation> tick) {
        long nanos = 0;
        long decisions = 0;
        while (nanos < NANOS_EACH) {
            Simulation run = setting.start(0, 1);
            long began = processorTime();
            while (run.tick() < TICKS && (run.tick() < 2 || processorTime() - began < NANOS_EACH)) {
                tick.accept(run);
                decisions += run.outcome().decisions().size();
            }
            nanos += processorTime() - began;
        }
        return nanos / 1e3 / decisions;
    }

    private static long processorTime() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static int sideFor(int agents, int cellsEach) {
        return (int) Math.sqrt((double) agents * cellsEach);
    }

    private static String board(int agents, int cellsEach, Walls walls) {
        int side = sideFor(agents, cellsEach);
        StringBuilder text = new StringBuilder("board\n");
        for (int cell = 0; cell < side * side; cell++) {
            text.append(walls.at(cell % side, cell / side) ? '#' : '.').append(cell % side == side - 1 ? "\n" : "");
        }
        return text + "end\n";
    }

    private static String chase(int agents) {
        return CHASE.formatted(agents / 5, agents - agents / 5, agents / 2);
    }

    /** Every crumb is in sight, in a cell with a wall on each side. */
    private static String walledOff(int agents) {
        int across = sideFor(agents, 36) / 8;
        return board(agents, 36, (x, y) -> Math.abs(x % 8 - 4) + Math.abs(y % 8 - 4) == 1)
                + "goblins eat crumbs. there are %d goblins\n".formatted(agents)
                + lines(
                        across * across,
                        at -> "crumb-%d is a crumb. crumb-%1$d lies at cell-%d-%d"
                                .formatted(at + 1, at % across * 8 + 5, at / across * 8 + 5));
    }

    /** A species for every ten agents, each of which hunts the next. */
    private static String foodWeb(int agents) {
        int kinds = agents / 10;
        return board(agents, 36, NONE) + lines(kinds, kind -> """
                        "k%d" "rdfs:subClassOf" "animal". "k%1$d" "pursues" "k%d". "k%1$d" "consumes" "k%2$d". "k%1$d" "starts-with" 10\
                        """.formatted(kind, (kind + 1) % kinds));
    }

    private static String guards(int agents) {
        return "include guard-post\n" + board(agents, 36, (x, y) -> x > 24 && x % 9 == 0 && y % 9 < 5)
                + "there are %d guards. there are %d thieves".formatted(agents * 4 / 5, agents / 5);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }
}
