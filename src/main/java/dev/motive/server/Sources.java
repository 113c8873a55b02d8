package dev.motive.server;

import dev.motive.api.FileWatch;
import dev.motive.api.Setting;
import dev.motive.format.WorldFiles;
import dev.motive.history.Edition;
import dev.motive.history.Editions;
import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problem;
import dev.motive.input.Problems;
import dev.motive.input.SavedFile;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The files behind a run: what is in force, what is on disk, and the rule that neither overwrites the other unasked.
 */
final class Sources {
    static final int LONGEST_EDITABLE = 1_000_000;

    /** Where a new rule goes, when there is no file of the user's own to hold it. */
    private static final String OWN_RULES = "my-rules.drl";

    private static final String OWN_RULES_OPENING = """
            // Your own rules lie over the shipped ones: a rule with the same name replaces one of them.
            // This one slots into the ladder between evade (600) and escape (700). Uncomment it, and press Apply.

            // rule "freeze when a threat is close" @rung(freeze) @rank(650) when
            //     $me : Mind( distanceTo("threat") <= 2 )
            // then
            //     $me.stay().goal("keeping very still").mood("scared");
            // end
            """;

    /**
     * A file as an editor needs it.
     *
     * @param text null if it is too long to edit
     * @param saved what is on disk, if that is something else
     * @param changedOutside it changed on disk, and that is not in force
     */
    record File(
            String name,
            String language,
            boolean shipped,
            @Nullable String text,
            @Nullable String saved,
            boolean changedOutside,
            List<Problem> problems) {}

    private final Launch launch;
    private final OwnCopies copies;
    private final FileWatch watch;

    /** Each file's text on disk, when it was last read or written here. */
    private final Map<String, String> saved = new HashMap<>();

    /** Why a change on disk is not in force. Empty, if it would have overwritten an edit made here. */
    private final Map<String, List<Problem>> heldBack = new HashMap<>();

    /** Why a file on disk cannot be read, as when it has been saved in another encoding. */
    private final Map<String, List<Problem>> unreadable = new HashMap<>();

    private final Map<String, Path> paths = new HashMap<>();

    Sources(Launch launch, Setting setting) {
        this.launch = launch;
        copies = new OwnCopies(launch);
        learnOf(setting.edition());
        watch = new FileWatch(() -> {
            launch.loader().paths().forEach(paths::putIfAbsent);
            return paths.values();
        });
    }

    private void learnOf(Edition edition) {
        for (TextFile file : edition.files()) {
            if (!saved.containsKey(file.name())) {
                Optional<Path> path = find(file.name());
                path.ifPresent(found -> paths.put(file.name(), found));
                boolean isNew = path.isEmpty() && file.name().equals(OWN_RULES);
                saved.put(
                        file.name(),
                        isNew ? OWN_RULES_OPENING : path.flatMap(Sources::read).orElse(file.text()));
            }
        }
    }

    /** A recording may name any file, so a name counts only if it was launched with, is shipped, or is the project's. */
    private Optional<Path> find(String name) {
        Path launched = launch.loader().paths().get(name);
        if (launched != null) {
            return Optional.of(launched);
        }
        Path shipped = Shipped.path(name).normalize();
        return isShipped(shipped) && Files.isRegularFile(shipped)
                ? Optional.of(shipped)
                : Optional.of(Path.of(name))
                        .filter(path -> path.toString().endsWith(".world") && copies.isInFolder(path));
    }

    private static boolean isShipped(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        return whole.startsWith(Shipped.path("rules")) || whole.startsWith(Shipped.path("corpus"));
    }

    private static Optional<String> read(Path path) {
        try {
            return Optional.of(TextFile.read(path).text());
        } catch (BadInput unreadable) {
            return Optional.empty();
        }
    }

    List<File> files(Setting setting) {
        Edition edition = setting.edition();
        learnOf(edition);
        List<TextFile> texts = new ArrayList<>(edition.files());
        heldBack.keySet().stream()
                .filter(name -> inForce(edition, name).isEmpty())
                .forEach(name -> texts.add(new TextFile(name, "")));
        if (edition.ruleFiles().stream().allMatch(file -> isShipped(file.name()))) {
            texts.add(new TextFile(OWN_RULES, OWN_RULES_OPENING));
        }
        return texts.stream().map(text -> describe(text, setting)).toList();
    }

    private boolean isShipped(String name) {
        Path path = paths.get(name);
        return path != null && isShipped(path);
    }

    private File describe(TextFile file, Setting setting) {
        String name = file.name();
        String onDisk = saved.getOrDefault(name, file.text());
        boolean editable = Math.max(file.text().length(), onDisk.length()) <= LONGEST_EDITABLE;
        boolean differs = !onDisk.equals(file.text());
        List<Problem> problems = new ArrayList<>(differs ? heldBack.getOrDefault(name, List.of()) : List.of());
        problems.addAll(unreadable.getOrDefault(name, List.of()));
        setting.warnings().stream()
                .filter(warning -> warning.origin().file().equals(name))
                .forEach(problems::add);
        return new File(
                name,
                Editions.isRuleFile(file, setting.edition()) ? "drl" : "world",
                isShipped(name),
                editable ? file.text() : null,
                editable && differs ? onDisk : null,
                differs && heldBack.containsKey(name),
                problems);
    }

    private static Optional<String> inForce(Edition edition, String name) {
        return edition.files().stream()
                .filter(file -> file.name().equals(name))
                .map(TextFile::text)
                .findFirst();
    }

    /** The text in force of a file that the editors list. */
    String textOf(Setting setting, String name) {
        return files(setting).stream()
                .filter(file -> file.name().equals(name))
                .map(File::text)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new BadInput(name + " is not a file that can be edited here", ""));
    }

    /** Throws {@link BadInput} unless a page may put this text in place of the file's. */
    void requireEditable(Setting setting, TextFile text) {
        textOf(setting, text.name());
        if (text.text().length() > LONGEST_EDITABLE) {
            throw new BadInput("the text has over " + LONGEST_EDITABLE + " characters", "Use an editor of your own.");
        }
        if (!Editions.isRuleFile(text, setting.edition())) {
            refuseOutsiders(text, new HashSet<>());
        }
    }

    private void refuseOutsiders(TextFile text, Set<Path> seen) {
        new WorldFiles(new Problems()).includedBy(text).forEach((path, origin) -> {
            if (paths.containsValue(path) || isShipped(path) || !seen.add(path)) {
                return;
            }
            if (!copies.isInFolder(path)) {
                throw new BadInput(
                        origin,
                        path + " is outside the project's folder",
                        "Move it inside, or start the viewer on a world that includes it.");
            }
            refuseOutsiders(TextFile.read(path), seen);
        });
    }

    TextFile savedText(String name, String otherwise) {
        return new TextFile(name, saved.getOrDefault(name, otherwise));
    }

    /** Returns what to tell the user. */
    String save(Setting setting, String name, boolean overChanges) {
        String text = textOf(setting, name);
        Path path = paths.get(name);
        if (path == null || isShipped(path)) {
            OwnCopies.Saved copy = copies.save(setting, name, path, overChanges);
            copy.wholes().forEach((copied, there) -> {
                paths.put(copied, there);
                saved.put(copied, inForce(setting.edition(), copied).orElseThrow());
            });
            saved.put(name, text);
            heldBack.remove(name);
            return copy.advice();
        }
        if (!overChanges && wouldLoseChanges(name, path, text)) {
            throw new BadInput(new Origin(name, 0), "the file has changed on disk", "Choose which version to keep.");
        }
        SavedFile.write(OwnCopies.followed(path), text, true);
        saved.put(name, text);
        heldBack.remove(name);
        return "Saved " + path.normalize() + ".";
    }

    private boolean wouldLoseChanges(String name, Path path, String text) {
        if (Files.notExists(path)) {
            return false;
        }
        return read(path)
                .filter(onDisk ->
                        onDisk.equals(text) || (onDisk.equals(saved.get(name)) && !heldBack.containsKey(name)))
                .isEmpty();
    }

    /**
     * If anything has changed on disk, the texts that should now be {@link #tried}. One that would undo an edit made here
     * is held back.
     */
    Optional<List<TextFile>> noticeChanges(Setting setting) {
        List<Path> changed = watch.poll();
        if (changed.isEmpty()) {
            return Optional.empty();
        }
        List<TextFile> wanted = new ArrayList<>();
        new TreeMap<>(paths).forEach((name, path) -> {
            // One that was broken may be mended by a change to another.
            boolean wasBroken = !heldBack.getOrDefault(name, List.of()).isEmpty();
            String onDisk = changed.contains(path) || wasBroken ? reread(name, path) : null;
            if (onDisk == null || (!wasBroken && onDisk.equals(saved.get(name)))) {
                return;
            }
            String current = inForce(setting.edition(), name).orElse(null);
            if (current == null || wasBroken || current.equals(saved.get(name))) {
                wanted.add(new TextFile(name, onDisk));
            } else {
                saved.put(name, onDisk);
                heldBack.compute(name, (same, why) -> current.equals(onDisk) ? null : List.of());
            }
        });
        return Optional.of(wanted);
    }

    /** Null, if it cannot be read. One that has been deleted runs on, and saving brings it back. */
    private @Nullable String reread(String name, Path path) {
        unreadable.remove(name);
        try {
            return Files.exists(path) ? TextFile.read(path).text() : null;
        } catch (BadInput refused) {
            unreadable.put(name, refused.problems());
            return null;
        }
    }

    /** Texts from the disk are now in force, unless there were problems. */
    void tried(List<TextFile> texts, List<Problem> problems) {
        for (TextFile text : texts) {
            saved.put(text.name(), text.text());
            heldBack.compute(text.name(), (same, why) -> problems.isEmpty() ? null : problems);
        }
    }

    /** An edit made here now stands between the disk and the run, or has brought the two together. */
    void applied(TextFile text) {
        heldBack.computeIfPresent(text.name(), (name, why) -> text.text().equals(saved.get(name)) ? null : List.of());
    }
}
