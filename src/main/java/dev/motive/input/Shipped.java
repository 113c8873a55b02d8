package dev.motive.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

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

    /** The files under a folder whose names end so, in order of path. Hidden files, such as editors' locks, are left out. */
    public static List<Path> filesUnder(Path folder, String ending) {
        try (Stream<Path> all = Files.walk(folder.resolve("."))) {
            return all.filter(Files::isRegularFile)
                    .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(ending))
                    .filter(file -> !file.getFileName().toString().startsWith("."))
                    .map(Path::normalize)
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException failure) {
            throw new BadInput(new Origin(nameOf(folder), 0), "the folder cannot be read: " + failure.getMessage(), "");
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
