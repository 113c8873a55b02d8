package dev.motive.format.maps;

import dev.motive.format.maps.TiledMap.Layer;
import dev.motive.input.BadInput;
import dev.motive.input.Problems;
import dev.motive.input.Spelling;
import dev.motive.world.Board;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which cells of a Tiled map are walls. */
final class Walls {
    private static final Pattern TELLING_NAME = Pattern.compile(
            "(is-)?(walls?|collisions?|collides?|colliders?|collidable|obstacles?|solids?|blocked|blocking|impassable)");

    /** Some walls, what they were taken from, and the objects that went to make them. */
    private record Reading(String source, BitSet cells, Set<MapObject> objects) {
        Reading(String source) {
            this(source, new BitSet(), new HashSet<>());
        }
    }

    private final TiledMap map;
    private final Cover cover;
    private final List<Reading> readings = new ArrayList<>();
    private final BitSet cells = new BitSet();

    /** Of each tile that is used. */
    private @Nullable Int2ObjectMap<Map<String, List<Property>>> traits;

    private Walls(TiledMap map) {
        this.map = map;
        cover = new Cover(map);
    }

    static Walls of(TiledMap map, MapImport.Choices choices, Problems problems) {
        Walls walls = new Walls(map);
        List<Reading> readings = walls.readings;
        choices.wallLayers().forEach(name -> problems.gather(() -> readings.add(walls.on(map.layersCalled(name)))));
        choices.wallProperties().forEach(test -> problems.gather(() -> readings.add(walls.having(test))));
        if (!choices.floorLayers().isEmpty()) {
            problems.gather(() -> readings.add(walls.off(choices.floorLayers())));
        }
        problems.stopIfErrors();
        if (choices.noWalls() && !readings.isEmpty()) {
            throw new BadInput("--no-walls is given, and so are some walls", "Leave one of them out.");
        } else if (readings.isEmpty() && !choices.noWalls()) {
            readings.addAll(walls.evident());
        }
        readings.forEach(reading -> walls.cells.or(reading.cells));
        return walls;
    }

    private Reading on(List<Layer> layers) {
        Reading reading = new Reading(layers.stream()
                .map(layer -> "\"" + layer.path() + "\"")
                .collect(Collectors.joining(", ", layers.size() > 1 ? "the layers " : "the layer ", "")));
        layers.forEach(layer -> cover.addTiles(layer, gid -> true, reading.cells));
        addObjects(layers, object -> !object.isNote(), reading);
        return reading;
    }

    private Reading off(List<String> names) {
        Reading floor = on(
                names.stream().flatMap(name -> map.layersCalled(name).stream()).toList());
        floor.cells.flip(0, map.width * map.height);
        return new Reading("the gaps in " + floor.source, floor.cells, floor.objects);
    }

    /** An object with a name or a class is a thing, whatever its properties. */
    private Reading having(String test) {
        String[] halves = test.split("=", 2);
        String name = Property.plain(halves[0]);
        Set<String> known = propertyNames();
        if (!known.contains(name)) {
            throw map.element.refusal(
                    "no tile on the map has the property " + name,
                    Spelling.suggest(name, known, listProperties(known)));
        }
        String wanted = halves.length > 1 ? halves[1].strip() : "true";
        Predicate<Map<String, List<Property>>> passes =
                all -> all.getOrDefault(name, List.of()).stream().anyMatch(property -> property.is(wanted));
        IntSet walls = new IntOpenHashSet();
        traits().int2ObjectEntrySet().stream()
                .filter(tile -> passes.test(tile.getValue()))
                .forEach(tile -> walls.add(tile.getIntKey()));
        Reading reading = new Reading("the tile property " + name + (halves.length > 1 ? "=" + wanted : ""));
        map.layers.forEach(layer -> cover.addTiles(layer, walls::contains, reading.cells));
        addObjects(map.layers, object -> object.isNameless() && passes.test(object.traits), reading);
        if (reading.cells.isEmpty() && !TELLING_NAME.matcher(name).matches()) {
            throw map.element.refusal(
                    "no tile on the map has " + name + "=" + wanted,
                    "Give the value that marks a wall: --wall-property " + name + "=VALUE.");
        }
        return reading;
    }

    private void addObjects(List<Layer> layers, Predicate<MapObject> wanted, Reading reading) {
        layers.stream()
                .flatMap(layer -> layer.objects().stream())
                .filter(wanted)
                .forEach(object -> {
                    cover.addShape(object, reading.cells);
                    reading.objects.add(object);
                });
    }

    /** The layers and the properties that are named as walls are, so long as they all mark the same cells. */
    private List<Reading> evident() {
        Set<String> properties = propertyNames();
        List<Reading> likely = Stream.concat(
                        map.layers.stream().filter(Walls::looksLikeWalls).map(layer -> on(List.of(layer))),
                        properties.stream()
                                .filter(name ->
                                        TELLING_NAME.matcher(name).matches() || name.equals(Tilesets.COLLISION_SHAPE))
                                .map(this::having))
                .filter(reading -> !reading.cells.isEmpty())
                .toList();
        if (likely.stream().map(Reading::cells).distinct().count() == 1) {
            return likely;
        }
        throw map.element.refusal(
                "Motive cannot tell what is a wall"
                        + (likely.isEmpty() ? "" : ", since these differ: " + sourceOf(likely)),
                String.join(
                        "\n    ",
                        map.listLayers(),
                        listProperties(properties),
                        "Say which: --walls LAYER, --floor LAYER, --wall-property NAME[=VALUE] or --no-walls."));
    }

    private static boolean looksLikeWalls(Layer layer) {
        Stream<String> flags = Property.allOf(layer.element()).entrySet().stream()
                .filter(property -> property.getValue().get(0).is("true"))
                .map(Map.Entry::getKey);
        return Stream.of(layer.names().stream(), Stream.of(layer.element().text("class")), flags)
                .flatMap(names -> names)
                .anyMatch(name -> TELLING_NAME.matcher(Property.plain(name)).matches());
    }

    private Int2ObjectMap<Map<String, List<Property>>> traits() {
        if (traits == null) {
            Int2ObjectMap<Map<String, List<Property>>> used = new Int2ObjectOpenHashMap<>();
            for (Layer layer : map.layers) {
                layer.chunks()
                        .forEach(chunk -> chunk.forEachTile((x, y, gid) -> {
                            if (!used.containsKey(gid)) {
                                used.put(
                                        gid,
                                        map.tilesets.tile(gid, layer.element()).traits());
                            }
                        }));
            }
            traits = used;
        }
        return traits;
    }

    private Set<String> propertyNames() {
        Set<String> names = new TreeSet<>();
        traits().values().forEach(tile -> names.addAll(tile.keySet()));
        map.layers.stream()
                .flatMap(layer -> layer.objects().stream())
                .filter(MapObject::isNameless)
                .forEach(object -> names.addAll(object.traits.keySet()));
        return names;
    }

    private static String listProperties(Set<String> names) {
        return names.isEmpty()
                ? "Its tiles have no properties."
                : "Its tiles' properties are " + String.join(", ", names) + ".";
    }

    private static String sourceOf(List<Reading> readings) {
        return readings.stream().map(Reading::source).collect(Collectors.joining(" and "));
    }

    String source() {
        return readings.isEmpty() ? "nothing" : sourceOf(readings);
    }

    boolean isAt(int index) {
        return cells.get(index);
    }

    /** Whether it only says where walls or floor are. */
    boolean uses(MapObject object) {
        return readings.stream().anyMatch(reading -> reading.objects.contains(object));
    }

    List<String> rows() {
        return IntStream.range(0, map.height).mapToObj(this::row).toList();
    }

    private String row(int y) {
        char[] row = new char[map.width];
        for (int x = 0; x < row.length; x++) {
            row[x] = isAt(y * map.width + x) ? Board.WALL_MARK : Board.OPEN_MARK;
        }
        return String.valueOf(row);
    }
}
