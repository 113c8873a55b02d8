package dev.motive.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.history.RecordingFile;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process shows: signals, pipes and a full disk. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class CutShortTest {
    private static final int TICKS_SEEN = 50;

    @TempDir
    Path folder;

    private ProcessBuilder motive(String... args) {
        return Command.apart(folder, List.of("-XX:TieredStopAtLevel=1"), args)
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
}
