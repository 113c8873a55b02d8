package dev.motive.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is where. Every listing is in an order that depends only on the state: by row, by column, then by id. */
public final class Occupancy {
    private final Board board;
    private final @Nullable Entity[] firstInCell;

    /** A bit for each occupied cell, so that looking around skips empty ground 64 cells at a time. */
    private final long[] occupied;

    private final NavigableSet<Entity> held = new TreeSet<>();
    private final List<Entity> rooms = new ArrayList<>();

    Occupancy(Board board) {
        this.board = board;
        firstInCell = new Entity[board.area()];
        occupied = new long[board.area() / Long.SIZE + 1];
    }

    /** {@link Entity#nextHere} gives the rest. */
    public @Nullable Entity firstAt(int place) {
        if (!Cells.isCell(place)) {
            return place == Cells.NOWHERE ? null : room(place).firstHeld;
        }
        int index = board.indexOf(place);
        return (occupied[index >> 6] & (1L << index)) == 0 ? null : firstInCell[index];
    }

    public Entity room(int place) {
        return rooms.get(-place - 1);
    }

    /** In natural order. */
    public List<Entity> allRooms() {
        return rooms.stream()
                .filter(room -> !room.isPlaced() && !room.gone)
                .sorted()
                .toList();
    }

    /** Visits what stands within a Chebyshev distance of a cell, or directly in a room. */
    public void around(int place, int radius, Consumer<Entity> visitor) {
        if (!Cells.isCell(place)) {
            visitFrom(firstAt(place), visitor);
            return;
        }
        int reach = Math.min(radius, Board.LONGEST_SIDE);
        int left = Math.max(1, Cells.x(place) - reach);
        int right = Math.min(board.width(), Cells.x(place) + reach);
        int bottom = Math.min(board.height(), Cells.y(place) + reach);
        for (int y = Math.max(1, Cells.y(place) - reach); y <= bottom; y++) {
            int first = board.indexOf(Cells.at(left, y));
            visitRun(first, first + right - left, visitor);
        }
    }

    /** Visits everything that is placed: what stands on the board, then what is in a room or a holder. */
    public void forEach(Consumer<Entity> visitor) {
        firsts().forEach(first -> forEachWith(first, visitor));
    }

    /**
     * The first thing in each occupied cell, and then all that is in a room or a holder. Listing these reads no entity,
     * which leaves the cache misses to whichever thread calls {@link #forEachWith} on each.
     */
    public List<Entity> firsts() {
        List<Entity> firsts =
                new ArrayList<>(Arrays.stream(occupied).mapToInt(Long::bitCount).sum() + held.size());
        for (int word = 0; word < occupied.length; word++) {
            for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
                firsts.add(firstInCell[(word << 6) + Long.numberOfTrailingZeros(bits)]);
            }
        }
        firsts.addAll(held);
        return firsts;
    }

    /** Visits one of {@link #firsts}, and the rest of its cell. */
    public static void forEachWith(Entity first, Consumer<Entity> visitor) {
        if (first.holder == null) {
            visitFrom(first, visitor);
        } else {
            visitor.accept(first);
        }
    }

    /**
     * Draws some entities and their cells into the processor's cache. In loops this bare the loads overlap; met one at
     * a time, in the middle of real work, each stalls for as long as a rule takes to fire.
     */
    public void prefetch(List<Entity> entities) {
        long sum = 0;
        for (Entity entity : entities) {
            sum += entity.cell + (entity.profile() == null ? 0 : 1) + entity.before.cell;
        }
        for (Entity entity : entities) {
            if (entity.cell != Cells.NOWHERE) {
                sum += (firstInCell[board.indexOf(entity.cell)] == null ? 0 : 1) + (board.isWall(entity.cell) ? 0 : 1);
            }
        }
        if (sum < 0) {
            throw new AssertionError("a sum that is used cannot be compiled away");
        }
    }

    private void visitRun(int first, int last, Consumer<Entity> visitor) {
        for (int word = first >> 6; word <= last >> 6; word++) {
            long bits = occupied[word];
            if (word == first >> 6) {
                bits &= -1L << first;
            }
            if (word == last >> 6) {
                bits &= -1L >>> (63 - (last & 63));
            }
            for (; bits != 0; bits &= bits - 1) {
                visitFrom(firstInCell[(word << 6) + Long.numberOfTrailingZeros(bits)], visitor);
            }
        }
    }

    private static void visitFrom(@Nullable Entity first, Consumer<Entity> visitor) {
        for (Entity here = first; here != null; here = here.nextHere) {
            visitor.accept(here);
        }
    }

    List<Entity> rooms() {
        return rooms;
    }

    void makeRoom(Entity entity) {
        if (entity.roomNumber == 0) {
            rooms.add(entity);
            entity.roomNumber = rooms.size();
        }
    }

    void enter(Entity entity) {
        if (entity.holder != null) {
            entity.holder.firstHeld = linked(entity.holder.firstHeld, entity);
            held.add(entity);
        } else if (entity.cell != Cells.NOWHERE) {
            int index = board.indexOf(entity.cell);
            firstInCell[index] = linked(firstAt(entity.cell), entity);
            occupied[index >> 6] |= 1L << index;
        }
    }

    void leave(Entity entity) {
        if (entity.holder != null) {
            entity.holder.firstHeld = unlinked(entity.holder.firstHeld, entity);
            held.remove(entity);
        } else if (entity.cell != Cells.NOWHERE) {
            int index = board.indexOf(entity.cell);
            firstInCell[index] = unlinked(firstInCell[index], entity);
            if (firstInCell[index] == null) {
                occupied[index >> 6] &= ~(1L << index);
            }
        }
        entity.nextHere = null;
    }

    private static Entity linked(@Nullable Entity first, Entity newcomer) {
        if (first == null || newcomer.compareTo(first) < 0) {
            newcomer.nextHere = first;
            return newcomer;
        }
        Entity before = first;
        while (before.nextHere != null && before.nextHere.compareTo(newcomer) < 0) {
            before = before.nextHere;
        }
        newcomer.nextHere = before.nextHere;
        before.nextHere = newcomer;
        return first;
    }

    private static @Nullable Entity unlinked(@Nullable Entity first, Entity leaver) {
        if (leaver.equals(first)) {
            return leaver.nextHere;
        }
        for (Entity before = first; before != null; before = before.nextHere) {
            if (leaver.equals(before.nextHere)) {
                before.nextHere = leaver.nextHere;
                break;
            }
        }
        return first;
    }
}
