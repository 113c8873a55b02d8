package dev.motive.server;

import dev.motive.api.Simulation;
import dev.motive.mind.Puzzle;
import dev.motive.server.board.BoardView;
import dev.motive.server.puzzle.PuzzleView;

/** Chooses how a world is shown. */
final class Views {
    private Views() {}

    static View of(Simulation world) {
        return Puzzle.isPosedBy(world.stage().rulebook()) ? new PuzzleView() : new BoardView();
    }
}
