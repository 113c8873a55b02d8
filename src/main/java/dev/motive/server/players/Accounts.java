package dev.motive.server.players;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategy;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.history.Sqlite;
import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.play.Persona;
import dev.motive.server.Gate;
import dev.motive.server.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/**
 * Who has played, in a SQLite file apart from the recording, so that a recording can be passed on. Hashing is slow by
 * design, and has a thread of its own.
 */
final class Accounts implements AutoCloseable {
    static final String ENDING = ".players";

    /** Raise it when the tables or {@link Persona} change. */
    static final int FORMAT = 1;

    private static final int COST = 10;
    private static final LongPasswordStrategy LONG_PASSWORDS =
            LongPasswordStrategies.hashSha512(BCrypt.Version.VERSION_2B);
    private static final JsonMapper JSON = new JsonMapper();

    /** One that the wizard has removed has no hash. */
    record Account(Persona persona, String hash) {
        boolean isBarred() {
            return hash.isEmpty();
        }
    }

    private final Path path;
    private final Connection database;
    private final ExecutorService hashing = Threads.single("passwords");
    private final Map<String, Account> byId = new ConcurrentHashMap<>();
    private final String invitation;

    /** The file stays locked, which keeps a second server out of the same game. */
    Accounts(Path path) {
        this.path = path;
        SQLiteConfig config = new SQLiteConfig();
        config.setLockingMode(SQLiteConfig.LockingMode.EXCLUSIVE);
        config.setBusyTimeout(0);
        try {
            if (Files.notExists(path)
                    && path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createFile(
                        path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            }
            database = Sqlite.connect(path, config);
        } catch (SQLException | IOException failure) {
            throw unusable(path, failure);
        }
        try {
            invitation = load(database, byId);
        } catch (SQLException | IOException failure) {
            closeQuietly(database);
            throw unusable(path, failure);
        }
    }

    private static String load(Connection database, Map<String, Account> accounts) throws SQLException, IOException {
        try (Statement sql = database.createStatement()) {
            sql.execute("BEGIN EXCLUSIVE");
            try (ResultSet format = sql.executeQuery("PRAGMA user_version")) {
                if (format.next() && format.getInt(1) > FORMAT) {
                    throw new IOException("they are in format " + format.getInt(1) + ", which needs a newer Motive");
                }
            }
            sql.execute("PRAGMA user_version = " + FORMAT);
            sql.execute("CREATE TABLE IF NOT EXISTS accounts (id TEXT PRIMARY KEY, hash TEXT, persona TEXT)");
            sql.execute("CREATE TABLE IF NOT EXISTS invitation AS SELECT '" + Gate.newSecret() + "' AS key");
            sql.execute("COMMIT");
            try (ResultSet rows = sql.executeQuery("SELECT id, hash, persona FROM accounts")) {
                while (rows.next()) {
                    accounts.put(
                            rows.getString(1),
                            new Account(JSON.readValue(rows.getString(3), Persona.class), rows.getString(2)));
                }
            }
            try (ResultSet rows = sql.executeQuery("SELECT key FROM invitation")) {
                rows.next();
                return rows.getString(1);
            }
        }
    }

    private static BadInput unusable(Path path, Exception failure) {
        Origin origin = new Origin(path.toString(), 0);
        return Sqlite.is(failure, SQLiteErrorCode.SQLITE_BUSY)
                ? new BadInput(
                        origin, "another server is running this game", "Stop it, or name another game with --save.")
                : new BadInput(
                        origin,
                        "the players' accounts cannot be used: " + Sqlite.causeOf(failure),
                        "Check the file, and its folder.");
    }

    /** The secret in the players' link. It lasts, so that a link still works after a restart. */
    String invitation() {
        return invitation;
    }

    int count() {
        return byId.size();
    }

    @Nullable
    Account find(String id) {
        return byId.get(id);
    }

    CompletableFuture<Boolean> verify(Account account, String password) {
        return CompletableFuture.supplyAsync(
                () -> BCrypt.verifyer(BCrypt.Version.VERSION_2B, LONG_PASSWORDS)
                        .verify(password.toCharArray(), account.hash)
                        .verified,
                hashing);
    }

    /** False, if someone else has taken the name meanwhile. */
    CompletableFuture<Boolean> create(Persona persona, String password) {
        return CompletableFuture.supplyAsync(
                () -> {
                    boolean isNew = !byId.containsKey(persona.id());
                    if (isNew) {
                        String hash = BCrypt.with(BCrypt.Version.VERSION_2B, LONG_PASSWORDS)
                                .hashToString(COST, password.toCharArray());
                        store(new Account(persona, hash));
                    }
                    return isNew;
                },
                hashing);
    }

    void bar(String id) {
        store(new Account(new Persona(id, Map.of()), ""));
    }

    private synchronized void store(Account account) {
        try (PreparedStatement sql = database.prepareStatement("INSERT OR REPLACE INTO accounts VALUES (?, ?, ?)")) {
            sql.setString(1, account.persona.id());
            sql.setString(2, account.hash);
            sql.setString(3, JSON.valueToTree(account.persona).toString());
            sql.execute();
        } catch (SQLException failure) {
            throw unusable(path, failure);
        }
        byId.put(account.persona.id(), account);
    }

    @Override
    public void close() {
        hashing.shutdownNow();
        Threads.finish(hashing);
        closeQuietly(database);
    }

    private static void closeQuietly(Connection database) {
        try {
            database.close();
        } catch (SQLException ignored) {
            // Each change was committed as it was made.
        }
    }
}
