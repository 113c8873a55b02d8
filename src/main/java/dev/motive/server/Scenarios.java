package dev.motive.server;

import dev.motive.api.Motive;
import dev.motive.format.WorldFiles;
import dev.motive.history.RecordingFile;
import dev.motive.input.BadInput;
import dev.motive.input.SavedFile;
import dev.motive.input.Shipped;
import dev.motive.input.Spelling;
import dev.motive.world.Blueprint;
import dev.motive.world.Predicates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The worlds that can be opened. Each that has been keeps its run and its edits while another is shown. */
final class Scenarios {
    record Entry(String name, String group) {}

    record Scenario(
            String name,
            String kind,
            String opening,
            String folder,
            String opened,
            boolean attached,
            boolean hosted,
            List<Entry> others) {}

    private static final List<String> GROUPS = List.of("Boards", "Rooms", "Puzzles", "Cookbook");

    private static final List<Entry> MENU = WorldFiles.shipped().entrySet().stream()
            .map(world -> new Entry(world.getKey(), groupOf(world.getKey(), world.getValue())))
            .sorted(Comparator.comparingInt(entry -> GROUPS.indexOf(entry.group)))
            .toList();

    private final Launch launch;
    private final Map<String, Path> shipped = WorldFiles.shipped();
    private final Map<String, Session> sessions = new LinkedHashMap<>();
    private Session current;

    Scenarios(Launch launch, Session first) {
        this.launch = launch;
        current = first;
        sessions.put(launch.name(), current);
    }

    /** From its facts, since compiling its rules to ask them would take seconds. */
    private static String groupOf(String name, Path file) {
        if (file.startsWith(Shipped.path("rules"))) {
            return "Cookbook";
        }
        Blueprint world = Motive.world(name).blueprint();
        boolean hasRooms = world.factsOf(Predicates.TYPE).stream()
                .anyMatch(fact -> fact.object().equals("room"));
        return hasRooms ? "Rooms" : world.rows().isEmpty() ? "Puzzles" : "Boards";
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
        List<Entry> entries = new ArrayList<>();
        sessions.keySet().stream()
                .filter(name -> !shipped.containsKey(name))
                .forEach(name -> entries.add(new Entry(name, "Yours")));
        entries.addAll(MENU);
        return new Scenario(
                session.name(),
                session.view().kind(),
                session.view().opening(session.shown()),
                launch.folder().toAbsolutePath().normalize().toString(),
                session.id(),
                session instanceof GameSession,
                session.shown().stage().isHosted(),
                entries);
    }

    /** "market-row", or "river-crossing" for river. */
    Optional<String> meantBy(String words) {
        return Stream.concat(sessions.keySet().stream(), shipped.keySet().stream())
                .filter(name -> words.equals(name) || words.startsWith(name + "-"))
                .max(Comparator.comparingInt(String::length));
    }

    void open(String name, boolean trust) {
        Session next = sessions.get(name);
        if (!current.equals(next)) {
            current.requireCanLeave();
        }
        if (next == null) {
            Motive loader = loaderOf(name, trust);
            next = new Session(
                    new Launch(name, loader, loader.history(0, launch.threads()), launch.folder(), launch.threads()));
            sessions.put(name, next);
        }
        current = next;
        current.touch();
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
