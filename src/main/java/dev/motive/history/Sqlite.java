package dev.motive.history;

import dev.motive.input.BadInput;
import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.stream.Stream;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;

/** Opens SQLite files, and puts SQLite's failures in a user's terms. */
public final class Sqlite {
    /** Where the driver unpacks its native library. */
    private static final String FOLDER = "org.sqlite.tmpdir";

    private static boolean loaded;

    private Sqlite() {}

    public static Connection connect(Path path, SQLiteConfig config) throws SQLException {
        load();
        // SQLite refuses a host in a URI, so a Windows share has to be part of the path.
        String uri = path.toUri().toASCIIString().replaceFirst("^file://(?!/)", "file:////");
        return config.createConnection("jdbc:sqlite:" + uri);
    }

    /** The driver would report a failure only as "Error opening connection". */
    private static synchronized void load() {
        if (loaded) {
            return;
        }
        String temporary = System.getProperty(FOLDER, System.getProperty("java.io.tmpdir"));
        try {
            if (FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
                loadLeavingNothingIn(temporary);
            }
            loaded = SQLiteJDBCLoader.initialize();
        } catch (Exception unloaded) {
            throw new BadInput(
                    "SQLite cannot be unpacked and run in " + temporary
                            + ": that disk may be full, or may not allow programs",
                    "Free some space, or name another folder with MOTIVE_JAVA_OPTS=-D" + FOLDER + "=FOLDER.");
        }
    }

    /** The driver deletes its library only on a clean exit. On Unix it can go as soon as it has been loaded. */
    private static void loadLeavingNothingIn(String temporary) throws Exception {
        File own =
                Files.createTempDirectory(Path.of(temporary), "motive-sqlite").toFile();
        System.setProperty(FOLDER, own.getPath());
        try {
            SQLiteJDBCLoader.initialize();
        } finally {
            System.setProperty(FOLDER, temporary);
            Stream.of(Objects.requireNonNull(own.listFiles())).forEach(File::delete);
            own.delete();
        }
    }

    /** The low byte of an extended result code is its primary code. */
    public static boolean is(Exception failure, SQLiteErrorCode primary) {
        return failure instanceof SQLException sql && (sql.getErrorCode() & 0xFF) == primary.code;
    }

    public static String causeOf(Exception failure) {
        if (is(failure, SQLiteErrorCode.SQLITE_FULL)) {
            return "the disk is full";
        } else if (is(failure, SQLiteErrorCode.SQLITE_IOERR)) {
            return "the disk failed, or is full, or the file has reached a limit on its size";
        } else if (is(failure, SQLiteErrorCode.SQLITE_BUSY)) {
            return "another program has it locked";
        } else if (is(failure, SQLiteErrorCode.SQLITE_READONLY) || is(failure, SQLiteErrorCode.SQLITE_CANTOPEN)) {
            return "it has moved, or permission is denied";
        }
        return String.valueOf(failure.getMessage());
    }
}
