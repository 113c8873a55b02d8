package dev.motive.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkTest {
    @TempDir
    Path folder;

    private String[] sweep(String name) {
        return Stream.of(
                        "sweep",
                        "town-square",
                        "--seeds",
                        "1..6",
                        "--ticks",
                        30,
                        "--vary",
                        "goblin vision-radius 2..3",
                        "--vary-rules",
                        "none," + folder.resolve("brittle.drl"),
                        "--measure",
                        "meal=first tick a fox eats a goblin",
                        "--until",
                        "there are at most 2 goblins",
                        "--out",
                        folder.resolve(name + ".csv"),
                        "--per-tick",
                        folder.resolve(name + "-ticks.csv"))
                .map(String::valueOf)
                .toArray(String[]::new);
    }

    @Test
    void sparkGivesTheSameRowsFailuresIncluded() throws IOException {
        Files.writeString(folder.resolve("brittle.drl"), """
                rule "brittle" @rung(hold) when $me : Mind( tick == 20 ) then $me.stay().score(1 / ($me.tick() - 20)); end
                """);
        assertThat(Command.run((Object[]) sweep("cores")).status()).isEqualTo(1);
        SparkConf local = new SparkConf()
                .setMaster("local[2]")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.driver.bindAddress", "127.0.0.1")
                .set("spark.ui.enabled", "false");
        StringWriter printed = new StringWriter();
        PrintWriter both = new PrintWriter(printed);

        int status = Main.run(SparkMain.commandLine(local), both, both, sweep("spark"));

        assertThat(status).as(printed.toString()).isEqualTo(1);
        assertThat(folder.resolve("spark.csv"))
                .hasSameBinaryContentAs(folder.resolve("cores.csv"))
                .content()
                .contains(",ok,", ",failed,")
                .hasLineCount(25);
        assertThat(folder.resolve("spark-ticks.csv")).hasSameBinaryContentAs(folder.resolve("cores-ticks.csv"));
    }
}
