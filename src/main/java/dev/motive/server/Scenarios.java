package dev.motive.server;

import dev.motive.api.Motive;
import dev.motive.format.WorldFiles;
import dev.motive.history.RecordingFile;
import dev.motive.input.BadInput;
import dev.motive.input.SavedFile;
import dev.motive.input.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The worlds that can be opened. Each that has been keeps its run and its edits while another is shown. */
final class Scenarios {
    /** {@code own} names the worlds and recordings that have been opened and are not shipped. */
    record Scenario(
            String name,
            String kind,
            String opening,
            String folder,
            String opened,
            boolean attached,
            boolean hosted,
            List<String> own) {}

    private final Launch launch;
    private final Errands errands;
    private final Map<String, Path> shipped = WorldFiles.shipped();
    private final Map<String, Session> sessions = new LinkedHashMap<>();
    private Session current;

    Scenarios(Launch launch, Session first, Errands errands) {
        this.launch = launch;
        this.errands = errands;
        current = first;
        sessions.put(launch.name(), current);
    }

    Session current() {
        Session latest = current.upToDate();
        if (!latest.equals(current)) {
            current = latest;
            sessions.put(latest.name(), latest);
        }
        return current;
    }

    Scenario describe(Session session) {
        return new Scenario(
                session.name(),
                session.view().kind(),
                session.view().opening(session.shown()),
                launch.folder().toAbsolutePath().normalize().toString(),
                session.id(),
                session instanceof GameSession,
                session.shown().stage().isHosted(),
                sessions.keySet().stream()
                        .filter(name -> !shipped.containsKey(name))
                        .toList());
    }

    /** "market-row", or "river-crossing" for river. */
    Optional<String> meantBy(String words) {
        return Stream.concat(sessions.keySet().stream(), shipped.keySet().stream())
                .filter(name -> words.equals(name) || words.startsWith(name + "-"))
                .max(Comparator.comparingInt(String::length));
    }

    /** It ends with "", as an accepted line of chat does. */
    CompletableFuture<String> open(String name, boolean trust) {
        Session known = sessions.get(name);
        if (!current.equals(known)) {
            current.requireCanLeave();
        }
        return (known == null ? load(name, trust) : CompletableFuture.completedFuture(known)).thenApply(next -> {
            sessions.put(name, next);
            current = next;
            current.touch();
            return "";
        });
    }

    private CompletableFuture<Session> load(String name, boolean trust) {
        Motive loader = loaderOf(name, trust);
        return errands.aside(() -> new Session(
                new Launch(name, loader, loader.history(0, launch.threads()), launch.folder(), launch.threads())));
    }

    /** A page can name only a shipped world, or a recording in the project's folder. */
    private Motive loaderOf(String name, boolean trust) {
        if (shipped.containsKey(name)) {
            return Motive.world(name);
        }
        if (recordings().contains(name)) {
            Motive loader = Motive.world(launch.folder().resolve(name).toString());
            return trust ? loader.trust() : loader;
        }
        throw new BadInput(
                "there is no scenario called " + name,
                Spelling.suggest(name, shipped.keySet(), "The menu lists them."));
    }

    List<String> recordings() {
        try (Stream<Path> files = Files.list(launch.folder())) {
            return files.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .map(file -> file.getFileName().toString())
                    .filter(RecordingFile::isNameOfOne)
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new BadInput("the folder cannot be read: " + failure.getMessage(), "");
        }
    }

    /** A name that ends in .scenario gets the shown tick as a test, and not the whole run. */
    String record(String name, boolean mayReplace) {
        Path file = SavedFile.within(launch.folder(), name);
        if (name.endsWith(".scenario")) {
            current.writeScenario(file, name.substring(0, name.lastIndexOf('.')));
            return "Saved " + name + ". Run it with \"motive test\".";
        }
        current.record(file, mayReplace);
        // What was opened under that name is no longer what the file holds.
        sessions.computeIfPresent(name, (same, open) -> open.equals(current) ? open : null);
        return "Saved " + name + ".";
    }
}
