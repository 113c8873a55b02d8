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
        return isOfRooms(world) ? new RoomsView(world) : new BoardView();
    }

    /** A game may name its first places after the view was chosen. */
    static boolean suits(View view, Simulation world) {
        return !(view instanceof BoardView && isOfRooms(world));
    }

    private static boolean isOfRooms(Simulation world) {
        return !world.stage().hasBoard()
                && !world.stage().state().occupancy().allRooms().isEmpty();
    }
}
