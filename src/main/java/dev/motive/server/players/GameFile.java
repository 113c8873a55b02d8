package dev.motive.server.players;

import dev.motive.api.History;
import dev.motive.history.RecordingFile;
import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;

/** The recording that a shared game is kept in. It follows the game through a rewind. */
final class GameFile implements AutoCloseable {
    private final Path path;
    private volatile History history;

    /** If the file exists, the history must have been opened from it. */
    GameFile(Path path, History history) {
        this.path = path;
        this.history = history;
        if (Files.exists(path)) {
            history.resumeRecording();
        } else {
            history.record(path, false);
        }
    }

    /** A file of the same name, with another ending. */
    static Path beside(Path game, String ending) {
        String name = String.valueOf(game.getFileName());
        return game.resolveSibling(name.substring(0, name.length() - RecordingFile.ENDING.length()) + ending);
    }

    /** If it is another history, what players did in the last is kept in a file of its own, which this returns. */
    Optional<Path> follow(History next) {
        if (next.equals(history)) {
            return Optional.empty();
        }
        synchronized (this) {
            history.close();
            Path kept = IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> beside(path, "-before-rewind-" + number + RecordingFile.ENDING))
                    .filter(Files::notExists)
                    .findFirst()
                    .orElseThrow();
            history.save(kept, false);
            history = next;
            next.record(path, true);
            return Optional.of(kept);
        }
    }

    /** Any thread may call this. It throws {@link BadInput} unless all that has happened is now in the file. */
    synchronized void flush() {
        history.flush();
        if (history.recording().isEmpty()) {
            throw new BadInput(
                    new Origin(path.toString(), 0),
                    "the game can no longer be saved",
                    "Check the disk, and start it again.");
        }
    }

    @Override
    public synchronized void close() {
        history.close();
    }
}
