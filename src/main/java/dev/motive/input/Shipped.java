package dev.motive.input;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The rules and corpus that come with Motive: a checkout's own, when {@code motive.home} names one, or the jar's. */
public final class Shipped {
    private static final Path ROOT = findRoot();

    private Shipped() {}

    public static Path path(String relative) {
        return ROOT.resolve(relative);
    }

    /** A shipped file is named from the project's root, and any other as the user gave it. */
    public static String nameOf(Path path) {
        boolean shipped = path.startsWith(path("rules")) || path.startsWith(path("corpus"));
        return shipped ? ROOT.relativize(path).toString().replace('\\', '/') : path.toString();
    }

    /** The reverse of {@link #nameOf}. A file in the working folder comes before a shipped one. */
    public static Path pathOf(String name) {
        boolean shipped = (name.startsWith("rules/") || name.startsWith("corpus/"))
                && Files.notExists(Path.of(name))
                && Files.exists(path(name));
        return shipped ? path(name) : Path.of(name);
    }

    /**
     * The files under a folder whose names end so, in order of path. What is hidden is left out, since editors keep their
     * locks and old versions there.
     */
    public static List<Path> filesUnder(Path folder, String ending) {
        List<Path> found = new ArrayList<>();
        try {
            gather(folder, ending, found);
            return found.stream().map(Path::normalize).sorted().toList();
        } catch (IOException | DirectoryIteratorException failure) {
            throw new BadInput(new Origin(nameOf(folder), 0), "the folder cannot be read: " + failure.getMessage(), "");
        }
    }

    private static void gather(Path folder, String ending, List<Path> found) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "[!.]*")) {
            for (Path entry : entries) {
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    gather(entry, ending, found);
                } else if (entry.toString().toLowerCase(Locale.ROOT).endsWith(ending) && Files.isRegularFile(entry)) {
                    found.add(entry);
                }
            }
        }
    }

    private static Path findRoot() {
        String home = System.getProperty("motive.home");
        if (home != null) {
            return Path.of(home).toAbsolutePath().normalize();
        }
        URL ours = Shipped.class.getProtectionDomain().getCodeSource().getLocation();
        try {
            Path code = Path.of(ours.toURI());
            return Files.isDirectory(code)
                    ? code.resolve("shipped")
                    : FileSystems.newFileSystem(code).getPath("/shipped");
        } catch (IOException | URISyntaxException failure) {
            throw new IllegalStateException("the shipped rules cannot be read from " + ours, failure);
        }
    }
}
