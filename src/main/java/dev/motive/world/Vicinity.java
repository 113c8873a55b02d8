package dev.motive.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What stands near a place, in the order of {@link Occupancy}. It is for one thread, to be filled again and again.
 * Whether a row is empty is a toss-up, and a wrong guess costs a processor more than the row does; so what is not
 * wanted is written down like the rest, and then written over.
 */
public final class Vicinity {
    private final Board board;
    private final Occupancy occupancy;
    /** Stretches of a row that have something in them: a bit for each cell, and the index of the first. */
    private long[] runs = new long[16];

    private int[] starts = new int[16];
    private Entity[] things = new Entity[16];
    private int count;

    Vicinity(Board board, Occupancy occupancy) {
        this.board = board;
        this.occupancy = occupancy;
    }

    /** Finds what is within a Chebyshev distance of a cell, or directly in a room, and returns how many. */
    public int gather(int place, int radius, @Nullable Entity except) {
        count = 0;
        if (!Cells.isCell(place)) {
            addFrom(occupancy.firstAt(place), except);
            return count;
        }
        int found = radius < 0 ? 0 : findRuns(place, Math.min(radius, Board.LONGEST_SIDE));
        for (int run = 0; run < found; run++) {
            for (long bits = runs[run]; bits != 0; bits &= bits - 1) {
                addFrom(occupancy.firstAtIndex(starts[run] + Long.numberOfTrailingZeros(bits)), except);
            }
        }
        return count;
    }

    public Entity thing(int number) {
        return things[number];
    }

    private int findRuns(int centre, int reach) {
        int left = Math.max(1, Cells.x(centre) - reach);
        int width = Math.min(board.width(), Cells.x(centre) + reach) - left + 1;
        int top = Math.max(1, Cells.y(centre) - reach);
        int rows = Math.min(board.height(), Cells.y(centre) + reach) - top + 1;
        int found = 0;
        int start = board.indexOf(Cells.at(left, top));
        for (int row = 0; row < rows; row++, start += board.width()) {
            int along = 0;
            for (; width - along > Long.SIZE; along += Long.SIZE) {
                found = note(found, start + along, -1L);
            }
            found = note(found, start + along, -1L >>> (Long.SIZE - (width - along)));
        }
        return found;
    }

    private int note(int found, int start, long wanted) {
        if (found == runs.length) {
            runs = Arrays.copyOf(runs, 2 * found);
            starts = Arrays.copyOf(starts, 2 * found);
        }
        long bits = occupancy.runFrom(start) & wanted;
        runs[found] = bits;
        starts[found] = start;
        return found + (int) ((bits | -bits) >>> 63);
    }

    private void addFrom(@Nullable Entity first, @Nullable Entity except) {
        for (Entity here = first; here != null; here = here.nextHere) {
            if (count == things.length) {
                things = Arrays.copyOf(things, 2 * count);
            }
            things[count] = here;
            count += here.equals(except) ? 0 : 1;
        }
    }
}
