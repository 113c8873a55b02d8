package dev.motive.sweep;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads what a sweep wrote. */
public final class Rows {
    private Rows() {}

    public static List<Map<String, String>> in(Path csv) throws IOException {
        return new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<Map<String, String>>readValues(Files.readString(csv))
                .readAll();
    }

    public static List<String> column(List<Map<String, String>> rows, String name) {
        return rows.stream().map(row -> row.get(name)).toList();
    }

    /** What a shell would hand to motive, given a row's command. */
    public static List<String> argumentsOf(Map<String, String> row) {
        return Pattern.compile("(?:'[^']*'|\\\\'|[^\\s'])+")
                .matcher(row.get("reproduce"))
                .results()
                .skip(1)
                .map(word -> word.group().replaceAll("'([^']*)'|\\\\(')", "$1$2"))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
