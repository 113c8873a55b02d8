package dev.motive.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.motive.api.Motive;
import dev.motive.format.WorldFiles;
import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.rules.CompiledRules;
import dev.motive.rules.Packs;
import dev.motive.rules.RuleCompiler;
import dev.motive.rules.RuleSources;
import dev.motive.rules.StoredParses;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Runs the usual commands once, for Java to list the classes that they load. Then, while another core archives those, it
 * compiles the other shipped rules. Its argument is a folder to write in.
 */
final class Rehearsal {
    /** Printed once the classes have been loaded. */
    static final String OVER = "rehearsed";

    private static final int PATIENCE_MILLIS = 20_000;
    private static final PrintWriter UNREAD = new PrintWriter(Writer.nullWriter());
    private static final String UPGRADE = """
            Upgrade: websocket\r
            Connection: Upgrade\r
            Sec-WebSocket-Version: 13\r
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
            """;

    private Rehearsal() {}

    public static void main(String[] args) {
        try {
            rehearse(Path.of(args[0], "rehearsal.motive").toString());
            System.out.println(OVER);
            compileTheRest();
        } finally {
            // The servers would keep it alive, and the launcher waiting.
            System.exit(Main.DONE);
        }
    }

    private static void rehearse(String recording) {
        run("--help");
        StoredParses.keepShipped();
        RuleCompiler.warmUp();
        run("run", "town-square", "--ticks", "30", "--save", recording, "--force");
        run("run", recording, "--ticks", "1", "--json");
        // The second reads from disk what the first has compiled.
        run("why", recording, "fox-1", "--tick", "30", "--not", "chase", "--json");
        run("why", "town-square", "fox-1", "--not", "chase");
        run("why", "town-square", "fox-1");
        run("test", Shipped.path("corpus/scenarios/belief.scenario").toString());
        // Fewest packs first: a world that uses any rule of a compiled unit must load them all.
        run("why", "hall", "cook", "--tick", "5");
        run("test", Shipped.path("corpus/scenarios/party.scenario").toString());
        run("solve", "hall");
        try {
            serve("town-square");
            serve("hall");
        } catch (IOException noNetwork) {
            // Then serve only starts more slowly.
        }
    }

    /** Each shipped rule, and the probe that a question about it needs. */
    private static void compileTheRest() {
        Set<Origin> done = new HashSet<>();
        Stream.concat(
                        WorldFiles.shipped().keySet().stream().map(Motive::world),
                        Packs.IN_NO_WORLD.stream().map(packs -> Motive.sentences("the world uses the rules " + packs)))
                .forEach(world -> {
                    List<List<TextFile>> layers = Packs.layersFor(world.blueprint(), new Problems());
                    CompiledRules rules = RuleCompiler.compile(new RuleSources(layers, List.of()));
                    rules.rules().stream()
                            .filter(rule -> done.add(rule.origin()))
                            .forEach(rules.probes()::of);
                });
    }

    private static void run(String... args) {
        Main.run(UNREAD, UNREAD, args);
    }

    private static void serve(String world) throws IOException {
        PipedReader printed = new PipedReader();
        PrintWriter out = new PrintWriter(new PipedWriter(printed));
        new Thread(() -> {
                    try (out) {
                        Main.run(out, UNREAD, "serve", world, "--port", "0");
                    }
                })
                .start();
        String opening = new BufferedReader(printed).readLine();
        if (opening != null) {
            URI address = URI.create(opening.substring(opening.indexOf("http")));
            fetch(address, "/", "", "</html>");
            fetch(address, "/ws", UPGRADE, "sections");
        }
    }

    /** Reads until a word comes. The JDK's client would add hundreds of classes that no command needs. */
    private static void fetch(URI server, String path, String headers, String awaited) throws IOException {
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.setSoTimeout(PATIENCE_MILLIS);
            String request = "GET %s?%s HTTP/1.1\r\nHost: %s\r\n%s\r\n"
                    .formatted(path, server.getQuery(), server.getAuthority(), headers);
            socket.getOutputStream().write(request.getBytes(ISO_8859_1));
            new Scanner(socket.getInputStream(), ISO_8859_1).findWithinHorizon(awaited, 0);
        }
    }
}
