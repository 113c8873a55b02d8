package dev.motive.world;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The ways out of a place. A cell has the first four. Boards and searches keep a set of them as an int, usually called
 * {@code ways}, with a bit for each one's {@link #number}.
 */
public enum Direction {
    NORTH(0, -1),
    EAST(1, 0),
    SOUTH(0, 1),
    WEST(-1, 0),
    NORTHEAST(1, -1),
    SOUTHEAST(1, 1),
    SOUTHWEST(-1, 1),
    NORTHWEST(-1, -1),
    UP(0, 0),
    DOWN(0, 0),
    IN(0, 0),
    OUT(0, 0);

    public static final List<Direction> ALL = List.of(values());
    public static final List<Direction> CARDINAL = List.of(NORTH, EAST, SOUTH, WEST);

    private static final Direction[] BY_ORDINAL = values();
    private static final Map<String, Direction> BY_WORD =
            ALL.stream().collect(Collectors.toMap(Direction::word, direction -> direction));

    public final int dx;
    public final int dy;
    private final String word = name().toLowerCase(Locale.ROOT);

    @SuppressWarnings("ImmutableEnumChecker") // The list and its value never change.
    private final List<Value> asValues = List.of(Value.of(word));

    private final String exitPredicate = "has-exit-" + word;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public static @Nullable Direction named(String word) {
        return BY_WORD.get(word);
    }

    static @Nullable Direction namedBy(@Nullable List<Value> values) {
        return values == null || values.size() != 1 ? null : named(values.get(0).text());
    }

    /** As the values of a fact. */
    public List<Value> asValues() {
        return asValues;
    }

    public static Direction numbered(int number) {
        return BY_ORDINAL[number];
    }

    @SuppressWarnings("EnumOrdinal") // Boards and searches pack directions into bits; the number is never stored.
    public int number() {
        return ordinal();
    }

    public boolean isAmong(int ways) {
        return (ways >> number() & 1) != 0;
    }

    /** Of a set that is not empty. */
    public static Direction firstAmong(int ways) {
        return numbered(Integer.numberOfTrailingZeros(ways));
    }

    public Direction opposite() {
        return numbered(number() ^ (dx == 0 && dy == 0 ? 1 : 2));
    }

    public String word() {
        return word;
    }

    public String exitPredicate() {
        return exitPredicate;
    }

    @Override
    public String toString() {
        return word;
    }
}
