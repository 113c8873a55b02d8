package dev.motive.cli;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.SavedFile;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Make a small project of your own: a world, its rules and their scenarios.")
final class NewCommand implements Runnable {
    private static final String STARTER = "corpus/starter";

    private record Made(List<String> files) {}

    @Parameters(index = "0", paramLabel = "DIR", description = "The folder to make, or to add to. No file is replaced.")
    private Path folder = Path.of("");

    @Mixin
    private final Console console = new Console();

    @Override
    public void run() {
        Map<Path, String> files = new LinkedHashMap<>();
        for (Path original : Shipped.filesUnder(Shipped.path(STARTER), "")) {
            Path copy = folder.resolve(original.getFileName().toString());
            if (Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
                throw new BadInput(new Origin(copy.toString(), 0), "the file exists", "Choose another folder.");
            }
            files.put(copy, TextFile.read(original).text());
        }
        write(files);
        if (console.json) {
            console.json(new Made(files.keySet().stream().map(Path::toString).toList()));
            return;
        }
        files.keySet().forEach(path -> console.line("made " + path));
        console.line("\nIn " + folder + ", try:\n");
        // The README is where these are kept, and tested.
        files.getOrDefault(folder.resolve("README.md"), "")
                .lines()
                .filter(line -> line.startsWith("motive "))
                .forEach(line -> console.line("  " + line));
    }

    /** All or nothing, so that the same command works once the disk has room. */
    private void write(Map<Path, String> files) {
        Deque<Path> made = new ArrayDeque<>();
        for (Path missing = folder;
                missing != null && Files.notExists(missing, LinkOption.NOFOLLOW_LINKS);
                missing = missing.getParent()) {
            made.addLast(missing);
        }
        try {
            makeFolder();
            files.forEach((path, text) -> {
                SavedFile.write(path, text, false);
                made.addFirst(path);
            });
        } catch (BadInput unwritten) {
            made.forEach(path -> path.toFile().delete());
            throw unwritten;
        }
    }

    private void makeFolder() {
        Origin origin = new Origin(folder.toString(), 0);
        try {
            Files.createDirectories(folder);
        } catch (FileAlreadyExistsException exists) {
            throw new BadInput(origin, "there is a file of that name", "Choose another folder.");
        } catch (AccessDeniedException denied) {
            throw new BadInput(origin, "permission to write there is denied", "");
        } catch (IOException failure) {
            throw new BadInput(origin, "the folder cannot be made: " + failure.getMessage(), "");
        }
    }
}
