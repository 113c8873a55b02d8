package dev.motive.play;

import dev.motive.language.prose.RichText;
import dev.motive.mind.Puzzle;
import java.util.List;

/** A world that is played by typing. */
public interface Game {
    /** Refuses a world in which there is nobody to play. */
    static Game on(Run run) {
        return Puzzle.isPosedBy(run.now().stage().rulebook()) ? new PuzzleGame(run) : new Adventure(run);
    }

    RichText opening();

    Exchange play(String line);

    /** The words that could be typed now. They give away nothing that is hidden. */
    List<String> completions();

    /** Whether the player has asked to stop. */
    boolean isOver();
}
