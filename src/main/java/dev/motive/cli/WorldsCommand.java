package dev.motive.cli;

import dev.motive.api.Motive;
import dev.motive.format.WorldFiles;
import dev.motive.input.Shipped;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "worlds", description = "List the shipped worlds.")
final class WorldsCommand implements Runnable {
    private record Row(String name, String file, String opening) {}

    @Mixin
    private final Console console = new Console();

    @Override
    public void run() {
        WorldFiles.shipped().forEach((name, file) -> {
            Row row = new Row(
                    name, Shipped.nameOf(file), Motive.world(name).blueprint().opening());
            if (console.json) {
                console.json(row);
            } else {
                console.line(String.format(Locale.ROOT, "%-18s %s", name, row.opening()));
            }
        });
    }
}
