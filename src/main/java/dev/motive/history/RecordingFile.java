package dev.motive.history;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.SavedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/**
 * A {@link Log} in a SQLite file. Each commit is one transaction, under SQLite's rollback journal: a write-ahead log
 * would leave committed ticks in a second file, which nobody would think to copy.
 */
public final class RecordingFile {
    /** Raise it when the tables or the stored records change, or when old inputs would replay differently. */
    public static final int FORMAT = 1;

    public static final String ENDING = ".motive";

    /** "MOTV". */
    private static final int APPLICATION_ID = 0x4D4F5456;

    private static final List<String> TABLES = List.of(
            "run (id INTEGER PRIMARY KEY, seed INT, last_tick INT, inputs INT, commits INT",
            "editions (number INTEGER PRIMARY KEY, manifest TEXT",
            "texts (digest TEXT PRIMARY KEY, text TEXT",
            "inputs (number INTEGER PRIMARY KEY, tick INT, sequence INT, kind TEXT, text TEXT, ticks INT",
            "snapshots (tick INTEGER PRIMARY KEY, inputs INT, state BLOB");

    private final Path path;

    /** What the file holds. */
    private Log saved;

    private long commits;

    private RecordingFile(Path path, Log saved, long commits) {
        this.path = path;
        this.saved = saved;
        this.commits = commits;
    }

    public static boolean isNameOfOne(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(ENDING);
    }

    public static void requireNameOfOne(Path path) {
        if (!isNameOfOne(path.toString())) {
            throw new BadInput(originOf(path), "a recording's name ends in " + ENDING, "Add that to the name.");
        }
    }

    public Path path() {
        return path;
    }

    /** A copy of what it holds. */
    public Log log() {
        return saved.copy();
    }

    /** The file appears whole, or not at all. */
    public static RecordingFile create(Path path, Log log, boolean mayReplace) {
        requireNameOfOne(path);
        Log copy = log.copy();
        SavedFile.write(path, mayReplace, draft -> {
            try (Tables tables = new Tables(draft, true)) {
                tables.run("PRAGMA journal_mode = OFF");
                tables.run("BEGIN");
                tables.run("PRAGMA application_id = " + APPLICATION_ID);
                tables.run("PRAGMA user_version = " + FORMAT);
                for (String table : TABLES) {
                    tables.run("CREATE TABLE " + table + ", checksum INT)");
                }
                write(tables, null, copy, 0);
            } catch (SQLException failure) {
                throw new IOException(causeOf(failure), failure);
            }
            clearWayFor(path, mayReplace);
        });
        return new RecordingFile(path, copy, 0);
    }

    /** SQLite would play a journal that an earlier file of this name left behind into the new one. */
    private static void clearWayFor(Path path, boolean mayReplace) throws IOException {
        if (mayReplace || Files.notExists(path, LinkOption.NOFOLLOW_LINKS)) {
            Files.deleteIfExists(path.resolveSibling(path.getFileName() + "-journal"));
        }
    }

    /** Brings the file up to date, whole or not at all. */
    public void commit(Log log) {
        Log next = log.copy();
        if (next.lastTick() == saved.lastTick()
                && next.inputCount() == saved.inputCount()
                && next.inputsSharedWith(saved) == saved.inputCount()
                && next.editions().equals(saved.editions())) {
            return;
        }
        try (Tables tables = new Tables(path, false)) {
            tables.run("BEGIN IMMEDIATE");
            Tables.Row run = tables.rows("run").get(0);
            if (!run.values().toString().equals(summaryOf(saved, commits).toString())) {
                throw new BadInput(
                        originOf(path),
                        "something else has written to the recording, so this run has stopped saving to it",
                        "Save to another name.");
            }
            write(tables, saved, next, commits + 1);
        } catch (SQLException | IOException failure) {
            throw new BadInput(
                    originOf(path),
                    "the recording cannot be written: " + causeOf(failure),
                    Files.exists(path) ? "It holds the run up to tick " + saved.lastTick() + "." : "It has gone.");
        }
        saved = next;
        commits++;
    }

    private static List<Object> summaryOf(Log log, long commits) {
        return List.of(1, log.seed(), log.lastTick(), log.inputCount(), commits);
    }

    private static void write(Tables tables, @Nullable Log old, Log next, long commits)
            throws SQLException, IOException {
        List<Edition> editions = next.editions();
        Map<String, String> texts = new HashMap<>();
        for (int at = keep(tables, "editions", old == null ? 0 : Log.sharedStart(old.editions(), editions));
                at < editions.size();
                at++) {
            tables.put("editions", at, Json.MAPPER.writeValueAsString(Manifest.of(editions.get(at), texts)));
        }
        for (Map.Entry<String, String> text : texts.entrySet()) {
            tables.put("texts", text.getKey(), text.getValue());
        }
        for (int at = keep(tables, "inputs", old == null ? 0 : next.inputsSharedWith(old));
                at < next.inputCount();
                at++) {
            Input input = next.input(at);
            tables.put("inputs", at, input.tick(), input.sequence(), input.kind(), input.text(), input.ticks());
        }
        writeKeyframes(tables, old == null ? List.of() : old.keyframes(), next.keyframes());
        tables.put("run", summaryOf(next, commits).toArray());
        tables.run("COMMIT");
    }

    /** Deletes the rows past so many, and returns that number. */
    private static int keep(Tables tables, String table, int rows) throws SQLException {
        tables.run("DELETE FROM " + table + " WHERE number >= ?", rows);
        return rows;
    }

    private static void writeKeyframes(Tables tables, List<Keyframe> old, List<Keyframe> next) throws SQLException {
        Set<Keyframe> dropped = new HashSet<>(old);
        List<Keyframe> added = new ArrayList<>(next);
        added.removeIf(dropped::remove);
        for (Keyframe keyframe : dropped) {
            tables.run("DELETE FROM snapshots WHERE tick = ?", keyframe.tick());
        }
        for (Keyframe keyframe : added) {
            tables.put("snapshots", keyframe.tick(), keyframe.inputs(), keyframe.packed());
        }
    }

    /** Reads and checks the whole file, and runs nothing in it. */
    public static RecordingFile open(Path path) {
        if (!Files.isRegularFile(path)) {
            throw new BadInput(originOf(path), "there is no such file", "Check the path.");
        }
        try (Tables tables = new Tables(path, false)) {
            tables.run("BEGIN");
            checkFormat(tables, path);
            Tables.Row run = tables.rows("run").get(0);
            return new RecordingFile(path, read(tables, run), run.number(4));
        } catch (SQLException failure) {
            if (is(failure, SQLiteErrorCode.SQLITE_NOTADB)) {
                throw notOne(path);
            }
            throw is(failure, SQLiteErrorCode.SQLITE_CORRUPT) || is(failure, SQLiteErrorCode.SQLITE_ERROR)
                    ? damaged(path, "SQLite cannot make sense of it")
                    : new BadInput(originOf(path), "the recording cannot be read: " + causeOf(failure), "");
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | ClassCastException failure) {
            throw damaged(path, failure.getClass() == IOException.class ? causeOf(failure) : "a part is missing");
        }
    }

    private static void checkFormat(Tables tables, Path path) throws SQLException {
        if (!tables.ask("PRAGMA application_id").equals(String.valueOf(APPLICATION_ID))) {
            throw notOne(path);
        }
        int format = Integer.parseInt(tables.ask("PRAGMA user_version"));
        if (format != FORMAT) {
            throw new BadInput(
                    originOf(path),
                    "the recording is in format " + format + ", and this Motive reads format " + FORMAT,
                    "Open it with " + (format > FORMAT ? "a newer" : "an older") + " Motive.");
        }
        String foreign = "SELECT count(*) FROM sqlite_schema WHERE type NOT IN ('table', 'index')";
        if (!tables.ask(foreign).equals("0")
                || !tables.ask("PRAGMA quick_check").equals("ok")) {
            throw damaged(path, "its tables are not as Motive writes them");
        }
    }

    private static Log read(Tables tables, Tables.Row run) throws SQLException, IOException {
        Map<String, String> texts = new HashMap<>();
        tables.rows("texts").forEach(row -> texts.put(row.text(0), row.text(1)));
        Manifest.Reader reader = new Manifest.Reader(texts);
        List<Edition> editions = new ArrayList<>();
        for (Tables.Row row : tables.rows("editions")) {
            editions.add(reader.read(row.text(1)));
        }
        List<Input> inputs = tables.rows("inputs").stream()
                .map(row -> new Input(row.count(1), row.count(2), row.text(3), row.text(4), row.count(5)))
                .toList();
        if (inputs.size() != run.count(3)
                || editions.size() != 1 + inputs.stream().filter(Input::isEdit).count()) {
            throw new IOException("some of its inputs are missing");
        }
        List<Keyframe> keyframes = tables.rows("snapshots").stream()
                .map(row -> new Keyframe(row.count(0), row.count(1), row.bytes(2)))
                .toList();
        return new Log(run.number(1), editions, inputs, keyframes, run.count(2));
    }

    /** The low byte of an extended result code is its primary code. */
    private static boolean is(SQLException failure, SQLiteErrorCode primary) {
        return (failure.getErrorCode() & 0xFF) == primary.code;
    }

    private static String causeOf(Exception failure) {
        if (failure instanceof SQLException sql) {
            if (is(sql, SQLiteErrorCode.SQLITE_FULL)) {
                return "the disk is full";
            } else if (is(sql, SQLiteErrorCode.SQLITE_IOERR)) {
                return "the disk failed, or is full, or the file has reached a limit on its size";
            } else if (is(sql, SQLiteErrorCode.SQLITE_BUSY)) {
                return "another program has it locked";
            } else if (is(sql, SQLiteErrorCode.SQLITE_READONLY) || is(sql, SQLiteErrorCode.SQLITE_CANTOPEN)) {
                return "it has moved, or permission is denied";
            }
        }
        return String.valueOf(failure.getMessage());
    }

    private static BadInput notOne(Path path) {
        return new BadInput(
                originOf(path),
                "this is not a Motive recording, or its beginning is damaged",
                "Make one with: motive run WORLD --save FILE" + ENDING + ".");
    }

    private static BadInput damaged(Path path, String how) {
        return new BadInput(
                originOf(path), "the recording is damaged: " + how, "Use another copy, or record the run again.");
    }

    private static Origin originOf(Path path) {
        return new Origin(path.toString(), 0);
    }
}
