package dev.motive.server;

import dev.motive.api.Setting;
import dev.motive.format.WorldSources;
import dev.motive.history.Edition;
import dev.motive.history.Editions;
import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.SavedFile;
import dev.motive.input.TextFile;
import dev.motive.rules.Amendment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Saves edits of files that are not the user's own, in a folder that is. Shipped files are never written to. */
final class OwnCopies {
    private static final String SHIPPED_WORLDS = "corpus/worlds/";

    /** The files that were copied whole now live in their new places, by their old names. */
    record Saved(String advice, Map<String, Path> wholes) {}

    private final Launch launch;
    private final String folderName;
    private final Map<Path, String> written = new HashMap<>();

    OwnCopies(Launch launch) {
        this.launch = launch;
        folderName = "my-" + baseOf(launch.name()).replaceFirst("\\.\\w+$", "");
    }

    private static String baseOf(String name) {
        return name.replaceFirst("(?s).*[/\\\\]", "");
    }

    /** Where a file really is, through any links. */
    static Path followed(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }

    boolean isInFolder(Path path) {
        return Files.isRegularFile(path) && followed(path).startsWith(followed(launch.folder()));
    }

    /** {@code shipped} is where the original lies, if anywhere. */
    Saved save(Setting setting, String name, @Nullable Path shipped, boolean overOthers) {
        Edition edition = setting.edition();
        TextFile file = edition.files().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInput("there is nothing in " + name + " to save yet", ""));
        if (!Editions.isRuleFile(file, edition)) {
            return saveWorld(edition.worldFiles(), overOthers);
        }
        String copy = "rules/" + baseOf(name);
        write(
                Map.of(
                        copy,
                        shipped == null
                                ? file.text()
                                : Amendment.between(TextFile.read(shipped), file, setting.rules())),
                overOthers);
        return new Saved(
                "Saved as " + folderName + "/" + copy + ". To start with it, add --rules " + folderName + "/rules",
                shipped == null ? Map.of(name, pathOf(copy)) : Map.of());
    }

    /** A world's files include one another by where they lie, so they are copied together. */
    private Saved saveWorld(WorldSources world, boolean overOthers) {
        String root = world.roots().get(0);
        String home = root.substring(0, root.length() - baseOf(root).length());
        Map<String, String> texts = new LinkedHashMap<>();
        Map<String, Path> wholes = new HashMap<>();
        for (TextFile part : world.files()) {
            String name = part.name();
            String copy = name.startsWith(SHIPPED_WORLDS)
                    ? name.substring(SHIPPED_WORLDS.length())
                    : name.startsWith(home) ? name.substring(home.length()) : baseOf(name);
            texts.put(copy, part.text());
            wholes.put(name, pathOf(copy));
        }
        write(texts, overOthers);
        return new Saved(
                "Saved the world in " + folderName + ". To start with it, serve " + folderName + "/" + baseOf(root),
                wholes);
    }

    private Path pathOf(String copy) {
        return launch.folder().resolve(folderName).resolve(copy).normalize();
    }

    private void write(Map<String, String> texts, boolean overOthers) {
        Path folder = pathOf("");
        texts.forEach((name, text) -> {
            Path path = pathOf(name);
            Origin whole = new Origin(folderName + "/" + name, 0);
            if (!path.startsWith(folder)) {
                throw new BadInput(whole, "the copy would lie outside " + folderName, "Copy the text by hand.");
            }
            String there = Files.exists(path) ? TextFile.read(path).text() : text;
            if (!overOthers && !there.equals(text) && !there.equals(written.get(path))) {
                throw new BadInput(whole, "the file exists, and holds something else", "Choose which version to keep.");
            }
        });
        texts.forEach((name, text) -> {
            Path path = pathOf(name);
            try {
                Files.createDirectories(path.getParent());
            } catch (IOException failure) {
                throw new BadInput(
                        "the folder " + path.getParent() + " cannot be made",
                        "Start the viewer in a folder that you can write to.");
            }
            SavedFile.write(path, text, true);
            written.put(path, text);
        });
    }
}
