package dev.motive.play;

import dev.motive.world.Direction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** A seeded world of rooms that can be won: every key is nearer the start than its lock. */
public final class Maze {
    private static final List<Direction> WAYS = Direction.ALL.subList(0, 10);

    private final Random random;
    private final StringBuilder facts = new StringBuilder("the player is an adventurer. the player is in room-0\n");
    private final List<Set<Direction>> used = new ArrayList<>(List.of(new HashSet<>()));
    private int serial;

    private Maze(long seed) {
        random = new Random(seed);
    }

    public static String of(long seed, int rooms) {
        Maze maze = new Maze(seed);
        maze.say("room-0 is a room");
        while (maze.used.size() < rooms) {
            maze.addRoom();
        }
        for (int link = 0; link < rooms / 10; link++) {
            maze.addOneWayBack();
        }
        maze.lock(maze.box("stands locked in room-" + (rooms - 1), "safe"), rooms);
        maze.say("the prize is hidden in the safe. the prize is the objective");
        return maze.facts.toString();
    }

    private void addRoom() {
        int room = used.size();
        int from = Math.max(0, room - 1 - random.nextInt(12));
        Direction way = WAYS.get(random.nextInt(WAYS.size()));
        if (!used.get(from).add(way)) {
            return;
        }
        used.add(new HashSet<>(Set.of(way.opposite())));
        say(
                "room-%d is a room. room-%d leads %s to room-%1$d. room-%1$d leads %s to room-%2$d",
                room, from, way, way.opposite());
        say("pebble-%d is a pebble. pebble-%1$d lies in room-%1$d", room);
        switch (random.nextInt(24)) {
            case 0, 1 -> door(from, room);
            case 2 -> lock(door(from, room), room);
            case 3 -> lock(box("stands locked in room-" + room, "chest-" + room), room);
            case 4 -> say("scrap-%d is hidden in %s", room, box("is fixed in room-" + room, "chest-" + room));
            case 5 -> say("local-%d is a person. local-%1$d is in room-%1$d", room);
            default -> {}
        }
    }

    private void addOneWayBack() {
        int from = 1 + random.nextInt(used.size() - 1);
        Direction way = WAYS.get(random.nextInt(WAYS.size()));
        if (used.get(from).add(way)) {
            say("room-%d leads %s to room-%d. room-%1$d is one-way-%2$s", from, way, random.nextInt(from));
        }
    }

    private String door(int one, int other) {
        say("door-%d is a door. door-%1$d joins room-%d and room-%1$d", other, one);
        return "door-" + other;
    }

    private String box(String placed, String id) {
        say("%s is a container. %1$s %s", id, placed);
        return id;
    }

    private void lock(String lock, int roomsBefore) {
        String key = "token-" + ++serial;
        String room = "room-" + random.nextInt(roomsBefore);
        say("%s is locked. %1$s unlocks with %s", lock, key);
        say(
                random.nextBoolean()
                        ? key + " lies in " + room
                        : key + " is hidden in " + box("is fixed in " + room, "crate-" + serial));
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not among the dependencies.
    private void say(String sentence, Object... values) {
        facts.append(sentence.formatted(values)).append('\n');
    }
}
