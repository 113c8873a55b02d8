package dev.motive.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SavedFileTest {
    @TempDir
    Path folder;

    @Test
    void aWriteThatFailsHalfWayLeavesTheOldFileAndNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.drl"), "good");
        assertThatThrownBy(() -> SavedFile.write(file, true, draft -> {
                    Files.writeString(draft, "ha");
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("mine.drl", "No space left");
        assertThat(file).hasContent("good");
        assertThat(folder.toFile().list()).containsExactly("mine.drl");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPrivateFileStaysPrivate() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.drl"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        SavedFile.write(file, "new", true);
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingThroughALinkChangesItsFile() throws IOException {
        Path file = Files.writeString(folder.resolve("shared.drl"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("mine.drl"), file);
        SavedFile.write(link, "new", true);
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
    }

    @Test
    void twoThreadsDoNotShareADraft() {
        Path file = folder.resolve("mine.drl");
        SavedFile.write(file, true, draft -> {
            Files.writeString(draft, "slow");
            CompletableFuture.runAsync(() -> SavedFile.write(file, "quick", true))
                    .join();
        });
        assertThat(file).hasContent("slow");
    }
}
