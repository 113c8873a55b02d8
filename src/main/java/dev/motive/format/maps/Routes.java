package dev.motive.format.maps;

import dev.motive.input.Problems;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out who walks each polyline and polygon. */
final class Routes {
    /** A class, or a property's name, that only says "this is a route". */
    private static final Predicate<String> MEANS_ROUTE =
            Pattern.compile("(patrol-)?(routes?|paths?|waypoints)|patrols?").asMatchPredicate();

    private final TiledMap map;
    private final Map<String, MapObject> referable;
    private final List<MapObject> paths;
    private final Map<String, MapObject> byName = new HashMap<>();
    private final Set<MapObject> referredTo = new HashSet<>();

    Routes(List<MapObject> objects, Map<String, MapObject> referable, TiledMap map) {
        this.map = map;
        this.referable = referable;
        paths = objects.stream().filter(MapObject::isPath).toList();
        paths.forEach(path -> byName.putIfAbsent(path.plainName, path));
        byName.remove("");
        objects.forEach(object -> namedBy(object).ifPresent(referredTo::add));
    }

    /** A line with a class such as "guard" is that guard, as well as its route. */
    boolean isOnlyARoute(MapObject object) {
        return object.isPath()
                && (object.className.isEmpty() || MEANS_ROUTE.test(object.className) || referredTo.contains(object));
    }

    Optional<MapObject> namedBy(String property, List<Property> values) {
        for (Property value : values) {
            MapObject named = value.isReference()
                    ? referable.get(value.value())
                    : MEANS_ROUTE.test(property) ? byName.get(Property.plain(value.value())) : null;
            if (named != null && named.isPath()) {
                return Optional.of(named);
            }
        }
        return Optional.empty();
    }

    private Optional<MapObject> namedBy(MapObject walker) {
        return walker.properties.entrySet().stream()
                .map(property -> namedBy(property.getKey(), property.getValue()))
                .filter(Optional::isPresent)
                .findFirst()
                .orElse(Optional.empty());
    }

    Map<MapObject, MapObject> byWalker(List<MapObject> things, Problems problems) {
        Map<MapObject, MapObject> routes = new HashMap<>();
        for (MapObject thing : things) {
            namedBy(thing)
                    .or(() -> Optional.of(thing).filter(MapObject::isPolyline))
                    .ifPresent(route -> routes.put(thing, route));
        }
        Map<String, List<MapObject>> called = things.stream().collect(Collectors.groupingBy(thing -> thing.plainName));
        called.remove("");
        Map<Integer, List<MapObject>> standing =
                things.stream().collect(Collectors.groupingBy(thing -> map.indexOf(thing.points.get(0))));
        for (MapObject path : paths.stream().filter(this::isOnlyARoute).toList()) {
            List<MapObject> walkers = Stream.concat(
                            called.getOrDefault(path.plainName, List.of()).stream(),
                            path.properties.values().stream()
                                    .flatMap(List::stream)
                                    .flatMap(value -> value.isReference()
                                            ? Stream.ofNullable(referable.get(value.value()))
                                            : called.getOrDefault(Property.plain(value.value()), List.of()).stream()))
                    .toList();
            if (walkers.isEmpty() && !referredTo.contains(path)) {
                // Of two on its first point, either might be only a crumb.
                List<MapObject> there = standing.getOrDefault(map.indexOf(path.points.get(0)), List.of());
                walkers = there.size() == 1 ? there : List.of();
            }
            walkers.forEach(walker -> routes.putIfAbsent(walker, path));
            if (!referredTo.contains(path) && walkers.stream().noneMatch(walker -> path.equals(routes.get(walker)))) {
                problems.warning(
                        path.origin,
                        "nobody walks " + path + ", and it is left out",
                        "Give a character a property called route that refers to it.");
            }
        }
        return routes;
    }
}
