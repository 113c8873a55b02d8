package dev.motive.server;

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

/** Saves edits of files that are not the user's own, in a folder that is. Shipped files are never written to. */
final class OwnCopies {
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

    /** Returns what to tell the user. */
    String save(Edition edition, String name, Map<String, Path> onDisk, boolean overOthers) {
        TextFile file = edition.files().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInput("there is nothing in " + name + " to save yet", ""));
        if (Editions.isRuleFile(file, edition)) {
            Path shipped = onDisk.get(name);
            String copy = "rules/" + baseOf(name);
            write(
                    Map.of(copy, shipped == null ? file.text() : Amendment.between(TextFile.read(shipped), file)),
                    overOthers);
            return "Saved as " + folderName + "/" + copy + ". To start with it, add: --rules " + folderName + "/rules";
        }
        // A world's files include one another by where they lie, so they are copied together.
        String root = edition.worldFiles().roots().get(0);
        String home = root.substring(0, root.length() - baseOf(root).length());
        Map<String, String> copies = new LinkedHashMap<>();
        for (TextFile part : edition.worldFiles().files()) {
            boolean beside = part.name().startsWith(home);
            copies.put(
                    beside ? part.name().substring(home.length()) : part.name().replace("corpus/worlds/", ""),
                    part.text());
        }
        write(copies, overOthers);
        return "Saved the world in " + folderName + ". To start with it: motive serve " + folderName + "/"
                + baseOf(root);
    }

    private void write(Map<String, String> texts, boolean overOthers) {
        Path folder = launch.folder().toAbsolutePath().resolve(folderName).normalize();
        texts.forEach((name, text) -> {
            Path path = folder.resolve(name).normalize();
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
            Path path = folder.resolve(name).normalize();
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
