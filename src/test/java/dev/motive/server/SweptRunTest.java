package dev.motive.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.cli.Command;
import dev.motive.cli.Main;
import dev.motive.sweep.Rows;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweptRunTest {
    @Test
    void aRowsCommandShowsThatRunInTheViewerTickForTick(@TempDir Path folder) throws IOException, InterruptedException {
        Command.run(
                "sweep",
                "town-square",
                "--seeds",
                "5..6",
                "--ticks",
                40,
                "--vary",
                "goblin vision-radius 1..2",
                "--vary-without",
                "none,evade",
                "--measure",
                "crumbs=number of crumbs",
                "--out",
                folder.resolve("runs.csv"),
                "--per-tick",
                folder.resolve("ticks.csv"));
        Map<String, String> last = Rows.in(folder.resolve("runs.csv")).get(7);
        List<Map<String, String>> ticks = Rows.in(folder.resolve("ticks.csv")).stream()
                .filter(row -> row.get("run").equals(last.get("run")))
                .toList();
        List<String> words = Rows.argumentsOf(last);
        words.addAll(List.of("--port", "0", "--json"));
        PipedReader printed = new PipedReader();
        PrintWriter out = new PrintWriter(new PipedWriter(printed));
        Thread serving = new Thread(() -> {
            try (out) {
                Main.run(out, out, words.toArray(String[]::new));
            }
        });
        serving.start();
        try {
            String address = new JsonMapper()
                    .readTree(new BufferedReader(printed).readLine())
                    .get("address")
                    .asText();
            JsonNode populations =
                    new Wire(address).rewound().steps(40).ask("trends").get("populations");
            assertThat(populations.get("goblin"))
                    .map(count -> String.valueOf(count.asInt()))
                    .isEqualTo(Rows.column(ticks, "alive_goblin"))
                    .hasSize(41);
            assertThat(populations.get("crumb"))
                    .map(count -> String.valueOf(count.asInt()))
                    .isEqualTo(Rows.column(ticks, "crumbs"));
        } finally {
            serving.interrupt();
            serving.join();
        }
    }
}
