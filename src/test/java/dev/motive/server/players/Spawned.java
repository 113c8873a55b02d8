package dev.motive.server.players;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.cli.Main;
import dev.motive.input.Shipped;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** "motive serve --players" in a process of its own, on free ports. Closing it kills it outright. */
public record Spawned(Process process, GameServer.Links links) implements AutoCloseable {
    public static Spawned in(Path folder, String world, String... javaOptions) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dmotive.home=" + Shipped.path("rules").getParent(),
                "-cp",
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toAbsolutePath().toString())
                        .collect(Collectors.joining(File.pathSeparator))));
        command.addAll(List.of(javaOptions));
        command.addAll(List.of(Main.class.getName(), "serve", world, "--port", "0", "--telnet", "0", "--json"));
        Path errors = folder.resolve("errors.txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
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
