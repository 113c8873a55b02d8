package dev.motive.api;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Notices saved files when it is asked, so that the caller chooses the thread and the moment. It looks at each file's
 * time and size, which works alike on every system and for editors that save by renaming.
 */
@Internal
public final class FileWatch {
    /** How often it looks. A change must stand for this long, since an editor may empty a file before filling it. */
    public static final Duration INTERVAL = Duration.ofMillis(30);

    private final Supplier<? extends Collection<Path>> files;
    private Map<Path, String> reported;
    private Map<Path, String> lastSeen;
    private long lookedAt = System.nanoTime();

    /** The files are asked for at each look, so they may come and go: see {@link Motive#paths}. */
    public FileWatch(Supplier<? extends Collection<Path>> files) {
        this.files = files;
        reported = look();
        lastSeen = reported;
    }

    /** Those changed, made or deleted since it last returned any. It is cheap enough to call at every tick. */
    public List<Path> poll() {
        if (System.nanoTime() - lookedAt < INTERVAL.toNanos()) {
            return List.of();
        }
        Map<Path, String> seen = look();
        boolean settled = seen.equals(lastSeen);
        lastSeen = seen;
        lookedAt = System.nanoTime();
        if (!settled) {
            return List.of();
        }
        Map<Path, String> earlier = reported;
        reported = seen;
        return Stream.concat(earlier.keySet().stream(), seen.keySet().stream())
                .distinct()
                .filter(path -> !earlier.getOrDefault(path, "").equals(seen.get(path)))
                .sorted()
                .toList();
    }

    private Map<Path, String> look() {
        Map<Path, String> stamps = new HashMap<>();
        files.get().forEach(path -> stamps.put(path, stampOf(path)));
        return stamps;
    }

    private static String stampOf(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.lastModifiedTime() + " " + file.size() + " " + file.fileKey();
        } catch (IOException unreadable) {
            return "missing";
        }
    }
}
