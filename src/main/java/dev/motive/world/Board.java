package dev.motive.world;

import java.util.BitSet;
import java.util.List;

/** The grid: which cells are walls, and which ways lead out of each. */
public final class Board {
    public static final int LONGEST_SIDE = 8192;
    public static final char WALL_MARK = '#';
    public static final char OPEN_MARK = '.';
    public static final Board NONE = new Board(0, 0);

    private static final int WAYS = 0b1111;
    private static final int NOT_INTO_WALLS = 4;

    private final int width;
    private final int height;
    /** For each cell, two sets of four bits: its ways out and, above them, those that do not lead into a wall. */
    private final byte[] exits;

    private final BitSet open = new BitSet();

    /** Solid wall, for {@link #open} and then {@link #link} to carve. */
    Board(int width, int height) {
        this.width = width;
        this.height = height;
        exits = new byte[width * height];
    }

    /** Walls are linked like any other cell, since it is for the rules to say whom they stop. */
    public static Board drawn(List<String> rows) {
        Board board = new Board(rows.get(0).length(), rows.size());
        for (int y = 1; y <= board.height; y++) {
            for (int x = 1; x <= board.width; x++) {
                if (rows.get(y - 1).charAt(x - 1) != WALL_MARK) {
                    board.open(Cells.at(x, y));
                }
            }
        }
        for (int index = 0; index < board.area(); index++) {
            int cell = board.cellAt(index);
            for (int way = 0; way < Direction.CARDINAL.size(); way++) {
                if (board.contains(Cells.beside(cell, way))) {
                    board.link(cell, Direction.numbered(way));
                }
            }
        }
        return board;
    }

    void open(int cell) {
        open.set(indexOf(cell));
    }

    void link(int cell, Direction direction) {
        int way = 1 << direction.number();
        exits[indexOf(cell)] |= (byte) (isWall(Cells.beside(cell, direction)) ? way : way | way << NOT_INTO_WALLS);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int area() {
        return exits.length;
    }

    public boolean contains(int cell) {
        return Cells.x(cell) >= 1 && Cells.x(cell) <= width && Cells.y(cell) >= 1 && Cells.y(cell) <= height;
    }

    public boolean isWall(int cell) {
        return !open.get(indexOf(cell));
    }

    /** Whether there is no way out, as under a prop on a board that is spelled out cell by cell. */
    public boolean isSealed(int cell) {
        return exits[indexOf(cell)] == 0 && exits.length > 1;
    }

    /** Where that way leads, or {@link Cells#NOWHERE}. */
    public int exit(int cell, Direction direction) {
        return direction.isAmong(waysOut(cell, false)) ? Cells.beside(cell, direction) : Cells.NOWHERE;
    }

    /** A bit for each, by {@link Direction#number}. */
    public int waysOut(int cell, boolean avoidingWalls) {
        return (exits[indexOf(cell)] >> (avoidingWalls ? NOT_INTO_WALLS : 0)) & WAYS;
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
