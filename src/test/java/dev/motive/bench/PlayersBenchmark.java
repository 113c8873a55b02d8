package dev.motive.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.motive.input.Shipped;
import dev.motive.server.players.Spawned;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Has 200 telnet bots each send two commands a second to a newly started "serve arena", and times every reply from the
 * moment that its command was due. Give "crowd" to keep them all in one room, and a number for the seconds.
 */
public final class PlayersBenchmark {
    private static final int BOTS = 200;
    private static final long NANOS_APART = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int GO_AHEAD = 249;
    private static final List<String> STAYING =
            List.of("say #", "emote counts #", "tell Zoaax #", "look", "inventory", "who", "take lamp", "drop lamp");
    private static final List<String> MOVING = List.of("north", "south", "east", "west", "up", "down");

    private PlayersBenchmark() {}

    public static void main(String[] args) throws Exception {
        boolean isCrowd = List.of(args).contains("crowd");
        int seconds = Stream.of(args)
                .filter(arg -> arg.matches("\\d+"))
                .mapToInt(Integer::parseInt)
                .findFirst()
                .orElse(60);
        List<String> commands = Stream.concat(STAYING.stream(), isCrowd ? Stream.of() : MOVING.stream())
                .toList();
        Path folder = Files.createTempDirectory("players");
        try (Spawned server = Spawned.in(
                folder, "arena", "@" + Shipped.path("bin/java.options"), "@" + Shipped.path("bin/busy.options"))) {
            List<Bot> bots = new ArrayList<>();
            for (int number = 0; number < BOTS; number++) {
                bots.add(new Bot(number, server.links().telnet(), commands, 2 * seconds));
            }
            Duration before = cpuOf(server);
            play(bots);
            report(bots, seconds, cpuOf(server).minus(before));
        } finally {
            try (Stream<Path> files = Files.list(folder)) {
                files.forEach(file -> file.toFile().delete());
            }
            Files.delete(folder);
        }
    }

    private static Duration cpuOf(Spawned server) {
        return server.process().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** No bot waits for a reply before sending its next command. */
    private static void play(List<Bot> bots) throws IOException, InterruptedException {
        long start = System.nanoTime();
        for (int turn = 0; turn < bots.get(0).lines.size(); turn++) {
            for (int at = 0; at < BOTS; at++) {
                long due = start + turn * NANOS_APART + at * NANOS_APART / BOTS;
                while (due - System.nanoTime() > 0) {
                    LockSupport.parkNanos(due - System.nanoTime());
                }
                bots.get(at).send(turn, due);
            }
        }
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        for (Bot bot : bots) {
            TimeUnit.NANOSECONDS.timedJoin(bot.reader, deadline - System.nanoTime());
        }
    }

    private static void report(List<Bot> bots, int seconds, Duration cpu) {
        double[] millis = bots.stream()
                .flatMap(bot -> bot.millis.stream())
                .mapToDouble(each -> each)
                .sorted()
                .toArray();
        System.out.printf(
                "%d replies in %d s; %d lost, %d out of order; the server used %.1f s of processor time%n",
                millis.length,
                seconds,
                BOTS * 2 * seconds - millis.length,
                bots.stream().mapToInt(bot -> bot.misplaced.get()).sum(),
                cpu.toMillis() / 1e3);
        System.out.printf(
                "median %.1f ms, 90th percentile %.1f ms, 99th %.1f ms, slowest %.1f ms%n",
                millis[millis.length / 2],
                millis[millis.length * 9 / 10],
                millis[millis.length * 99 / 100],
                millis[millis.length - 1]);
        int[] slowBySecond = new int[seconds];
        for (Bot bot : bots) {
            int turn = 0;
            for (double each : bot.millis) {
                slowBySecond[turn++ / 2] += each > 50 ? 1 : 0;
            }
        }
        System.out.println("replies over 50 ms, in each second: " + Arrays.toString(slowBySecond));
    }

    /** What it says is numbered, and must come back in the reply to that very line. */
    private static final class Bot {
        private static final int QUESTIONS = 5;

        final List<String> lines = new ArrayList<>();
        final Queue<Double> millis = new ConcurrentLinkedQueue<>();
        final AtomicInteger misplaced = new AtomicInteger();
        final Thread reader = new Thread(this::read);
        private final Queue<Long> sentAt = new ConcurrentLinkedQueue<>();
        private final Socket socket;
        private final InputStream screen;

        Bot(int number, int port, List<String> commands, int count) throws IOException {
            Random random = new Random(number);
            for (int turn = 0; turn < count; turn++) {
                lines.add(commands.get(random.nextInt(commands.size())).replace("#", "#" + number + "." + turn + "#"));
            }
            socket = new Socket(InetAddress.getLoopbackAddress(), port);
            socket.setTcpNoDelay(true);
            screen = new BufferedInputStream(socket.getInputStream());
            String name = "Zo" + (char) ('a' + number / 26) + (char) ('a' + number % 26) + "x";
            write(String.join("\r\n", name, "long enough", "long enough", "thief", "A bot."));
            for (int prompt = 0; prompt <= QUESTIONS; prompt++) {
                nextReply();
            }
            reader.setDaemon(true);
            reader.start();
        }

        void send(int turn, long due) throws IOException {
            sentAt.add(due);
            write(lines.get(turn));
        }

        private void write(String line) throws IOException {
            socket.getOutputStream().write((line + "\r\n").getBytes(ISO_8859_1));
        }

        /** With any news that came before it. */
        private String nextReply() throws IOException {
            StringBuilder text = new StringBuilder();
            for (int next = screen.read(); next != GO_AHEAD; next = screen.read()) {
                if (next < 0) {
                    throw new EOFException(text.toString());
                }
                text.append((char) next);
            }
            return text.toString();
        }

        private void read() {
            try {
                for (String line : lines) {
                    String reply = nextReply();
                    millis.add((System.nanoTime() - sentAt.remove()) / 1e6);
                    boolean isRefused = reply.contains("you are dead") || reply.contains("to yourself");
                    if (line.contains("#") && !reply.contains(line.substring(line.indexOf('#'))) && !isRefused) {
                        misplaced.incrementAndGet();
                    }
                }
            } catch (IOException cutOff) {
                System.err.println("a bot was cut off: " + cutOff.getMessage());
            }
        }
    }
}
