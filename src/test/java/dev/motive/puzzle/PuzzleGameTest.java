package dev.motive.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.History;
import dev.motive.api.Motive;
import dev.motive.play.Exchange;
import dev.motive.play.Game;
import dev.motive.play.SavedGames;
import dev.motive.testing.Play;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleGameTest {
    private Game game;

    @BeforeEach
    void begin(@TempDir Path folder) {
        History history = Play.load("include river", "").history(0, 1);
        game = Game.on(new SavedGames(
                history, folder, "river", file -> Motive.world(file.toString()).history(0, 1)));
    }

    @Test
    void anUnsafeMoveIsRefusedAndSpendsNoTurn() {
        Exchange refused = game.play("take the cabbage");

        assertThat(refused.ok()).isFalse();
        assertThat(refused.text()).contains("fox-1 would eat goat-1");
        assertThat(refused.turn()).isZero();
        assertThat(refused.actions()).containsExactly("ferry goat-1 to bank-west");
    }

    @Test
    void followingTheHintsWinsFromAnywhere() {
        Exchange last = game.play("take the goat, then bring the goat back");
        while (!last.won() && last.turn() < 20) {
            last = game.play(game.play("hint").text().replaceFirst(" \\(.*", ""));
            assertThat(last.ok()).as(last.text()).isTrue();
        }

        assertThat(last.text()).endsWith("Solved, in 9 moves.");
    }

    @Test
    void undoTakesBackAMoveAndKeepsTheEditBeforeIt() {
        game.play("the boat seats 2");
        game.play("take the goat");

        assertThat(game.play("undo").turn()).isZero();
        assertThat(game.play("take the fox and the cabbage").ok()).isTrue();
    }

    @Test
    void aSavedGameComesBack() {
        game.play("take the goat");
        game.play("save");
        game.play("go back alone");

        assertThat(game.play("restore").text()).contains("bank-west: farmer-1, goat-1");
    }
}
