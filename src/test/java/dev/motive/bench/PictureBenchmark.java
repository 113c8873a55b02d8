package dev.motive.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.motive.play.Maze;
import dev.motive.server.Served;
import dev.motive.server.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/** Times the viewer in a small and a large world of rooms, from a request until the page has what came of it. */
public final class PictureBenchmark {
    private static final int COMMANDS = 300;
    private static final int QUESTIONS = 5;

    private PictureBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("motive");
        Path maze = Files.writeString(folder.resolve("maze.world"), Maze.of(1, 10_000));
        try {
            measure("hall", "hall", folder);
            measure("10,000 rooms", maze.toString(), folder);
        } finally {
            Files.delete(maze);
            Files.delete(folder);
        }
    }

    private static void measure(String name, String world, Path folder) {
        try (Served served = Served.of(world, folder)) {
            Wire wire = served.connect();
            Random random = new Random(1);
            double command = median(COMMANDS, () -> {
                JsonNode offers = wire.section("offers");
                wire.say(offers.get(random.nextInt(offers.size())).get("text").asText())
                        .section("picture");
            });
            int bytes = wire.updates().get(wire.updates().size() - 1).toString().length();
            System.out.printf(
                    "%s: a command %.1f ms and %,d bytes; senses %.0f ms; undo %.0f ms%n",
                    name,
                    command,
                    bytes,
                    median(QUESTIONS, () -> wire.ask("senses", "who", "player")),
                    median(QUESTIONS, () -> wire.say("undo").section("picture")));
        }
    }

    /** As many again warm up first. */
    private static double median(int times, Runnable work) {
        double[] millis = new double[times];
        for (int count = -times; count < times; count++) {
            long began = System.nanoTime();
            work.run();
            millis[Math.max(0, count)] = (System.nanoTime() - began) / 1e6;
        }
        Arrays.sort(millis);
        return millis[times / 2];
    }
}
