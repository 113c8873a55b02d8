package dev.motive.server.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.motive.api.History;
import dev.motive.api.Motive;
import dev.motive.api.Simulation;
import dev.motive.history.RecordingFile;
import dev.motive.input.Shipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that earlier builds wrote. If this fails, read "Old files" in docs/architecture.md, and do not make them again. */
class OldFilesTest {
    private static final Path FORMATS = Shipped.path("src/test/resources/formats");

    @TempDir
    Path folder;

    /** Opening one may write to it. */
    private Path copyOf(String name) throws IOException {
        Path original = FORMATS.resolve(name);
        return Files.copy(original, folder.resolve(original.getFileName()));
    }

    private History opened(String name) throws IOException {
        return Motive.world(copyOf(name).toString()).trust().history(0, 1);
    }

    private static List<String> castOf(Simulation run) {
        return run.frame().agents().stream()
                .map(agent -> agent.id() + " " + agent.at() + " " + agent.rung())
                .toList();
    }

    @Test
    void everyFormatHasItsFiles() {
        assertThat(IntStream.rangeClosed(1, Math.max(RecordingFile.FORMAT, Accounts.FORMAT)))
                .allSatisfy(format -> assertThat(FORMATS.resolve("" + format)).isNotEmptyDirectory());
    }

    /** The fox is lied to before tick 7, the rung "rest" is added after tick 20, and tick 200 has a snapshot. */
    @Test
    void aRunWithChatAnEditAndSnapshotsPlaysAsItDid() throws IOException {
        History town = opened("1/town.motive");
        assertThat(town.lastTick()).isEqualTo(210);
        assertThat(castOf(town.at(19))).contains("fox-1 cell-7-12 chase", "goblin-5 cell-7-2 forage");
        assertThat(castOf(town.at(199))).contains("goblin-5 cell-7-12 evade", "goblin-9 cell-6-12 rest");
        assertThat(castOf(town.at(210))).contains("goblin-5 cell-8-12 evade", "goblin-8 cell-7-9 wander");
    }

    @Test
    void aHostedRunPlaysAsItDid() throws IOException {
        assertThat(castOf(opened("1/farm.motive").at(2)))
                .containsExactly("fox-1 cell-2-1 chase", "hen-1 cell-3-1 evade");
    }

    @Test
    void aSharedGameHasItsPlayerLoggedOutWithWhatSheTook() throws IOException {
        Simulation arena = opened("1/arena-game.motive").now();
        assertThat(arena.stage().state().find("ann").holder()).hasToString("offstage");
        assertThat(arena.stage().state().find("sword").holder()).hasToString("ann");
    }

    @Test
    void aPlayerKeepsHerPasswordAndHerAnswers() throws IOException {
        try (Accounts accounts = new Accounts(copyOf("1/arena-game.players"))) {
            Accounts.Account ann = accounts.find("ann");
            assertThat(accounts.verify(ann, "correct horse").join()).isTrue();
            assertThat(accounts.verify(ann, "battery staple").join()).isFalse();
            assertThat(ann.persona().facts().values()).contains(List.of("gladiator", "player"));
        }
    }

    @Test
    void accountsOfANewerFormatAreLeftAlone() throws IOException, SQLException {
        Path file = copyOf("1/arena-game.players");
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + file)) {
            database.createStatement().execute("PRAGMA user_version = " + (Accounts.FORMAT + 1));
        }
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> new Accounts(file)).hasMessageContaining("needs a newer Motive");
        assertThat(file).hasBinaryContent(before);
    }
}
