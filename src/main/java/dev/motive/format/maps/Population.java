package dev.motive.format.maps;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.world.Blueprint;
import dev.motive.world.Cells;
import dev.motive.world.Fact;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a Tiled map's objects into characters and things, and their properties into facts. */
final class Population {
    private static final String OPENING = "opening";
    private static final String ROUTE = "route";

    /** The known predicates, by what {@link Property#plain} makes of each. */
    private static final Map<String, String> KNOWN =
            Predicates.known().stream().collect(Collectors.toMap(Property::plain, name -> name));

    private final TiledMap map;
    private final Walls walls;
    private final Problems problems;
    private final Routes routes;
    private final List<MapObject> things = new ArrayList<>();

    /** By Tiled's id. */
    private final Map<String, MapObject> referable = new HashMap<>();

    private final Map<MapObject, String> ids = new HashMap<>();
    private final Map<MapObject, String> classes = new HashMap<>();
    private final List<Fact> facts = new ArrayList<>();

    Population(TiledMap map, Walls walls, List<String> skipped, Problems problems) {
        this.map = map;
        this.walls = walls;
        this.problems = problems;
        List<MapObject> kept = kept(skipped);
        kept.forEach(object -> referable.put(object.id, object));
        routes = new Routes(kept, referable, map);
        List<MapObject> nameless = new ArrayList<>();
        kept.stream()
                .filter(object -> !routes.isOnlyARoute(object))
                .forEach(object -> (object.isNameless() ? nameless : things).add(object));
        if (!nameless.isEmpty()) {
            problems.warning(
                    nameless.get(0).origin,
                    nameless.get(0) + " has no name or class, and is left out"
                            + (nameless.size() > 1 ? ", with " + (nameless.size() - 1) + " more like it" : ""),
                    "Give an object a class, such as goblin, to bring it in.");
        }
    }

    private List<MapObject> kept(List<String> skipped) {
        List<MapObject> all =
                map.layers.stream().flatMap(layer -> layer.objects().stream()).toList();
        Set<MapObject> left = new HashSet<>();
        for (String name : skipped) {
            boolean isClass = left.addAll(all.stream()
                    .filter(object -> object.className.equals(Property.plain(name)))
                    .toList());
            if (!isClass || map.layers.stream().anyMatch(layer -> layer.isCalled(name))) {
                map.layersCalled(name).forEach(layer -> left.addAll(layer.objects()));
            }
        }
        return all.stream()
                .filter(object -> !left.contains(object) && !walls.uses(object) && !object.isNote())
                .toList();
    }

    Blueprint world() {
        nameThings();
        Map<String, List<Property>> own = Property.allOf(map.element);
        String opening = own.getOrDefault(OPENING, List.of()).stream()
                .map(Property::value)
                .collect(Collectors.joining(" "));
        own.remove(OPENING);
        Map<MapObject, MapObject> walked = routes.byWalker(things, problems);
        describe(WorldState.WORLD, own);
        things.forEach(thing -> problems.gather(() -> introduce(thing, walked.get(thing))));
        if (facts.stream().anyMatch(fact -> fact.predicate().equals(ROUTE))) {
            // Naming a pack ends the inferring of them.
            facts.addAll(
                    0,
                    Stream.of("board", "patrol")
                            .map(pack -> new Fact(WorldState.WORLD, Predicates.USES_RULES, pack))
                            .toList());
        }
        return new Blueprint(opening, walls.rows(), facts, List.of());
    }

    /** A name that one object has is its id. One that many share is numbered, and is their class if they have none. */
    private void nameThings() {
        Map<String, Long> uses =
                things.stream().collect(Collectors.groupingBy(thing -> thing.plainName, Collectors.counting()));
        Set<String> taken =
                things.stream().map(thing -> thing.className).collect(Collectors.toCollection(HashSet::new));
        taken.addAll(List.of("", WorldState.WORLD, Value.NONE.text()));
        for (MapObject thing : things) {
            String name = thing.plainName;
            if (uses.getOrDefault(name, 0L) == 1 && Cells.parse(name) == Cells.NOWHERE && taken.add(name)) {
                ids.put(thing, name);
            }
            classes.put(thing, thing.className.isEmpty() && !ids.containsKey(thing) ? name : thing.className);
        }
        Map<String, Integer> counts = new HashMap<>();
        for (MapObject thing : things) {
            String stem = thing.plainName.isEmpty() ? thing.className : thing.plainName;
            while (!ids.containsKey(thing)) {
                String id = stem + "-" + counts.merge(stem, 1, Integer::sum);
                if (taken.add(id)) {
                    ids.put(thing, id);
                }
            }
        }
    }

    private void introduce(MapObject thing, @Nullable MapObject route) {
        String id = ids.getOrDefault(thing, "");
        String className = classes.getOrDefault(thing, "");
        if (!className.isEmpty()) {
            state(id, Predicates.TYPE, className, thing.origin);
        }
        state(id, Predicates.CURRENTLY_IN, openCell(thing.points.get(0), thing, " is"), thing.origin);
        Map<String, List<Property>> properties = new LinkedHashMap<>(thing.properties);
        if (!thing.plainName.equals(thing.name) && !thing.plainName.equals(className) && !thing.name.contains("_")) {
            properties.putIfAbsent("display-name", List.of(new Property(thing.name, false, thing.origin)));
        }
        if (route != null) {
            properties
                    .entrySet()
                    .removeIf(property -> routes.namedBy(property.getKey(), property.getValue())
                            .isPresent());
            route.points.forEach(point -> state(id, ROUTE, openCell(point, route, " has a stop"), route.origin));
            if (!properties.containsKey("npc")) {
                properties.putIfAbsent("is-npc", List.of(new Property("true", false, thing.origin)));
            }
        }
        describe(id, properties);
    }

    private String openCell(Point2D point, MapObject object, String verb) {
        int index = map.indexOf(point);
        if (index < 0 || walls.isAt(index)) {
            throw new BadInput(
                    object.origin,
                    object + verb + (index < 0 ? " off the map" : " in a wall, at " + map.cellAt(index)),
                    "Move it, or leave its layer or its class out with --skip NAME.");
        }
        return map.cellAt(index);
    }

    private void describe(String subject, Map<String, List<Property>> properties) {
        properties.forEach((name, values) -> {
            String predicate = predicateCalled(name);
            values.stream()
                    .filter(Property::isSet)
                    .forEach(property -> valuesOf(property, predicate)
                            .forEach(value -> state(subject, predicate, value, property.origin())));
        });
    }

    private static String predicateCalled(String name) {
        String bare = Predicates.respell(name);
        return KNOWN.getOrDefault(bare, KNOWN.getOrDefault("is-" + bare, KNOWN.getOrDefault("has-" + bare, bare)));
    }

    private List<String> valuesOf(Property property, String predicate) {
        String value = property.value();
        if (property.isReference()) {
            String id = ids.get(referable.get(value));
            if (id == null) {
                problems.warning(
                        property.origin(),
                        predicate + " refers to the object " + value + ", which is not in the world",
                        "The property is left out.");
            }
            return Stream.ofNullable(id).toList();
        }
        return switch (Predicates.isKnown(predicate) ? Predicates.sortOf(predicate) : Predicates.Sort.TEXT) {
            case CLASSES, NAMES ->
                Stream.of(value.split(","))
                        .map(Property::plain)
                        .filter(name -> !name.isEmpty())
                        .toList();
            case NAME, DIRECTION, FLAG -> List.of(Property.plain(value));
            default -> List.of(value);
        };
    }

    private void state(String subject, String predicate, String value, Origin origin) {
        facts.add(new Fact(subject, predicate, value, origin));
    }
}
