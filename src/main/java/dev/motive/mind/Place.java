package dev.motive.mind;

import dev.motive.world.Board;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import org.jspecify.annotations.Nullable;

/** A cell or a room. It can have facts, such as a scent, but does not show what is in it. */
public final class Place extends Subject {
    final int place;

    private @Nullable Entity entity;

    private Place(Stage stage, int place) {
        super(stage);
        this.place = place;
    }

    static @Nullable Place at(Stage stage, int place) {
        if (place == Cells.NOWHERE
                || (Cells.isCell(place) && !stage.state.board().contains(place))) {
            return null;
        }
        return new Place(stage, place);
    }

    static int of(@Nullable Place place, String call) {
        if (place == null) {
            throw new Misuse(call + " was given no place");
        }
        return place.place;
    }

    static Direction direction(String word) {
        Direction direction = Direction.named(word);
        if (direction == null) {
            throw new Misuse("\"" + word + "\" is not a direction; they are " + Direction.ALL);
        }
        return direction;
    }

    /** 0 for a room. */
    public int x() {
        return Cells.isCell(place) ? Cells.x(place) : 0;
    }

    public int y() {
        return Cells.isCell(place) ? Cells.y(place) : 0;
    }

    /** Chebyshev distance. Over a million, when there is no other place. */
    public int distanceTo(@Nullable Place other) {
        return other == null ? Cells.FAR : Cells.distance(place, other.place);
    }

    /** The nearest of north, east, south and west, or "". */
    public String directionTo(@Nullable Place other) {
        return other == null ? "" : Sight.bearing(place, other.place);
    }

    /** The cell so far along the line to another, and no further than the board's edge. A negative distance is away. */
    public @Nullable Place toward(@Nullable Place other, int distance) {
        if (other == null || !Cells.isCell(place) || !Cells.isCell(other.place)) {
            return null;
        }
        double share = (double) distance / Math.max(1, distanceTo(other));
        Board board = stage.state.board();
        return at(
                stage,
                Cells.at(along(x(), other.x(), share, board.width()), along(y(), other.y(), share, board.height())));
    }

    private static int along(int from, int to, double share, int edge) {
        return (int) Math.max(1, Math.min(edge, from + Math.rint((to - from) * share)));
    }

    /** Where a way out leads, or null. */
    public @Nullable Place beside(String direction) {
        return at(stage, stage.state.exit(place, direction(direction)));
    }

    /** The cell so far east and south of this, or null if that is off the board. */
    public @Nullable Place offset(int east, int south) {
        long x = (long) x() + east;
        long y = (long) y() + south;
        boolean within = x >= 1
                && x <= stage.state.board().width()
                && y >= 1
                && y <= stage.state.board().height();
        return Cells.isCell(place) && within ? at(stage, Cells.at((int) x, (int) y)) : null;
    }

    /** Found only when asked for, since most places are made just to be walked to. */
    @Override
    Entity entity() {
        if (entity == null) {
            entity = stage.entityOrBlank(stage.state.nameOf(place));
        }
        return entity;
    }

    @Override
    Entity toChange() {
        return stage.state.ensure(id());
    }
}
