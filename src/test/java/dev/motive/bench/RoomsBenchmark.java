package dev.motive.bench;

import dev.motive.api.Simulation;
import dev.motive.play.AutoPlayer;
import dev.motive.play.Maze;
import dev.motive.play.Player;
import dev.motive.play.Run;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Times commands in small and large worlds of rooms, and the auto-player on generated ones. */
public final class RoomsBenchmark {
    private static final int COMMANDS = 4000;

    private RoomsBenchmark() {}

    public static void main(String[] args) {
        commands("hall", "include hall");
        commands("10,000 rooms", Maze.of(1, 10_000));
        for (long seed = 1; seed <= 5; seed++) {
            Simulation maze = Player.load(Maze.of(seed, 1000), "").start(0);
            long began = System.nanoTime();
            AutoPlayer.Solution solution = AutoPlayer.solve(Run.of(maze), 1_000_000);
            System.out.printf(
                    "1,000 rooms, seed %d: %s after %d turns, in %.1f s%n",
                    seed, solution.outcome(), solution.turns(), (System.nanoTime() - began) / 1e9);
        }
    }

    /** Each is one of those offered, and is timed with its reply and the next offers. The first half warms up. */
    private static void commands(String name, String world) {
        Player player = new Player(Player.load(world, ""));
        Random random = new Random(1);
        List<String> offers = player.type("look").actions();
        double[] millis = new double[COMMANDS];
        for (int count = -COMMANDS; count < COMMANDS; count++) {
            String line = offers.get(random.nextInt(offers.size()));
            long began = System.nanoTime();
            offers = player.type(line).actions();
            millis[Math.max(0, count)] = (System.nanoTime() - began) / 1e6;
        }
        Arrays.sort(millis);
        System.out.printf(
                "%s, %d characters: median %.2f ms, mean %.2f ms, 95th percentile %.2f ms%n",
                name,
                player.history.now().outcome().decisions().size(),
                millis[COMMANDS / 2],
                Arrays.stream(millis).average().orElseThrow(),
                millis[COMMANDS * 95 / 100]);
    }
}
