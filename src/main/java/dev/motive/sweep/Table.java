package dev.motive.sweep;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes results as CSV, in the order of their runs. */
final class Table {
    private static final CsvFactory CSV = CsvFactory.builder()
            .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
            .build();
    private static final Set<String> FIXED =
            Set.of("run", "seed", "tick", "status", "error", "reproduce", "rules", "without");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    /** A spreadsheet may take a semicolon or a tab to begin a cell, too. */
    private static final Pattern FORMULA = Pattern.compile("(^|(?<=[;\\t\\r\\n]))(?=[\\s\\p{Z}\"]*[-=+@＝＋－＠])");

    private final Findings findings;
    private final CsvGenerator csv;

    private Table(Findings findings, CsvGenerator csv) {
        this.findings = findings;
        this.csv = csv;
    }

    static boolean isFixed(String column) {
        return FIXED.contains(column);
    }

    /** A row for each run, or for each tick that was sampled. */
    static void write(Findings findings, boolean perTick, Path file) throws IOException {
        try (CsvGenerator csv = CSV.createGenerator(Files.newBufferedWriter(file))) {
            Table table = new Table(findings, csv);
            table.heading(perTick);
            for (int run = 0; run < findings.experiment().size(); run++) {
                if (perTick) {
                    table.ticks(findings.result(run));
                } else {
                    table.run(findings.result(run));
                }
            }
        }
    }

    private void heading(boolean perTick) throws IOException {
        csv.writeStartArray();
        texts(List.of("run"));
        texts(findings.design().names());
        texts(perTick ? List.of("seed", "tick") : List.of("seed", "status", Columns.TICKS));
        texts(findings.columns().subList(1, findings.columns().size()));
        texts(perTick ? List.of() : List.of("error", "reproduce"));
        csv.writeEndArray();
    }

    private void run(Result result) throws IOException {
        begin(result);
        csv.writeString(result.failed() ? "failed" : "ok");
        for (String column : findings.columns()) {
            number(result.atEnd(column));
        }
        texts(List.of(result.error(), findings.reproducing(result.run())));
        csv.writeEndArray();
    }

    private void ticks(Result result) throws IOException {
        for (int sample = 0; sample < result.ticks().length; sample++) {
            begin(result);
            for (String column : findings.columns()) {
                number(result.at(column, sample));
            }
            csv.writeEndArray();
        }
    }

    private void begin(Result result) throws IOException {
        csv.writeStartArray();
        csv.writeNumber(result.run() + 1);
        texts(findings.variantOf(result.run()).labels());
        csv.writeNumber(findings.experiment().seedOf(result.run()));
    }

    private void number(double value) throws IOException {
        if (Double.isNaN(value)) {
            csv.writeString("");
        } else {
            csv.writeNumber(plain(value));
        }
    }

    static String plain(double value) {
        return value == (long) value
                ? Long.toString((long) value)
                : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    private void texts(List<String> texts) throws IOException {
        for (String text : texts) {
            csv.writeString(
                    NUMBER.matcher(text).matches()
                            ? text
                            : FORMULA.matcher(text).replaceAll("'"));
        }
    }
}
