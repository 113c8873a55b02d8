package dev.motive.bench;

import dev.motive.api.History;
import dev.motive.api.Simulation;
import dev.motive.play.AutoPlayer;
import dev.motive.play.Maze;
import dev.motive.play.Participant;
import dev.motive.play.Player;
import dev.motive.play.Run;
import dev.motive.play.SharedGame;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Commands, the auto-player and followers, each in a small world and a large one, in processor time on one thread. */
public final class RoomsBenchmark {
    private RoomsBenchmark() {}

    /** After its own name, it takes the names of the cases to run, or none for all. */
    public static void main(String[] args) {
        Map<String, Runnable> cases = new LinkedHashMap<>();
        cases.put("commands", () -> {
            offeredCommands("hall", "include hall");
            offeredCommands("10,000 rooms", Maze.of(1, 10_000));
        });
        cases.put("clutter", () -> IntStream.of(30, 300).forEach(RoomsBenchmark::clutter));
        cases.put("followers", () -> IntStream.of(6, 59).forEach(RoomsBenchmark::followers));
        cases.put("auto", () -> IntStream.rangeClosed(1, 5).forEach(RoomsBenchmark::autoPlayer));
        List<String> wanted = List.of(args).subList(Math.min(1, args.length), args.length);
        (wanted.isEmpty() ? cases.keySet() : wanted)
                .forEach(name -> cases.get(name).run());
    }

    /** Each is timed with its reply and the next offers. */
    private static void offeredCommands(String name, String world) {
        Player player = new Player(Player.load(world, ""));
        Random random = new Random(1);
        AtomicReference<List<String>> offers =
                new AtomicReference<>(player.type("look").actions());
        report(name, 4000, count -> {
            String line = offers.get().get(random.nextInt(offers.get().size()));
            offers.set(player.type(line).actions());
        });
    }

    private static void clutter(int things) {
        Player player = Player.in(IntStream.range(0, things)
                .mapToObj("the %d-stone is a stone. the %1$d-stone lies in the den\n"::formatted)
                .collect(Collectors.joining(
                        "", "", "the bag is a container. the bag is lidless. the bag lies in the den")));
        for (List<String> lines : List.of(
                List.of("take the 7 stone", "drpo the 7 stone"),
                List.of("take all", "drop all"),
                List.of("put all stones in the bag", "take all from the bag"))) {
            report(
                    things + " things, " + lines.get(0),
                    things < 100 ? 100 : 6,
                    count -> player.type(lines.get(count % 2)).actions());
        }
    }

    private static void followers(int count) {
        History history = Player.load(Player.HOUSE + "the world is shared. the world has entrance den", "")
                .history(0, 1);
        SharedGame game = new SharedGame(Run.of(() -> history), failure -> {
            throw failure;
        });
        List<Participant> players = new ArrayList<>();
        for (int number = 0; number <= count; number++) {
            String name = "Zo" + (char) ('a' + number / 26) + (char) ('a' + number % 26);
            players.add(game.join(game.prologue().persona(name, List.of()), news -> {})
                    .participant());
            players.get(number).play("follow Zoaa");
        }
        report(count + " followers", 40, move -> players.get(0).play(move % 2 == 0 ? "north" : "south"));
    }

    private static void autoPlayer(int seed) {
        Simulation maze = Player.load(Maze.of(seed, 1000), "").start(0, 1);
        long began = processorTime();
        AutoPlayer.Solution solution = AutoPlayer.solve(Run.of(maze), 1_000_000);
        System.out.printf(
                Locale.ROOT,
                "1,000 rooms, seed %d: %s after %d turns, in %.1f s%n",
                seed,
                solution.outcome(),
                solution.turns(),
                (processorTime() - began) / 1e9);
    }

    /** It is done as often again beforehand, to warm up. */
    private static void report(String name, int times, IntConsumer work) {
        double[] millis = new double[times];
        for (int count = 0; count < 2 * times; count++) {
            long began = processorTime();
            work.accept(count);
            millis[count % times] = (processorTime() - began) / 1e6;
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.2f ms, 95th percentile %.2f ms%n",
                name,
                millis[times / 2],
                millis[times * 95 / 100]);
    }

    private static long processorTime() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
