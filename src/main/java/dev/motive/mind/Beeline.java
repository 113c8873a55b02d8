package dev.motive.mind;

import dev.motive.world.Cells;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first search of the board, for a path whose every step is toward something, or away. It finds the path that a
 * flood would, and where little is in the way it looks at nothing else.
 */
final class Beeline {
    /** Above its own direction, each step keeps the set of those that are yet to be tried in its place. */
    private static final int UNTRIED_SHIFT = 4;

    private Beeline() {}

    /** Null also if one of the two is a room. */
    static @Nullable Path between(Terrain terrain, int from, int to) {
        int length = Cells.steps(from, to);
        return length == Cells.FAR ? null : search(terrain, from, length, cell -> Cells.waysToward(cell, to));
    }

    /**
     * The first path of this length in the terrain's order, or null.
     *
     * @param useful a bit for each direction that makes headway from a cell
     */
    static @Nullable Path search(Terrain terrain, int start, int length, IntUnaryOperator useful) {
        byte[] steps = new byte[length];
        IntSet deadEnds = null;
        int cell = start;
        int untried = terrain.exitsOf(cell) & useful.applyAsInt(cell);
        for (int depth = 0; depth < length; ) {
            if (untried != 0) {
                int way = terrain.preference().firstOf(untried);
                int next = Cells.beside(cell, way);
                untried &= ~(1 << way);
                if (terrain.obstacleAt(next) == null && (deadEnds == null || !deadEnds.contains(next))) {
                    steps[depth++] = (byte) (untried << UNTRIED_SHIFT | way);
                    cell = next;
                    untried = terrain.exitsOf(cell) & useful.applyAsInt(cell);
                }
            } else if (depth == 0) {
                return null;
            } else {
                // A cell is only ever reached at one depth, so it would be a dead end again. Go back a step.
                deadEnds = deadEnds == null ? new IntOpenHashSet(4) : deadEnds;
                deadEnds.add(cell);
                int undone = Byte.toUnsignedInt(steps[--depth]);
                untried = undone >> UNTRIED_SHIFT;
                cell = Cells.behind(cell, undone & Path.WAY);
            }
        }
        return Path.of(steps, length);
    }
}
