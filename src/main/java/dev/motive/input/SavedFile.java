package dev.motive.input;

import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Pattern;

/** Writes a file whole or not at all, and never over another unasked. */
public final class SavedFile {
    /** Fills an empty draft, and sees it on to the disk. */
    public interface Filler {
        void fill(Path draft) throws IOException;
    }

    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_ .()-]{0,160}");

    private SavedFile() {}

    /** For a name that has come over the network, and so must not lead out of its folder. */
    public static Path within(Path folder, String name) {
        if (!PLAIN_NAME.matcher(name).matches()) {
            throw new BadInput(
                    name + " cannot be the name of a file", "Use letters, digits and hyphens, and no folder.");
        }
        return folder.resolve(name);
    }

    public static void write(Path path, String text, boolean mayReplace) {
        write(path, mayReplace, draft -> Files.writeString(draft, text, WRITE, SYNC));
    }

    public static void write(Path path, boolean mayReplace, Filler filler) {
        Origin whole = new Origin(path.toString(), 0);
        Path draft = path.resolveSibling(
                "." + path.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            try {
                Files.write(draft, new byte[0]);
                filler.fill(draft);
                if (mayReplace) {
                    Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
                } else {
                    Files.move(draft, path);
                }
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (FileAlreadyExistsException exists) {
            throw new BadInput(whole, "the file exists", "Choose another name, or add --force to replace it.");
        } catch (NoSuchFileException missing) {
            throw new BadInput(whole, "its folder does not exist", "Make the folder first.");
        } catch (AccessDeniedException denied) {
            throw new BadInput(whole, "permission to write there is denied", "");
        } catch (IOException failure) {
            throw new BadInput(whole, "the file cannot be written: " + failure.getMessage(), "");
        }
    }
}
