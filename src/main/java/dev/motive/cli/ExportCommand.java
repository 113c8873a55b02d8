package dev.motive.cli;

import dev.motive.format.WorldFiles;
import dev.motive.format.WorldWriter;
import dev.motive.input.SavedFile;
import dev.motive.world.Blueprint;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Write a world as sentences or, with --json or an --out that ends in .jsonl, as rows.")
final class ExportCommand implements Runnable {
    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final Console console = new Console();

    @Option(names = "--out", paramLabel = "FILE", description = "Where to write. Default: standard output.")
    private @Nullable Path out;

    @Option(names = "--force", description = "Replace the file if it exists.")
    private boolean force;

    @Override
    public void run() {
        Blueprint world = options.motive().blueprint();
        boolean rows = out == null ? console.json : WorldFiles.isJsonLines(out.toString());
        String text = rows ? WorldWriter.jsonLines(world) : WorldWriter.sentences(world);
        if (out == null) {
            console.out().print(text);
        } else {
            SavedFile.write(out, text, force);
        }
    }
}
