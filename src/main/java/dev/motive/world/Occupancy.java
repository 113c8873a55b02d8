package dev.motive.world;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is where. Every listing is in an order that depends only on the state: by row, by column, then by id. */
public final class Occupancy {
    private final Board board;
    private final @Nullable Entity[] firstInCell;

    /**
     * A bit for each occupied cell, so that looking around skips empty ground 64 cells at a time. A cell's word is
     * {@code index >> 6} and its bit {@code 1L << index}, since Java shifts a long by the lowest six bits alone.
     */
    private final long[] occupied;
    /** Likewise for each that holds more than one thing. These are far smaller than the table, and stay in cache. */
    private final long[] crowded;

    private final NavigableSet<Entity> held = new TreeSet<>();
    private final List<Entity> rooms = new ArrayList<>();

    Occupancy(Board board) {
        this.board = board;
        firstInCell = new Entity[board.area()];
        // A spare word lets a run from the last cell be read like any other.
        occupied = new long[board.area() / Long.SIZE + 2];
        crowded = new long[occupied.length];
    }

    /** {@link Entity#nextHere} gives the rest. */
    public @Nullable Entity firstAt(int place) {
        if (!Cells.isCell(place)) {
            return place == Cells.NOWHERE ? null : room(place).firstHeld;
        }
        int index = board.indexOf(place);
        return isSet(occupied, index) ? firstInCell[index] : null;
    }

    /** False only of one that stands alone in a cell. */
    public boolean mayHaveCompany(Entity entity) {
        return entity.cell == Cells.NOWHERE || isSet(crowded, board.indexOf(entity.cell));
    }

    /** Those of some ways out of a cell, a bit for each, that lead to an occupied one. */
    public int occupiedAmong(int cell, int ways) {
        int index = board.indexOf(cell);
        // Where there is no way, the cell itself is read, since the next may be off the board.
        int north = index - (ways & 1) * board.width();
        int east = index + (ways >> 1 & 1);
        int south = index + (ways >> 2 & 1) * board.width();
        int west = index - (ways >> 3 & 1);
        return ways & (bitAt(north) | bitAt(east) << 1 | bitAt(south) << 2 | bitAt(west) << 3);
    }

    private int bitAt(int index) {
        return (int) (occupied[index >> 6] >>> index) & 1;
    }

    private static boolean isSet(long[] bits, int index) {
        return (bits[index >> 6] & 1L << index) != 0;
    }

    /** A bit for each of the 64 cells from this one on, by {@link Board#indexOf}: whether it is occupied. */
    long runFrom(int index) {
        long restOfWord = occupied[index >> 6] >>> index;
        // Two shifts, since one of 64 would be taken as none.
        long startOfNext = occupied[(index >> 6) + 1] << 1 << (63 - (index & 63));
        return restOfWord | startOfNext;
    }

    @Nullable
    Entity firstAtIndex(int index) {
        return firstInCell[index];
    }

    public Vicinity vicinity() {
        return new Vicinity(board, this);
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
        Vicinity near = vicinity();
        for (int at = 0, count = near.gather(place, radius, null); at < count; at++) {
            visitor.accept(near.thing(at));
        }
    }

    /** Visits everything that is placed: what stands on the board, then what is in a room or a holder. */
    public void forEach(Consumer<Entity> visitor) {
        firsts().forEach(first -> forEachWith(first, visitor));
    }

    /**
     * The first thing in each occupied cell, and then all that is in a room or a holder. It is good until something
     * moves. Each is looked up only when asked for, which leaves the cache misses to the thread that wants it.
     */
    public List<Entity> firsts() {
        int[] cells = new int[Arrays.stream(occupied).mapToInt(Long::bitCount).sum()];
        for (int word = 0, at = 0; word < occupied.length; word++) {
            for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
                cells[at++] = (word << 6) + Long.numberOfTrailingZeros(bits);
            }
        }
        List<Entity> elsewhere = List.copyOf(held);
        return new AbstractList<>() {
            @Override
            public Entity get(int at) {
                return at < cells.length
                        ? Objects.requireNonNull(firstInCell[cells[at]])
                        : elsewhere.get(at - cells.length);
            }

            @Override
            public int size() {
                return cells.length + elsewhere.size();
            }
        };
    }

    /** Visits one of {@link #firsts}, and the rest of its cell. */
    public static void forEachWith(Entity first, Consumer<Entity> visitor) {
        if (first.holder == null) {
            visitFrom(first, visitor);
        } else {
            visitor.accept(first);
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
            // It is crowded if it was occupied already.
            crowded[index >> 6] |= occupied[index >> 6] & (1L << index);
            occupied[index >> 6] |= 1L << index;
        }
    }

    void leave(Entity entity) {
        if (entity.holder != null) {
            entity.holder.firstHeld = unlinked(entity.holder.firstHeld, entity);
            held.remove(entity);
        } else if (entity.cell != Cells.NOWHERE) {
            int index = board.indexOf(entity.cell);
            Entity first = isSet(crowded, index) ? unlinked(firstInCell[index], entity) : null;
            firstInCell[index] = first;
            if (first == null) {
                occupied[index >> 6] &= ~(1L << index);
            } else if (first.nextHere == null) {
                crowded[index >> 6] &= ~(1L << index);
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
