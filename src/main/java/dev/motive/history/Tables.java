package dev.motive.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.motive.input.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.SQLiteOpenMode;

/** A SQLite file whose every row ends in a checksum, since SQLite itself notices damage only to its own structure. */
final class Tables implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 10_000;

    /** A row, without its checksum. */
    record Row(List<Object> values) {
        long number(int column) {
            return ((Number) values.get(column)).longValue();
        }

        int count(int column) {
            return Math.toIntExact(number(column));
        }

        String text(int column) {
            return (String) values.get(column);
        }

        byte[] bytes(int column) {
            return (byte[]) values.get(column);
        }
    }

    private final Connection connection;

    /** Even a reader asks to write, so that it can take back a commit that was cut short. */
    Tables(Path path, boolean mayCreate) throws SQLException {
        loadSqlite();
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(PATIENCE_MILLIS);
        if (!mayCreate) {
            config.resetOpenMode(SQLiteOpenMode.CREATE);
        }
        connection = config.createConnection("jdbc:sqlite:" + path.toUri().toASCIIString());
    }

    /** The driver would report a failure only as "Error opening connection". */
    private static void loadSqlite() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception unloaded) {
            throw new BadInput(
                    "SQLite cannot be unpacked and run in "
                            + System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir"))
                            + ": that disk may be full, or may not allow programs",
                    "Free some space, or name another folder with MOTIVE_JAVA_OPTS=-Dorg.sqlite.tmpdir=FOLDER.");
        }
    }

    void run(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int at = 0; at < values.length; at++) {
                statement.setObject(at + 1, values[at]);
            }
            statement.execute();
        }
    }

    /** The first column of the first row. */
    String ask(String sql) throws SQLException {
        return String.valueOf(select(sql).get(0).get(0));
    }

    void put(String table, Object... values) throws SQLException {
        List<Object> row = new ArrayList<>(Arrays.asList(values));
        row.add(checksum(row));
        run("INSERT OR REPLACE INTO " + table + " VALUES (" + "?, ".repeat(values.length) + "?)", row.toArray());
    }

    /** In the order of their first column. */
    List<Row> rows(String table) throws SQLException, IOException {
        List<Row> rows = new ArrayList<>();
        for (List<Object> row : select("SELECT * FROM " + table + " ORDER BY 1")) {
            Object stored = row.remove(row.size() - 1);
            if (!String.valueOf(stored).equals(String.valueOf(checksum(row)))) {
                throw new IOException("a row of its " + table + " does not match its checksum");
            }
            rows.add(new Row(row));
        }
        return rows;
    }

    private List<List<Object>> select(String sql) throws SQLException {
        List<List<Object>> rows = new ArrayList<>();
        try (PreparedStatement statement = connection.prepareStatement(sql);
                ResultSet results = statement.executeQuery()) {
            int columns = results.getMetaData().getColumnCount();
            while (results.next()) {
                List<Object> row = new ArrayList<>();
                for (int column = 1; column <= columns; column++) {
                    row.add(results.getObject(column));
                }
                rows.add(row);
            }
        }
        return rows;
    }

    private static long checksum(List<Object> row) {
        CRC32 sum = new CRC32();
        for (Object value : row) {
            sum.update(
                    value instanceof byte[] bytes
                            ? bytes
                            : String.valueOf(value).getBytes(UTF_8));
            sum.update(0);
        }
        return sum.getValue();
    }

    /** Takes back a transaction that is still open. */
    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
