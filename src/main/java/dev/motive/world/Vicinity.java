package dev.motive.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What stands near a place, in the order of {@link Occupancy}. It is for one thread, to be filled again and again. */
public final class Vicinity {
    private final Board board;
    private final Occupancy occupancy;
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
        } else if (radius >= 0) {
            addAround(place, Math.min(radius, Board.LONGEST_SIDE), except);
        }
        return count;
    }

    public Entity thing(int number) {
        return things[number];
    }

    private void addAround(int centre, int reach, @Nullable Entity except) {
        int left = Math.max(1, Cells.x(centre) - reach);
        int width = Math.min(board.width(), Cells.x(centre) + reach) - left + 1;
        int bottom = Math.min(board.height(), Cells.y(centre) + reach);
        for (int top = Math.max(1, Cells.y(centre) - reach); top <= bottom; top += Long.SIZE) {
            int corner = board.indexOf(Cells.at(left, top));
            long rows = rowsToRead(corner, width, Math.min(Long.SIZE, bottom - top + 1));
            for (; rows != 0; rows &= rows - 1) {
                addRow(corner + Long.numberOfTrailingZeros(rows) * board.width(), width, except);
            }
        }
    }

    /**
     * A bit for each that may have something in it. Whether one has is a toss-up, and a wrong guess costs a processor
     * more than the row does, so this takes no branch on it.
     */
    private long rowsToRead(int corner, int width, int height) {
        if (width > Long.SIZE) {
            return lowest(height);
        }
        long rows = 0;
        for (int row = height - 1; row >= 0; row--) {
            long run = occupancy.runFrom(corner + row * board.width()) & lowest(width);
            rows = rows << 1 | (run | -run) >>> 63;
        }
        return rows;
    }

    private void addRow(int start, int width, @Nullable Entity except) {
        for (int along = 0; along < width; along += Long.SIZE) {
            long run = occupancy.runFrom(start + along) & lowest(Math.min(Long.SIZE, width - along));
            for (; run != 0; run &= run - 1) {
                addFrom(occupancy.firstAtIndex(start + along + Long.numberOfTrailingZeros(run)), except);
            }
        }
    }

    /** So many bits, from 1 to 64. */
    private static long lowest(int bits) {
        return -1L >>> (Long.SIZE - bits);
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
