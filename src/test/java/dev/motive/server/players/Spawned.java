package dev.motive.server.players;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.cli.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** "motive serve --players" in a process of its own, on free ports. Closing it kills it outright. */
public record Spawned(Process process, GameServer.Links links) implements AutoCloseable {
    public static Spawned in(Path folder, String world, String... javaOptions) throws IOException {
        Path errors = folder.resolve("errors.txt");
        Process process = Command.apart(
                        folder, List.of(javaOptions), "serve", world, "--port", "0", "--telnet", "0", "--json")
                .redirectError(errors.toFile())
                .start();
        String links = process.inputReader().readLine();
        if (links == null) {
            throw new IOException(Files.readString(errors));
        }
        return new Spawned(process, new JsonMapper().readValue(links, GameServer.Links.class));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
