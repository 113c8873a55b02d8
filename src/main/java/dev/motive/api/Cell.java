package dev.motive.api;

import dev.motive.world.Cells;

/** A cell of a board. Both numbers count from 1, at the north-west corner. */
public record Cell(int x, int y) {
    /** Reads a place such as "cell-3-4", and refuses any other. */
    public static Cell named(String place) {
        int cell = Cells.parse(place);
        if (cell == Cells.NOWHERE) {
            throw new IllegalArgumentException(place + " is not a cell");
        }
        return new Cell(Cells.x(cell), Cells.y(cell));
    }

    /** As a place: "cell-3-4". */
    public String name() {
        return "cell-" + x + "-" + y;
    }
}
