package dev.motive.bench;

import dev.motive.input.Shipped;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times whole commands through bin/motive, as a user meets them, with Java's start. Name one part, each of which takes
 * a few minutes at most: start, jit, files, recording or sweep. With none, it runs them all.
 */
public final class LabBenchmark {
    private static final int SIDE = 1024;
    private static final int REPEATS = 3;

    /** A designer's rules, in three steps. With a new number in them, none has been compiled before. */
    private static final String EDITED = """
            rule nap @rung(nap) @rank(950) when $me : Mind( number("weariness") > %1$d ) then $me.stay(); end
            rule tire @carryOut(go) when $a : Attempt() then $a.actor().add("weariness", 1.0 / %1$d); end
            rule wake when $b : Body( number("weariness") > %1$d ) then $b.set("weariness", 0); end
            """;

    /** Puts back each setting of the JIT that bin/java.options changes. */
    private static final String JAVAS_OWN_JIT = "-XX:C1MaxInlineSize=35 -XX:Tier4InvocationThreshold=5000"
            + " -XX:Tier4MinInvocationThreshold=600 -XX:Tier4CompileThreshold=15000 -XX:Tier4BackEdgeThreshold=40000"
            + " -XX:CompileCommand=MaxNodeLimit,*::*,80000";

    private final Path folder;

    private LabBenchmark(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        LabBenchmark lab = new LabBenchmark(Files.createTempDirectory("motive-lab"));
        String wanted = args.length > 1 ? args[1] : "start jit files recording sweep";
        try {
            lab.secondsOf("--version");
            for (String part : Pattern.compile(" ").splitAsStream(wanted).toList()) {
                switch (part) {
                    case "start" -> lab.start();
                    case "jit" -> lab.jit();
                    case "files" -> lab.files();
                    case "recording" -> lab.recording();
                    case "sweep" -> lab.sweep();
                    default -> throw new IllegalArgumentException("there is no part called " + part);
                }
            }
        } finally {
            try (Stream<Path> files = Files.list(lab.folder)) {
                Stream.concat(files, Stream.of(lab.folder))
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    /** The first time may have to compile rules, which are then kept on disk. */
    private void start() throws IOException, InterruptedException {
        for (String command : List.of(
                "--help",
                "run town-square --ticks 20",
                "why town-square fox-1 --tick 5",
                "test SCENARIOS/belief.scenario",
                "run guard-post --ticks 20",
                "solve hall",
                "run town-square --ticks 20 --rules edited.drl",
                "run hall --ticks 20 --rules edited.drl",
                "why hall cook --tick 5 --rules edited.drl",
                "why hall cook --tick 5 --rules explore.drl",
                "why arena brutus --without explore",
                "test SCENARIOS/party.scenario")) {
            double[] first = new double[REPEATS];
            double[] again = new double[REPEATS];
            for (int at = 0; at < REPEATS; at++) {
                editRules();
                first[at] = secondsOf(command);
                again[at] = secondsOf(command);
            }
            System.out.printf(Locale.ROOT, "%5.2f s, then %.2f  %s%n", medianOf(first), medianOf(again), command);
        }
    }

    private void editRules() throws IOException {
        long fresh = System.currentTimeMillis() % 1_000_000_000 + 1;
        Files.writeString(folder.resolve("edited.drl"), EDITED.formatted(fresh));
        Files.writeString(
                folder.resolve("explore.drl"),
                Files.readString(Shipped.path("rules/explore.drl"))
                        .replaceFirst("\\bthen\\b", "then long edit = " + fresh + ";\n"));
    }

    /** What suits a short command must not slow a long one. */
    private void jit() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("crowd.world"), Workload.of(10_000).sentences());
        for (String command : List.of(
                "why hall cook --tick 5",
                "run town-square --ticks 10000",
                "why town-square fox-1 --tick 50000",
                "run hall --ticks 20000",
                "run crowd.world --ticks 1000")) {
            double[] ours = new double[REPEATS];
            double[] javas = new double[REPEATS];
            for (int at = 0; at < REPEATS; at++) {
                ours[at] = secondsOf(command);
                javas[at] = secondsOf(command, JAVAS_OWN_JIT);
            }
            System.out.printf(
                    Locale.ROOT, "%5.1f s, and %.1f with Java's own  %s%n", medianOf(ours), medianOf(javas), command);
        }
    }

    private static double medianOf(double[] seconds) {
        return Arrays.stream(seconds).sorted().toArray()[seconds.length / 2];
    }

    private void files() throws IOException, InterruptedException {
        boolean[] walls = new boolean[SIDE * SIDE];
        SplittableRandom random = new SplittableRandom(1);
        for (int cell = 0; cell < walls.length; cell++) {
            // A fifth of the cells, all in every other column.
            walls[cell] = cell % 2 == 1 && random.nextInt(5) < 2;
        }
        Files.writeString(folder.resolve("big.map"), movingAi(walls));
        Files.writeString(folder.resolve("1000-objects.tmx"), tiled(walls, 1000));
        Files.writeString(folder.resolve("20000-objects.tmx"), tiled(walls, 20_000));
        Files.writeString(
                folder.resolve("cast.world"), "foxes chase goblins. there are 20 foxes. there are 80 goblins");
        for (String map : List.of("big.map", "1000-objects.tmx", "20000-objects.tmx")) {
            time("import " + map + " --force --out big.world");
            time("run big.world --with cast.world --ticks 1");
        }
        for (int sentences : new int[] {100_000, 1_000_000}) {
            Files.writeString(folder.resolve(sentences + "-sentences.world"), world(sentences));
            time("check " + sentences + "-sentences.world --ticks 0");
        }
    }

    private void recording() throws IOException, InterruptedException {
        time("run town-square --ticks 100000 --save long.motive");
        time("run town-square --ticks 100000 --json");
        time("inspect long.motive");
        time("why long.motive fox-1 --tick 99999");
        time("run long.motive --from 50000 --ticks 1");
        time("run long.motive --replay");
    }

    private void sweep() throws IOException, InterruptedException {
        time("sweep town-square --seeds 1..1000 --ticks 200 --force --out runs.csv");
        time("sweep town-square --seeds 1..10000 --ticks 20 --force --out runs.csv");
        time("test SCENARIOS");
    }

    private void time(String command) throws IOException, InterruptedException {
        System.out.printf(Locale.ROOT, "%5.1f s  %s%n", secondsOf(command), command);
    }

    private double secondsOf(String words) throws IOException, InterruptedException {
        return secondsOf(words, "");
    }

    private double secondsOf(String words, String javaOptions) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(Shipped.path("bin/motive").toString()));
        Stream.of(words.split(" "))
                .forEach(word -> command.add(word.replace(
                        "SCENARIOS", Shipped.path("corpus/scenarios").toString())));
        Path errors = folder.resolve("errors");
        ProcessBuilder motive = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(errors.toFile());
        motive.environment().merge("MOTIVE_JAVA_OPTS", javaOptions, (given, more) -> given + " " + more);
        long before = System.nanoTime();
        if (motive.start().waitFor() != 0) {
            throw new IllegalStateException(words + " failed. " + Files.readString(errors));
        }
        return (System.nanoTime() - before) / 1e9;
    }

    /** Four sentences for each creature. */
    private static String world(int sentences) {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder text = new StringBuilder("foxes chase goblins. goblins flee foxes\nboard\n")
                .append((".".repeat(SIDE) + "\n").repeat(SIDE))
                .append("end\n");
        for (int number = 1; number <= sentences / 4; number++) {
            String kind = number % 5 == 0 ? "fox" : "goblin";
            String id = kind + "-" + number;
            text.append(id + " is a " + kind + "\n")
                    .append(id + " is at cell-" + random.nextInt(1, SIDE) + "-" + random.nextInt(1, SIDE) + "\n")
                    .append(id + " weighs " + random.nextInt(1, 30) + "\n")
                    .append(id + " sees " + random.nextInt(1, 6) + " cells\n");
        }
        return text.toString();
    }

    private static String movingAi(boolean[] walls) {
        StringBuilder map = new StringBuilder("type octile\nheight " + SIDE + "\nwidth " + SIDE + "\nmap\n");
        for (int cell = 0; cell < walls.length; cell++) {
            map.append(walls[cell] ? '@' : '.').append(cell % SIDE == SIDE - 1 ? "\n" : "");
        }
        return map.toString();
    }

    /** The floor is in CSV and the walls in base64, and each object has two properties and stands in an open column. */
    private static String tiled(boolean[] walls, int count) {
        ByteBuffer tiles = ByteBuffer.allocate(walls.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (boolean wall : walls) {
            tiles.putInt(wall ? 2 : 0);
        }
        String objects = IntStream.range(0, count)
                .mapToObj(
                        at -> "<object id='" + (at + 1) + "' type='crumb' x='" + 32 * (at % (SIDE / 2)) + "' y='"
                                + 16 * (at / (SIDE / 2))
                                + "'><properties><property name='mass' value='2'/><property name='maxHp' value='5'/></properties></object>\n")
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
