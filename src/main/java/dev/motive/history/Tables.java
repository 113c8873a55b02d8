package dev.motive.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.sqlite.SQLiteConfig;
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
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(PATIENCE_MILLIS);
        if (!mayCreate) {
            config.resetOpenMode(SQLiteOpenMode.CREATE);
        }
        connection = Sqlite.connect(path, config);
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
        try (PreparedStatement statement = connection.prepareStatement(sql);
                ResultSet results = statement.executeQuery()) {
            return results.next() ? String.valueOf(results.getString(1)) : "";
        }
    }

    void put(String table, Object... values) throws SQLException {
        List<Object> row = new ArrayList<>(Arrays.asList(values));
        row.add(checksum(row));
        run("INSERT OR REPLACE INTO " + table + " VALUES (" + "?, ".repeat(values.length) + "?)", row.toArray());
    }

    List<Row> rows(String table) throws SQLException, IOException {
        List<Row> rows = new ArrayList<>();
        forEachRow(table, rows::add);
        return rows;
    }

    /** In the order of their first column. */
    void forEachRow(String table, Consumer<Row> reader) throws SQLException, IOException {
        try (PreparedStatement statement = connection.prepareStatement("SELECT * FROM " + table + " ORDER BY 1");
                ResultSet results = statement.executeQuery()) {
            int columns = results.getMetaData().getColumnCount();
            while (results.next()) {
                List<Object> row = new ArrayList<>();
                for (int column = 1; column < columns; column++) {
                    row.add(results.getObject(column));
                }
                if (results.getLong(columns) != checksum(row)) {
                    throw new IOException("a row of its " + table + " does not match its checksum");
                }
                reader.accept(new Row(row));
            }
        }
    }

    static long checksum(List<?> row) {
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
