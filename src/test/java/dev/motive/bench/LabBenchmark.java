package dev.motive.bench;

import dev.motive.input.Shipped;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times import and sweep as a user meets them: whole commands through bin/motive, Java's start included. */
public final class LabBenchmark {
    private static final int SIDE = 1024;
    private static final int OBJECTS = 1000;

    private LabBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("motive-lab");
        boolean[] walls = new boolean[SIDE * SIDE];
        SplittableRandom random = new SplittableRandom(1);
        for (int cell = SIDE; cell < walls.length; cell++) {
            walls[cell] = random.nextInt(5) == 0;
        }
        Files.writeString(folder.resolve("big.map"), movingAi(walls));
        Files.writeString(folder.resolve("big.tmx"), tiled(walls));
        Files.writeString(
                folder.resolve("cast.world"), "foxes chase goblins. there are 20 foxes. there are 80 goblins");
        motive(folder, "--version");
        for (String map : List.of("big.map", "big.tmx")) {
            double importing = motive(folder, "import " + map + " --force --out big.world");
            double starting = motive(folder, "run big.world --with cast.world --ticks 1 --json");
            System.out.printf(
                    Locale.ROOT, "%s, %d a side: import %.1f s, start %.1f s%n", map, SIDE, importing, starting);
        }
        for (int round = 0; round < 3; round++) {
            double seconds = motive(folder, "sweep town-square --seeds 1..1000 --ticks 200 --force --out runs.csv");
            System.out.printf(Locale.ROOT, "1,000 runs of 200 ticks of town-square: %.1f s%n", seconds);
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : Stream.concat(files, Stream.of(folder)).toList()) {
                Files.delete(file);
            }
        }
    }

    private static double motive(Path folder, String words) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(Shipped.path("bin/motive").toString()));
        command.addAll(List.of(words.split(" ")));
        long before = System.nanoTime();
        Path log = folder.resolve("log");
        if (new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start()
                        .waitFor()
                != 0) {
            throw new IllegalStateException(Files.readString(log));
        }
        return (System.nanoTime() - before) / 1e9;
    }

    private static String movingAi(boolean[] walls) {
        StringBuilder map = new StringBuilder("type octile\nheight " + SIDE + "\nwidth " + SIDE + "\nmap\n");
        for (int cell = 0; cell < walls.length; cell++) {
            map.append(walls[cell] ? '@' : '.').append(cell % SIDE == SIDE - 1 ? "\n" : "");
        }
        return map.toString();
    }

    /** The floor is in CSV and the walls in base64, and the objects lie along the top row. */
    private static String tiled(boolean[] walls) {
        ByteBuffer tiles = ByteBuffer.allocate(walls.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (boolean wall : walls) {
            tiles.putInt(wall ? 2 : 0);
        }
        String objects = IntStream.range(0, OBJECTS)
                .mapToObj(at -> "<object id=\"" + (at + 1) + "\" type=\"crumb\" x=\"" + (16 * at) + "\" y=\"8\"/>\n")
                .collect(Collectors.joining());
        return """
                <map orientation="orthogonal" width="%1$d" height="%1$d" tilewidth="16" tileheight="16">
                <tileset firstgid="1" name="tiles"/>
                <layer name="Floor"><data encoding="csv">%2$s1</data></layer>
                <layer name="Walls"><data encoding="base64">%3$s</data></layer>
                <objectgroup name="Food">%4$s</objectgroup>
                </map>
                """.formatted(
                SIDE, "1,".repeat(walls.length - 1), Base64.getEncoder().encodeToString(tiles.array()), objects);
    }
}
