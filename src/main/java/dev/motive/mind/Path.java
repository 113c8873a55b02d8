package dev.motive.mind;

import dev.motive.world.Direction;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** Some steps, in order. A crowd plans many at every tick, so they are kept small. */
final class Path extends AbstractList<Direction> implements RandomAccess {
    /** The bits of a step that hold its direction's number. Whoever makes a path may use the rest. */
    static final int WAY = 0b1111;

    static final Path NONE = new Path(new byte[0], 0);

    private static final Path[] SINGLE = Direction.ALL.stream()
            .map(way -> new Path(new byte[] {(byte) way.number()}, 1))
            .toArray(Path[]::new);

    private final byte[] ways;
    private final int length;

    private Path(byte[] ways, int length) {
        this.ways = ways;
        this.length = length;
    }

    /** The first so many steps. It keeps the array. */
    static Path of(byte[] ways, int length) {
        return length == 1 ? SINGLE[ways[0] & WAY] : new Path(ways, length);
    }

    static Path of(Direction way) {
        return SINGLE[way.number()];
    }

    @Override
    public Direction get(int step) {
        return Direction.numbered(ways[Objects.checkIndex(step, length)] & WAY);
    }

    @Override
    public int size() {
        return length;
    }
}
