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

    /** A set of rows is the bits of a long, so it takes 64 rows at a time. */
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
     * A bit for each row of a rectangle that may have something in it, the top row lowest. Whether one has is a
     * toss-up, and a wrong guess costs a processor more than the row does, so this takes no branch on it.
     */
    private long rowsToRead(int corner, int width, int height) {
        if (width > Long.SIZE) {
            return lowBits(height);
        }
        long rows = 0;
        for (int row = height - 1; row >= 0; row--) {
            long run = occupancy.runFrom(corner + row * board.width()) & lowBits(width);
            rows = rows << 1 | oneUnlessZero(run);
        }
        return rows;
    }

    /** Of any other number and its negation, one has the sign bit. */
    private static long oneUnlessZero(long bits) {
        return (bits | -bits) >>> 63;
    }

    private void addRow(int start, int width, @Nullable Entity except) {
        for (int along = 0; along < width; along += Long.SIZE) {
            long run = occupancy.runFrom(start + along) & lowBits(Math.min(Long.SIZE, width - along));
            for (; run != 0; run &= run - 1) {
                addFrom(occupancy.firstAtIndex(start + along + Long.numberOfTrailingZeros(run)), except);
            }
        }
    }

    /** A mask of so many bits, from 1 to 64. */
    private static long lowBits(int bits) {
        return -1L >>> (Long.SIZE - bits);
    }

    private void addFrom(@Nullable Entity first, @Nullable Entity except) {
        for (Entity here = first; here != null; here = here.nextHere) {
            if (count == things.length) {
                things = Arrays.copyOf(things, 2 * count);
            }
            // The exception is stored too, and then written over, which spares a branch.
            things[count] = here;
            count += here.equals(except) ? 0 : 1;
        }
    }
}
