package dev.motive.server;

import dev.motive.api.Simulation;
import dev.motive.server.board.BoardView;

/** Chooses how a world is shown. */
final class Views {
    private Views() {}

    static View of(Simulation world) {
        return new BoardView();
    }
}
