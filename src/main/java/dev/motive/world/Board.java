package dev.motive.world;

import java.util.Arrays;
import java.util.List;

/** The grid: which cells are walls, and which ways lead out of each. */
public final class Board {
    public static final int LONGEST_SIDE = 8192;
    public static final char WALL_MARK = '#';
    public static final char OPEN_MARK = '.';
    public static final Board NONE = new Board(0, 0);

    private static final byte WALL = 1 << 4;
    private static final byte EXITS = WALL - 1;

    private final int width;
    private final int height;
    private final byte[] cells;

    /** Solid wall, for {@link #open} and {@link #link} to carve. */
    Board(int width, int height) {
        this.width = width;
        this.height = height;
        cells = new byte[width * height];
        Arrays.fill(cells, WALL);
    }

    /** Walls are linked like any other cell, since it is for the rules to say whom they stop. */
    public static Board drawn(List<String> rows) {
        Board board = new Board(rows.get(0).length(), rows.size());
        for (int y = 1; y <= board.height; y++) {
            for (int x = 1; x <= board.width; x++) {
                int cell = Cells.at(x, y);
                if (rows.get(y - 1).charAt(x - 1) != WALL_MARK) {
                    board.open(cell);
                }
                for (Direction direction : Direction.CARDINAL) {
                    if (board.contains(Cells.beside(cell, direction))) {
                        board.link(cell, direction);
                    }
                }
            }
        }
        return board;
    }

    void open(int cell) {
        cells[indexOf(cell)] &= EXITS;
    }

    void link(int cell, Direction direction) {
        cells[indexOf(cell)] |= (byte) (1 << direction.number());
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int area() {
        return cells.length;
    }

    public boolean contains(int cell) {
        return Cells.x(cell) >= 1 && Cells.x(cell) <= width && Cells.y(cell) >= 1 && Cells.y(cell) <= height;
    }

    public boolean isWall(int cell) {
        return (cells[indexOf(cell)] & WALL) != 0;
    }

    /** Whether there is no way out, as under a prop on a board that is spelled out cell by cell. */
    public boolean isSealed(int cell) {
        return (cells[indexOf(cell)] & EXITS) == 0 && cells.length > 1;
    }

    /** Where that way leads, or {@link Cells#NOWHERE}. */
    public int exit(int cell, Direction direction) {
        return (cells[indexOf(cell)] & EXITS & (1 << direction.number())) != 0
                ? Cells.beside(cell, direction)
                : Cells.NOWHERE;
    }

    /** Counts along the rows from 0. */
    public int indexOf(int cell) {
        return (Cells.y(cell) - 1) * width + Cells.x(cell) - 1;
    }

    public int cellAt(int index) {
        return Cells.at(index % width + 1, index / width + 1);
    }

    /** For advice: "cell-1-1 to cell-12-12". */
    public String extent() {
        return "cell-1-1 to " + Cells.name(Cells.at(width, height));
    }
}
