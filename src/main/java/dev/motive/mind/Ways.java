package dev.motive.mind;

import dev.motive.search.Flood;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways out of rooms that one mind's plans may use. The rules are asked about each once, as a search nears it. */
final class Ways {
    private static final int LARGEST_BATCH = 64;

    private final Mind mind;

    /** For each room that has been asked about, where each direction leads. */
    private final Int2ObjectMap<int[]> known = new Int2ObjectOpenHashMap<>();

    private boolean asking;

    Ways(Mind mind) {
        this.mind = mind;
    }

    /** {@link Cells#NOWHERE} if there is no such way, or it is barred. */
    int beyond(int room, Direction direction) {
        requireNotAsking();
        if (!known.containsKey(room)) {
            ask(around(room));
        }
        return known.get(room)[direction.number()];
    }

    void requireNotAsking() {
        if (asking) {
            throw new Misuse("a rule about a Way is asked in the middle of a search, and cannot start another");
        }
    }

    /** The first that is barred on what would otherwise be the shortest path to a place, or null. */
    @Nullable
    Way firstBarredTo(int place) {
        Terrain unbarred = new Terrain(mind.stage, mind.entity, null);
        Flood flood = new Flood();
        flood.addSource(mind.here);
        while (flood.distanceTo(place) == Flood.UNREACHED) {
            if (flood.depth() >= mind.navigator().depthLimit() || !flood.spread(unbarred)) {
                return null;
            }
        }
        int at = mind.here;
        for (Direction direction : unbarred.pathAlong(flood.pathTo(place))) {
            int to = mind.stage.state.exit(at, direction);
            if (at < 0 && beyond(at, direction) == Cells.NOWHERE) {
                return new Way(beliefIn(at), direction, to);
            }
            at = to;
        }
        return null;
    }

    private Belief beliefIn(int room) {
        return Belief.noted(mind, mind.stage.state.occupancy().room(room), room);
    }

    /** The further a search has gone, the further it is likely to go, so the more ways beyond are taken too. */
    private List<Way> around(int first) {
        int wanted = Math.min(LARGEST_BATCH, 1 + known.size());
        List<Way> ways = new ArrayList<>();
        IntList rooms = IntArrayList.of(first);
        for (int next = 0; next < rooms.size() && ways.size() < wanted; next++) {
            int room = rooms.getInt(next);
            if (!known.containsKey(room)) {
                for (int to : chart(room, ways)) {
                    if (to < 0) {
                        rooms.add(to);
                    }
                }
            }
        }
        return ways;
    }

    /** Notes where a room's exits lead, and adds each to the ways that are to be asked about. */
    private int[] chart(int room, List<Way> ways) {
        Belief origin = beliefIn(room);
        int[] exits = new int[Direction.ALL.size()];
        for (int number = 0; number < exits.length; number++) {
            exits[number] = mind.stage.state.exit(room, Direction.numbered(number));
            if (exits[number] != Cells.NOWHERE) {
                ways.add(new Way(origin, Direction.numbered(number), exits[number]));
            }
        }
        known.put(room, exits);
        return exits;
    }

    private void ask(List<Way> ways) {
        asking = true;
        try {
            Scope.aside(() -> mind.stage.rulebook.fire(Step.PERCEIVE, ways));
        } finally {
            asking = false;
        }
        for (Way way : ways) {
            way.requireNoEffects("a rule about a Way says only whether it is barred. Put its effects in another rule");
            if (way.barred) {
                known.get(way.room().at)[way.direction.number()] = Cells.NOWHERE;
            }
        }
    }
}
