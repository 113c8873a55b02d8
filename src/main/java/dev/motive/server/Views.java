package dev.motive.server;

import dev.motive.api.Simulation;
import dev.motive.mind.Puzzle;
import dev.motive.server.board.BoardView;
import dev.motive.server.puzzle.PuzzleView;
import dev.motive.server.rooms.RoomsView;

/** Chooses how a world is shown. */
final class Views {
    private Views() {}

    static View of(Simulation world) {
        if (Puzzle.isPosedBy(world.stage().rulebook())) {
            return new PuzzleView();
        }
        boolean hasRooms = !world.stage().state().occupancy().allRooms().isEmpty();
        return hasRooms && !world.stage().hasBoard() ? new RoomsView(world) : new BoardView();
    }
}
