package dev.motive.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.history.RecordingFile;
import dev.motive.history.Sqlite;
import dev.motive.input.Shipped;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteConfig;

/** What only a real process shows: signals, pipes, a full disk, little memory and another working folder. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class CutShortTest {
    private static final int TICKS_SEEN = 50;

    @TempDir
    Path folder;

    @TempDir
    Path temporary;

    private ProcessBuilder motive(String... args) {
        return Command.apart(
                        folder, List.of("-XX:TieredStopAtLevel=1", "-Xmx256m", "-Djava.io.tmpdir=" + temporary), args)
                .redirectError(folder.resolve("errors.txt").toFile());
    }

    private Process recordingUnderWay() throws IOException {
        Process run = motive("run", "town-square", "--ticks", "1000000000", "--json", "--save", "town.motive")
                .start();
        BufferedReader frames = run.inputReader();
        assertThat(frames.lines().limit(TICKS_SEEN + 1)).hasSize(TICKS_SEEN + 1);
        return run;
    }

    private void assertAllThatWasSeenIsSaved() {
        assertThat(folder.resolve("errors.txt")).content().doesNotContain("Exception", "error");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("town.motive", "errors.txt");
        assertThat(RecordingFile.open(folder.resolve("town.motive")).log().lastTick())
                .isGreaterThanOrEqualTo(TICKS_SEEN);
    }

    @Test
    void aClosedPipeEndsARunQuietly() throws IOException, InterruptedException {
        Process run = recordingUnderWay();
        run.getInputStream().close();
        assertThat(run.waitFor()).isZero();
        assertAllThatWasSeenIsSaved();
    }

    @Test
    void aSignalToStopSavesEveryFinishedTick() throws IOException, InterruptedException {
        Process run = recordingUnderWay();
        // Process.destroy would close the pipe too.
        run.toHandle().destroy();
        assertThat(run.waitFor()).isEqualTo(143);
        assertAllThatWasSeenIsSaved();
    }

    @Test
    void outputThatTheDiskHasNoRoomForIsAnError() throws IOException, InterruptedException {
        Process export = motive("export", "town-square")
                .redirectOutput(new File("/dev/full"))
                .start();
        assertThat(export.waitFor()).isEqualTo(2);
        assertThat(folder.resolve("errors.txt")).content().contains("the output is cut short");
    }

    @Test
    void aKillLeavesNothingInTheTemporaryFolder() throws IOException, InterruptedException {
        recordingUnderWay().destroyForcibly().waitFor();
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void anEndlessInputIsRefusedAtItsLimit() throws IOException, InterruptedException {
        assertThat(motive("export", "/dev/zero").start().waitFor()).isEqualTo(2);
        assertThat(folder.resolve("errors.txt")).content().contains("gives over 64 MB");
        assertThat(motive("play", "cottage")
                        .redirectInput(new File("/dev/zero"))
                        .start()
                        .waitFor())
                .isEqualTo(2);
        assertThat(folder.resolve("errors.txt")).content().contains("a line has over 1000000 characters");
    }

    @Test
    void pipedCommandsMayEndTheirLinesInAnyWayAndMustBeUtf8() throws IOException {
        Path commands = Files.writeString(folder.resolve("commands.txt"), "take lamp\r\nwait\rdrop lamp");
        ProcessBuilder play = motive("play", "hall", "--json").redirectInput(commands.toFile());
        assertThat(play.start().inputReader().lines()).hasSize(3).allMatch(line -> line.contains("\"ok\":true"));

        Files.writeString(commands, "take lamp", UTF_16);
        assertThat(play.start().onExit().join().exitValue()).isEqualTo(2);
        assertThat(folder.resolve("errors.txt")).content().contains("not UTF-8");
    }

    @Test
    void aRecordingTooLargeForMemoryIsNotRead() throws Exception {
        Path file = folder.resolve("town.motive");
        Command.run("run", "town-square", "--ticks", 1, "--save", file);
        try (Connection sqlite = Sqlite.connect(file, new SQLiteConfig());
                Statement edit = sqlite.createStatement()) {
            edit.execute("INSERT INTO snapshots VALUES (1, 0, zeroblob(140 << 20), 0)");
        }
        assertThat(motive("inspect", "town.motive").start().waitFor()).isEqualTo(2);
        assertThat(folder.resolve("errors.txt")).content().contains("needs 140 MB", "-Xmx");
    }

    @Test
    void noProgressBarIsDrawnIntoAFile() throws IOException, InterruptedException {
        Process run = motive("run", "town-square", "--ticks", "1000000000")
                .redirectOutput(Redirect.DISCARD)
                .start();
        try {
            // A bar would be due after a second of running.
            assertThat(run.waitFor(6, SECONDS)).isFalse();
        } finally {
            run.destroyForcibly().waitFor();
        }
        assertThat(folder.resolve("errors.txt")).isEmptyFile();
    }

    @Test
    void shippedScenariosFindWhatTheyIncludeFromAnyFolder() throws IOException, InterruptedException {
        String file = Shipped.path("corpus/scenarios/belief.scenario").toString();
        assertThat(motive("test", file).start().waitFor()).isZero();
    }

    @Test
    void aRuleThatBreaksInsideMvelLeavesNoStackTrace() throws Exception {
        Files.writeString(folder.resolve("a.drl"), "rule a when World( members(\"fox\")[tick / 4].mass > 0 ) then end");
        Process run = motive("run", "town-square", "--rules", "a.drl", "--ticks", "1")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(run.waitFor()).isEqualTo(Main.FAILED);
        assertThat(Files.readAllLines(folder.resolve("errors.txt")))
                .singleElement()
                .asString()
                .startsWith("a.drl:1: error: the rule \"a\" broke");
    }
}
