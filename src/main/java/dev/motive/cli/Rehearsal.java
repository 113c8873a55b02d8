package dev.motive.cli;

import dev.motive.input.Shipped;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;

/**
 * Runs the usual commands once, for a launcher to list the classes that they load and keep the rules that they compile.
 * Its argument is a folder to write in.
 */
final class Rehearsal {
    private static final PrintWriter UNREAD = new PrintWriter(Writer.nullWriter());

    private Rehearsal() {}

    public static void main(String[] args) {
        String recording = Path.of(args[0], "rehearsal.motive").toString();
        run("--help");
        run("run", "town-square", "--ticks", "30", "--save", recording, "--force");
        run("run", recording, "--ticks", "1", "--json");
        run("why", recording, "fox-1", "--tick", "30", "--json");
        run("why", "town-square", "fox-1", "--not", "chase");
        run("test", Shipped.path("corpus/scenarios/belief.scenario").toString());
        run("solve", "hall");
        try {
            serve();
        } catch (IOException noNetwork) {
            // Then serve only starts more slowly.
        }
        System.exit(Main.DONE);
    }

    private static void run(String... args) {
        Main.run(UNREAD, UNREAD, args);
    }

    private static void serve() throws IOException {
        PipedReader printed = new PipedReader();
        PrintWriter out = new PrintWriter(new PipedWriter(printed));
        new Thread(() -> {
                    try (out) {
                        Main.run(out, UNREAD, "serve", "--port", "0");
                    }
                })
                .start();
        String opening = new BufferedReader(printed).readLine();
        if (opening != null) {
            URI address = URI.create(opening.substring(opening.indexOf("http")));
            try (InputStream page =
                    address.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
                page.readAllBytes();
            }
        }
    }
}
