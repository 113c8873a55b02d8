package dev.motive.mind;

import dev.motive.search.Descent;
import dev.motive.search.Flood;
import dev.motive.world.Board;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Occupancy;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one mover can go, by what the trait rules call an obstacle to it. It serves both {@code go} and the search. */
final class Terrain implements Flood.Graph {
    private static final Direction[][] AHEAD_FIRST = Direction.CARDINAL.stream()
            .map(ahead -> new Direction[] {
                ahead,
                Direction.numbered((ahead.number() + 1) % 4),
                Direction.numbered((ahead.number() + 3) % 4),
                ahead.opposite()
            })
            .toArray(Direction[][]::new);

    private final Stage stage;
    private final Board board;
    private final Occupancy occupancy;
    private final Entity mover;
    private final Profile profile;
    private final boolean wallsBlock;
    private final @Nullable Mind mind;
    private Direction[] order = AHEAD_FIRST[0];

    /** Given its mind, the mover goes by where it believes other agents to be, and by its notes on rooms. */
    Terrain(Stage stage, Entity mover, @Nullable Mind mind) {
        this.stage = stage;
        this.mover = mover;
        this.mind = mind;
        board = stage.state.board();
        occupancy = stage.state.occupancy();
        profile = stage.profileOf(mover);
        wallsBlock = stage.profiles.regard(profile, stage.profiles.wall()).isObstacle();
    }

    /** Of equal paths, it takes the one that goes straight on. */
    Terrain aheadFirst() {
        Direction facing = mover.facing();
        return facing == null || facing.number() >= AHEAD_FIRST.length
                ? this
                : preferring(AHEAD_FIRST[facing.number()]);
    }

    Terrain preferring(Direction[] cardinals) {
        order = cardinals;
        return this;
    }

    boolean isOpen(int place) {
        return !(Cells.isCell(place) && wallsBlock && board.isWall(place)) && obstacleAt(place) == null;
    }

    /** Only cells are taken up by what stands in them. */
    @Nullable
    Entity obstacleAt(int place) {
        for (Entity here = Cells.isCell(place) ? occupancy.firstAt(place) : null;
                here != null;
                here = here.nextHere()) {
            Profile other = stage.profileOf(here);
            if (stage.profiles.regard(profile, other).isObstacle()
                    && !here.equals(mover)
                    && (!other.isAgent || isExpected(here, place))) {
                return here;
            }
        }
        return null;
    }

    private boolean isExpected(Entity agent, int place) {
        if (mind == null) {
            return true;
        }
        Belief belief = mind.beliefs.about(agent.id());
        return belief != null && belief.at == place;
    }

    /** Where one step leads, or {@link Cells#NOWHERE} if it cannot be taken. */
    int step(int from, Direction direction) {
        int to = Cells.isCell(from) ? board.exit(from, direction) : wayOutOfRoom(from, direction);
        return to != Cells.NOWHERE && isOpen(to) ? to : Cells.NOWHERE;
    }

    private int wayOutOfRoom(int room, Direction direction) {
        int to = stage.state.exit(room, direction);
        return to == Cells.NOWHERE || mind == null || mind.notes().allows(room, direction, to) ? to : Cells.NOWHERE;
    }

    Direction way(int edge) {
        return edge < order.length ? order[edge] : Direction.numbered(edge);
    }

    List<Direction> ways(byte[] edges) {
        Direction[] ways = new Direction[edges.length];
        for (int step = 0; step < ways.length; step++) {
            ways[step] = way(edges[step]);
        }
        return Arrays.asList(ways);
    }

    /** The first path between two cells whose every step is toward the second, or null. */
    byte @Nullable [] directPath(int from, int to) {
        int length = Cells.steps(from, to);
        return Descent.from(from, narrowed((cell, steps) -> steps + Cells.steps(cell, to) == length), length);
    }

    /** Says whether a place may be entered, so many steps from the start. */
    interface Limit {
        boolean allows(int place, int steps);
    }

    /** The part of it that is within a limit. */
    Flood.Graph narrowed(Limit limit) {
        return new Flood.Graph() {
            @Override
            public int edgeCount(int place) {
                return Terrain.this.edgeCount(place);
            }

            @Override
            public int follow(int place, int edge) {
                return Terrain.this.follow(place, edge);
            }

            @Override
            public boolean admits(int place, int steps) {
                return limit.allows(place, steps) && isOpen(place);
            }
        };
    }

    /** The open cells and one more, joined to all their neighbours whichever way the exits run. */
    Flood.Graph everyWayTo(int cell) {
        return new Flood.Graph() {
            @Override
            public int edgeCount(int place) {
                return Direction.CARDINAL.size();
            }

            @Override
            public int follow(int place, int edge) {
                int next = Cells.beside(place, Direction.numbered(edge));
                return board.contains(next) ? next : Flood.NONE;
            }

            @Override
            public boolean admits(int place, int steps) {
                return place == cell || isOpen(place);
            }
        };
    }

    @Override
    public int edgeCount(int place) {
        return Cells.isCell(place) ? order.length : Direction.ALL.size();
    }

    @Override
    public int follow(int place, int edge) {
        return Cells.isCell(place) ? board.exit(place, order[edge]) : wayOutOfRoom(place, way(edge));
    }

    @Override
    public boolean admits(int place, int steps) {
        return isOpen(place);
    }
}
