package dev.motive.api;

import dev.motive.input.BadInput;
import dev.motive.input.Spelling;
import dev.motive.mind.Stage;
import dev.motive.mind.Surroundings;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds what a batch of {@link Changes} names, and says what is wrong with a name or a value that will not do. */
final class Lookup {
    private static final int LONGEST_NAME = 200;
    private static final Pattern NAME = Pattern.compile("(?!\\s)\\P{Cc}{1," + LONGEST_NAME + "}(?<!\\s)");
    private static final Set<String> RESERVED = Set.of(WorldState.WORLD, "none", "true", "false");

    private final Stage stage;
    private final WorldState state;

    Lookup(Stage stage) {
        this.stage = stage;
        state = stage.state();
    }

    static String name(@Nullable String name, String noun) {
        if (name == null || name.isEmpty()) {
            throw new BadInput("the " + noun + " is missing", "");
        }
        if (!NAME.matcher(name).matches()) {
            throw new BadInput(
                    "that cannot be the " + noun,
                    "Use up to " + LONGEST_NAME + " characters, on one line, with no space at either end.");
        }
        return name;
    }

    /** The entity for a thing or a place that is not yet in the world. Its files may have given it facts. */
    Entity newcomer(@Nullable String id) {
        String name = name(id, "id");
        if (RESERVED.contains(name)
                || Cells.parse(name) != Cells.NOWHERE
                || state.taxonomy().isClass(name)) {
            throw new BadInput(name + " already means something else", "Choose another id.");
        }
        Entity entity = state.ensure(name);
        if (entity.place() != Cells.NOWHERE) {
            throw new BadInput(name + " is already in the world", "Add it only once.");
        }
        return entity;
    }

    String kind(@Nullable String kind) {
        String name = name(kind, "class");
        if (state.taxonomy().isClass(name) || stage.rulebook().mentions(name)) {
            return name;
        }
        Set<String> known = new TreeSet<>(state.taxonomy().classes());
        for (Entity entity : state.entities()) {
            if (entity.place() == Cells.NOWHERE
                    && entity.ownValues(Predicates.TYPE).isEmpty()) {
                known.add(entity.id());
                entity.ownFacts().forEach((predicate, values) -> {
                    if (Predicates.sortOf(predicate) == Predicates.Sort.CLASSES) {
                        values.forEach(value -> known.add(value.text()));
                    }
                });
            }
        }
        if (!known.contains(name) || RESERVED.contains(name)) {
            throw new BadInput(
                    "the world has no class called " + name,
                    Spelling.suggest(
                            name, known, "Bring it into the world's file: a " + name + " is a kind of thing."));
        }
        return name;
    }

    /** A thing, a room, a class or the world. */
    Entity subject(@Nullable String id) {
        Entity entity = id == null ? null : state.find(id);
        if (entity != null) {
            return entity;
        }
        String name = name(id, "id");
        if (state.taxonomy().isClass(name)) {
            return state.ensure(name);
        }
        List<String> ids = state.entities().stream().map(Entity::id).toList();
        throw new BadInput("there is nothing called " + name, Spelling.suggest(name, ids, "Add it first."));
    }

    /** One that is in the world, or has a class and could be. */
    Entity thing(@Nullable String id) {
        Entity thing = subject(id);
        if (!thing.isPlaced()
                && (Surroundings.isRoom(thing)
                        || thing.ownValues(Predicates.TYPE).isEmpty())) {
            throw new BadInput(thing + " is not a thing in the world", "Give the id of one.");
        }
        return thing;
    }

    Entity character(@Nullable String id) {
        Entity thing = thing(id);
        if (!stage.isAgent(thing)) {
            throw new BadInput(thing + " is not a character", "");
        }
        return thing;
    }

    /** The cell so named, or {@link Cells#NOWHERE} if that is no cell's name. */
    int cell(@Nullable String name) {
        int cell = name == null ? Cells.NOWHERE : Cells.parse(name);
        if (cell != Cells.NOWHERE && !state.board().contains(cell)) {
            throw stage.hasBoard()
                    ? new BadInput(
                            name + " is off the board",
                            "Cells run from " + state.board().extent() + ".")
                    : new BadInput(name + " is a cell, but the world has no board", "Draw one, or name a place.");
        }
        return cell;
    }

    /** A room or a thing that is in the world. */
    Entity holder(@Nullable String name) {
        Entity holder = name == null ? null : state.find(name);
        if (holder != null && !stage.hasBoard() && holder.place() == Cells.NOWHERE && holder.isA("room")) {
            state.placeWithin(thing(name));
        }
        if (holder == null || holder.place() == Cells.NOWHERE) {
            List<String> rooms =
                    state.occupancy().allRooms().stream().map(Entity::id).toList();
            throw new BadInput(
                    "there is no place called " + name(name, "place"),
                    stage.hasBoard()
                            ? "Cells run from " + state.board().extent() + "."
                            : Spelling.suggest(String.valueOf(name), rooms, "List it among the places first."));
        }
        return holder;
    }

    /** A cell, a room, or where a thing is. */
    int place(@Nullable String name) {
        int cell = cell(name);
        return cell != Cells.NOWHERE ? cell : holder(name).place();
    }

    static List<Value> values(@Nullable Object given) {
        List<Value> values = new ArrayList<>();
        if (given instanceof Collection<?> several) {
            several.forEach(each -> values.add(value(each)));
        } else {
            values.add(value(given));
        }
        return values.contains(Value.NONE)
                ? List.of()
                : values.stream().distinct().toList();
    }

    private static Value value(@Nullable Object given) {
        if (given instanceof Number number && Double.isFinite(number.doubleValue())) {
            return Value.of(number.doubleValue());
        }
        if (given instanceof String || given instanceof Boolean) {
            return Value.of(given.toString());
        }
        throw new BadInput("that cannot be a value", "Give text, a number, true or false, or a list of those.");
    }
}
