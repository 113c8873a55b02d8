package dev.motive.format;

import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.world.Board;
import dev.motive.world.Cells;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A board as text: its walls, and where each other mark is. */
final class Drawing {
    /** The cells that have a mark, in reading order, and the row where it first appears. */
    record Marked(List<Integer> cells, Origin origin) {}

    final Origin origin;
    final Map<String, Marked> marks = new LinkedHashMap<>();
    private final Problems problems;
    private final List<String> rows = new ArrayList<>();
    private boolean isTooLarge;

    Drawing(Origin origin, Problems problems) {
        this.origin = origin;
        this.problems = problems;
    }

    /** A row of the wrong length is reported, and then cut or padded, so that the rest can be checked. */
    void addRow(String row, Origin at) {
        int[] cells = row.codePoints().toArray();
        if (cells.length > Board.LONGEST_SIDE || rows.size() == Board.LONGEST_SIDE) {
            problems.error(origin, "the board is over " + Board.LONGEST_SIDE + " cells on a side", "Make it smaller.");
            isTooLarge = true;
            return;
        }
        int width = rows.isEmpty() ? cells.length : rows.get(0).length();
        if (cells.length != width) {
            problems.error(
                    at,
                    "row " + (rows.size() + 1) + " of the board has " + cells.length + " cells, and the first has "
                            + width,
                    "Make every row as long as the first.");
        }
        StringBuilder plain = new StringBuilder(width);
        for (int x = 0; x < width; x++) {
            int mark = x < cells.length ? cells[x] : Board.OPEN_MARK;
            plain.append(mark == Board.WALL_MARK ? Board.WALL_MARK : Board.OPEN_MARK);
            if (mark != Board.WALL_MARK && mark != Board.OPEN_MARK) {
                marks.computeIfAbsent(Character.toString(mark), key -> new Marked(new ArrayList<>(), at))
                        .cells()
                        .add(Cells.at(x + 1, rows.size() + 1));
            }
        }
        rows.add(plain.toString());
    }

    /** Call once, when the marks that mean something have been taken out. */
    List<String> finish(String adviceOnMarks) {
        marks.forEach((mark, marked) -> problems.error(
                marked.origin(),
                "the board has \"" + mark + "\" at " + Cells.name(marked.cells().get(0)) + ", which stands for nothing",
                "A cell is . if open and # if a wall." + adviceOnMarks.replace("{mark}", mark)));
        if (!isTooLarge && (rows.isEmpty() || rows.get(0).isEmpty())) {
            problems.error(origin, "the board has no cells", "Draw at least one row.");
            return List.of();
        }
        return List.copyOf(rows);
    }
}
