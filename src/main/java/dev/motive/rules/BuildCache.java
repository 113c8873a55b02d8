package dev.motive.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.motive.input.BadInput;
import dev.motive.input.SavedFile;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Unit} that something has been compiled in, by its fingerprint. Those used lately are in memory. If a
 * property names a folder they are there too, with a small file for each fingerprint that names its unit's. The launchers
 * name another folder for each build of Motive.
 */
final class BuildCache {
    static final String FOLDER = "motive.cache";

    private static final int MOST_FILES = 10_000;
    /** Every edit makes another unit. This many hold all the rules of a world, and the probes for questions about them. */
    private static final Recent<Unit> RECENT = new Recent<>(400);

    /** What is compiled on one Java may not load on an older one. */
    private static final String ENDING = "." + Runtime.version().feature();

    private BuildCache() {}

    static @Nullable Unit find(String key) {
        Unit unit = RECENT.get(key);
        if (unit != null) {
            return unit;
        }
        unit = read(key);
        if (unit != null) {
            RECENT.put(unit.keys(), unit);
        }
        return unit;
    }

    static Unit keep(Unit unit) {
        RECENT.put(unit.keys(), unit);
        String folder = System.getProperty(FOLDER);
        try {
            if (folder != null) {
                write(unit, new File(folder));
                thin(new File(folder));
            }
        } catch (IOException | BadInput unwritable) {
            // It is compiled again next time.
        }
        return unit;
    }

    /** Gzip's checksum gives a damaged file away, and that is then compiled again. */
    static @Nullable Unit read(String key) {
        String folder = System.getProperty(FOLDER);
        if (folder == null) {
            return null;
        }
        try {
            byte[] packed = use(new File(folder, new String(use(new File(folder, key + ENDING)), UTF_8)));
            var stored = new DataInputStream(new ByteArrayInputStream(
                    new GZIPInputStream(new ByteArrayInputStream(packed), packed.length + 1).readAllBytes()));
            List<String> keys = List.of(new String(stored.readNBytes(stored.readInt()), UTF_8).split(" ", -1));
            return keys.contains(key) ? new Unit(keys, stored.readAllBytes()) : null;
        } catch (IOException missingOrDamaged) {
            return null;
        }
    }

    private static byte[] use(File file) throws IOException {
        try (InputStream bytes = new FileInputStream(file)) {
            file.setLastModified(System.currentTimeMillis());
            return bytes.readAllBytes();
        }
    }

    private static void write(Unit unit, File folder) throws IOException {
        String name = Unit.packageOf(unit.keys()) + ENDING + ".gz";
        SavedFile.write(new File(folder, name).toPath(), true, draft -> {
            try (var out = new DataOutputStream(new GZIPOutputStream(Files.newOutputStream(draft)))) {
                String keys = String.join(" ", unit.keys());
                out.writeInt(keys.length());
                out.write(keys.getBytes(UTF_8));
                out.write(unit.compiled());
            }
        });
        for (String key : unit.keys()) {
            Files.writeString(new File(folder, key + ENDING).toPath(), name);
        }
    }

    /** A full folder loses the half that has gone longest unused. */
    private static void thin(File folder) {
        String[] files = folder.list();
        if (files != null && files.length > MOST_FILES) {
            Arrays.stream(files)
                    .map(name -> new File(folder, name))
                    .map(file -> Map.entry(file, file.lastModified()))
                    .sorted(Map.Entry.comparingByValue())
                    .limit(files.length - MOST_FILES / 2)
                    .forEach(old -> old.getKey().delete());
        }
    }
}
