package dev.motive.cli;

import dev.motive.server.Viewer;
import java.util.Map;
import picocli.CommandLine.Option;

/** What the commands that run a server share. */
final class Serving {
    private static final int USUAL_PORT = 7770;
    private static final int HIGHEST_PORT = 65_535;

    @Option(names = "--port", paramLabel = "P", description = "0 picks a free one. Default: " + USUAL_PORT + ".")
    private int port = USUAL_PORT;

    int port() {
        return port("--port", port);
    }

    static int port(String option, int port) {
        return WorldOptions.within(option, port, 0, HIGHEST_PORT);
    }

    /** Prints its address, and keeps it going until the program is stopped. */
    static void keep(Viewer started, String lead, Console console) {
        try (Viewer viewer = started) {
            if (console.json) {
                console.json(Map.of("address", viewer.address()));
            } else {
                console.line(lead + " " + viewer.address());
                console.line("Whoever has that address can run code as you. Ctrl-C stops the server.");
            }
            console.out().flush();
            Thread.currentThread().join();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
