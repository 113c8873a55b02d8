package dev.motive.api;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.mind.Broadcast;
import dev.motive.mind.Hosting;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Part;
import dev.motive.mind.Stage;
import dev.motive.mind.Surroundings;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Fact;
import dev.motive.world.FactCheck;
import dev.motive.world.Nesting;
import dev.motive.world.Predicates;
import dev.motive.world.Recollection;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a batch of {@link Changes}. It goes on past a mistake so as to report several, and the caller takes it back. */
final class Briefing {
    private static final int MOST_PROBLEMS = 20;

    private final Stage stage;
    private final WorldState state;
    private final Changes changes;
    private final Lookup lookup;
    private final Problems problems = new Problems();
    private final Set<String> nested = new HashSet<>();
    private final List<Occurrence> events = new ArrayList<>();

    private Briefing(Stage stage, Changes changes) {
        this.stage = stage;
        this.changes = changes;
        state = stage.state();
        lookup = new Lookup(stage);
    }

    /** Returns the events, for the rules to answer. */
    static List<Occurrence> apply(Stage stage, Changes changes) {
        return new Briefing(stage, changes).apply();
    }

    private List<Occurrence> apply() {
        each("places", changes.places, (name, neighbours) -> makePlace(name));
        each("places", changes.places, this::link);
        each("add", changes.add, this::add);
        // Whatever names something that could not be made would only say so again.
        problems.stopIfErrors();
        each("facts", changes.facts, this::setFacts);
        each("at", changes.at, (id, place) -> move(id, 0));
        each("sees", changes.sees, this::setSights);
        each("steps", changes.steps, this::setSteps);
        each("claims", changes.claims, this::claim);
        each("events", changes.events, event -> events.add(occurrenceOf(event)));
        each("remove", changes.remove, id -> state.remove(lookup.thing(id)));
        problems.stopIfErrors();
        if (stage.isHosted()) {
            state.ids().forgetRetired();
        }
        return events;
    }

    private <V extends @Nullable Object> void each(String field, Map<String, V> entries, BiConsumer<String, V> change) {
        entries.forEach((key, value) -> {
            try {
                change.accept(key, value);
            } catch (BadInput bad) {
                report(field + "." + key, bad);
            }
        });
    }

    private <V> void each(String field, List<@Nullable V> entries, Consumer<V> change) {
        for (int at = 0; at < entries.size(); at++) {
            try {
                change.accept(given(entries.get(at)));
            } catch (BadInput bad) {
                report(field + "." + at, bad);
            }
        }
    }

    private void report(String path, BadInput bad) {
        if (problems.all().size() >= MOST_PROBLEMS) {
            problems.stopIfErrors();
        }
        bad.problems().forEach(problem -> problems.error(new Origin(path, 0), problem.message(), problem.advice()));
    }

    private static <T> T given(@Nullable T value) {
        if (value == null) {
            throw new BadInput("this cannot be null", "");
        }
        return value;
    }

    private void makePlace(String name) {
        if (stage.hasBoard()) {
            throw new BadInput("the world has a board, and its places are cells", "Leave the board out of the world.");
        }
        Entity known = state.find(name);
        if (known == null || !Surroundings.isRoom(known)) {
            Entity room = lookup.newcomer(name);
            if (room.ownValues(Predicates.TYPE).isEmpty()) {
                state.include(room, Predicates.TYPE, Value.of("room"));
            }
            state.placeWithin(room);
        }
    }

    /** Searches go by directions, so each neighbour is given one: if it can be, the opposite of its way back. */
    private void link(String name, @Nullable List<@Nullable String> neighbours) {
        Entity room = state.find(name);
        if (room == null || !Surroundings.isRoom(room)) {
            return;
        }
        List<Entity> rooms =
                given(neighbours).stream().map(lookup::holder).distinct().toList();
        if (rooms.size() > Direction.ALL.size() || rooms.stream().anyMatch(Entity::isPlaced)) {
            throw new BadInput("a place leads only to other places, and to at most " + Direction.ALL.size(), "");
        }
        List<Direction> free = new ArrayList<>(Direction.ALL);
        for (Entity beyond : rooms) {
            Direction way = free.stream()
                    .filter(each -> state.exit(beyond.place(), each.opposite()) == room.place())
                    .findFirst()
                    .orElse(free.get(0));
            free.remove(way);
            state.set(room, way.exitPredicate(), List.of(Value.of(beyond.id())));
        }
        free.forEach(way -> state.set(room, way.exitPredicate(), null));
    }

    private void add(String id, @Nullable String kind) {
        String className = lookup.kind(kind);
        Entity thing = lookup.newcomer(id);
        if (!changes.at.containsKey(id) || id.equals(className)) {
            throw id.equals(className)
                    ? new BadInput(id + " is the class", "Give its member an id such as " + id + "-1.")
                    : new BadInput(id + " is given no place", "Say where it is, under \"at\".");
        }
        state.include(thing, Predicates.TYPE, Value.of(className));
    }

    private void setFacts(String id, @Nullable Map<String, @Nullable Object> facts) {
        Entity subject = lookup.cell(id) == Cells.NOWHERE ? lookup.subject(id) : state.ensure(Cells.respell(id));
        each("facts." + id, given(facts), (predicate, value) -> setFact(subject, predicate, value));
    }

    private void setFact(Entity subject, String name, @Nullable Object given) {
        String predicate = Predicates.respell(Lookup.name(name, "predicate"));
        if (Predicates.isPlacement(predicate) || Predicates.READ_AT_THE_START.contains(predicate)) {
            throw Predicates.isPlacement(predicate)
                    ? new BadInput("a place is not set as a fact", "Say where it is, under \"at\".")
                    : new BadInput(predicate + " counts only at the start", "Put it in the world's file.");
        }
        List<Value> values = given == null ? null : Lookup.values(given);
        if (values != null) {
            check(subject, predicate, values);
        }
        state.timers().stop(subject, predicate);
        state.set(subject, predicate, values);
    }

    private void check(Entity subject, String predicate, List<Value> values) {
        Predicates.Sort sort = Predicates.sortOf(predicate);
        if (sort.isSingle() && values.size() > 1) {
            throw new BadInput(predicate + " takes one value", "It must be " + sort.description() + ".");
        }
        if (predicate.startsWith("has-exit-")) {
            Stream.concat(Stream.of(subject.id()), values.stream().map(Value::text))
                    .filter(name -> lookup.holder(name).isPlaced())
                    .forEach(name -> {
                        throw new BadInput("exits join places, and " + name + " is a thing", "");
                    });
        }
        Problems found = new Problems();
        values.forEach(value -> new FactCheck(state, found).passes(new Fact(subject.id(), predicate, value.text())));
        found.stopIfErrors();
    }

    private void move(String id, int depth) {
        Entity thing = lookup.thing(id);
        String place = changes.at.get(id);
        String placement =
                thing.isPlaced() ? thing.placement() : stage.isAgent(thing) ? Predicates.CURRENTLY_IN : "located-in";
        int cell = lookup.cell(place);
        if (cell != Cells.NOWHERE) {
            walk(thing, placement, cell);
        } else if (nested.add(id)) {
            // Its holder may be new, or on its way out of it.
            if (place != null && changes.at.containsKey(place) && depth < Nesting.DEEPEST) {
                move(place, depth + 1);
            }
            putIn(thing, placement, lookup.holder(place));
        }
    }

    private void walk(Entity thing, String placement, int cell) {
        if (state.board().isWall(cell) && !stage.admits(cell, thing)) {
            throw new BadInput(thing + " is put at " + Cells.name(cell) + ", which is a wall", "Choose an open cell.");
        }
        Direction heading = Hosting.headingBetween(thing.place(), cell);
        Map<String, @Nullable Object> facts = changes.facts.get(thing.id());
        state.move(thing, placement, cell);
        if (heading != null && stage.isAgent(thing) && (facts == null || !facts.containsKey(Predicates.FACING))) {
            state.turn(thing, heading);
        }
    }

    private void putIn(Entity thing, String placement, Entity holder) {
        int depth = 0;
        for (Entity outer = holder; outer != null; outer = outer.holder()) {
            if (outer.equals(thing) || ++depth > Nesting.DEEPEST) {
                throw new BadInput(
                        thing + " would be inside itself, or inside more than " + Nesting.DEEPEST + " things", "");
            }
        }
        state.putIn(thing, placement, holder);
    }

    private void setSights(String id, @Nullable List<@Nullable String> things) {
        state.set(
                observer(id),
                Hosting.CAN_SEE,
                things == null
                        ? null
                        : things.stream()
                                .map(thing -> Value.of(lookup.thing(thing).id()))
                                .distinct()
                                .toList());
    }

    private void setSteps(String id, @Nullable Map<String, @Nullable Double> distances) {
        Entity walker = observer(id);
        List<Value> entries = new ArrayList<>();
        Objects.requireNonNullElse(distances, Map.<String, Double>of()).forEach((name, steps) -> {
            lookup.place(name);
            if (steps != null && !(steps >= 0 && steps < Cells.FAR)) {
                throw new BadInput(
                        name + " cannot be " + steps + " steps away",
                        "Give a number from 0 to a million, or null if there is no way.");
            }
            entries.add(Value.of(name + " " + (steps == null ? Value.NONE : (int) Math.ceil(steps))));
        });
        state.set(walker, Hosting.STEPS_TO, entries.isEmpty() ? null : List.copyOf(entries));
    }

    private Entity observer(String id) {
        if (!stage.isHosted()) {
            throw new BadInput("only a hosted world takes its sights and distances from a game", "");
        }
        return lookup.character(id);
    }

    private void claim(Changes.Claim claim) {
        Entity listener = lookup.character(Lookup.name(claim.to(), "listener"));
        Entity subject = lookup.thing(Lookup.name(claim.about(), "thing that it is about"));
        if (subject.equals(listener)) {
            throw new BadInput(listener + " knows where it is", "Tell it about something else.");
        }
        Recollection news =
                Recollection.ofPlace(subject.id(), true, lookup.place(claim.at()), Recollection.TOLD, state.tick() + 1);
        state.learn(listener, news.from(Recollection.TOLD, List.of(Lookup.name(claim.from(), "teller"))));
    }

    private Occurrence occurrenceOf(Changes.Event event) {
        String type = Lookup.name(event.type, "type");
        Entity actor = lookup.subject(Lookup.name(event.actor, "actor"));
        Map<String, List<Value>> details = new LinkedHashMap<>();
        event.details.forEach((name, value) -> details.put(Lookup.name(name, "detail's name"), Lookup.values(value)));
        if (type.equals(Hosting.REQUEST) || details.keySet().stream().anyMatch(Broadcast.OWN_FIELDS::contains)) {
            throw new BadInput(
                    "the type " + Hosting.REQUEST + " and the details " + Broadcast.OWN_FIELDS + " are Motive's own",
                    "Choose another name.");
        }
        List<Part> parts = new ArrayList<>();
        event.senses.forEach((sense, strength) ->
                parts.add(new Part(Lookup.name(sense, "sense"), sense, amount(strength), "", 0, Cells.NOWHERE)));
        return new Occurrence(
                type,
                actor,
                event.target == null ? null : lookup.subject(event.target),
                event.at == null ? actor.place() : lookup.place(event.at),
                details,
                event.range == null ? -1 : (int) amount(event.range),
                event.to == null ? null : lookup.character(event.to),
                parts,
                false,
                Hosting.REPORT);
    }

    private static double amount(@Nullable Number given) {
        if (given == null || !(given.doubleValue() >= 0 && given.doubleValue() < Cells.FAR)) {
            throw new BadInput("a range or a strength cannot be " + given, "Give a number from 0 to a million.");
        }
        return given.doubleValue();
    }
}
