package dev.motive.format.maps;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import dev.motive.world.Blueprint;
import dev.motive.world.Board;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads the {@code .map} files of the Moving AI benchmarks. */
final class MovingAiMap {
    private static final String HEADER =
            "A Moving AI map begins with the lines type octile, height H, width W and map.";
    private static final Set<String> FIELDS = Set.of("type", "height", "width");
    private static final String PASSABLE = ".GSgs";

    /** Water cannot be entered from land, which is where everyone stands. */
    private static final String IMPASSABLE = "@OTWotw";

    private record Field(String value, Origin origin) {}

    private final Map<String, Field> header = new HashMap<>();
    private final Origin whole;
    private final List<String> lines;
    private int next;

    private MovingAiMap(TextFile file) {
        whole = new Origin(file.name(), 0);
        lines = file.lines();
    }

    static Blueprint read(TextFile file, Problems problems) {
        MovingAiMap map = new MovingAiMap(file);
        map.readHeader();
        return new Blueprint("", map.rows(problems), List.of(), List.of());
    }

    private void readHeader() {
        while (next < lines.size()) {
            String[] words = lines.get(next++).strip().toLowerCase(Locale.ROOT).split("[\\s\\p{Z}]+", 2);
            Origin origin = whole.atLine(next);
            if (words[0].equals("map") && words.length == 1) {
                return;
            } else if (FIELDS.contains(words[0]) && words.length == 2 && !header.containsKey(words[0])) {
                header.put(words[0], new Field(words[1], origin));
            } else if (words[0].equals("version") && header.isEmpty()) {
                throw new BadInput(
                        origin, "this is a Moving AI scenario, and not a map", "Give the .map file that it names.");
            } else if (!words[0].isEmpty()) {
                throw header.isEmpty()
                        ? noMap(origin)
                        : new BadInput(origin, "this line is not part of a map's header", HEADER);
            }
        }
        throw noMap(whole);
    }

    private static BadInput noMap(Origin origin) {
        return new BadInput(origin, "this is neither a Tiled map nor a Moving AI one", HEADER);
    }

    private Field field(String name) {
        Field field = header.get(name);
        if (field == null) {
            throw new BadInput(whole.atLine(next), "the header gives no " + name, HEADER);
        }
        return field;
    }

    private int side(String name) {
        Field field = field(name);
        if (!field.value.matches("\\d{1,18}")) {
            throw new BadInput(field.origin, "the " + name + " cannot be " + field.value, "It must be a whole number.");
        }
        return MapImport.side(Long.parseLong(field.value), field.origin);
    }

    private List<String> rows(Problems problems) {
        Field type = field("type");
        if (!type.value.matches("(oc)?tile.*")) {
            throw new BadInput(
                    type.origin,
                    "a map of the type " + type.value + " is not supported",
                    "A board is a square grid: octile.");
        }
        int height = side("height");
        int width = side("width");
        List<String> rows = new ArrayList<>();
        while (next < lines.size()) {
            String row = lines.get(next++).strip();
            Origin origin = whole.atLine(next);
            if (!row.isEmpty() && rows.size() == height) {
                throw new BadInput(origin, "the map has more rows than its height, " + height, "Correct the header.");
            } else if (!row.isEmpty()) {
                rows.add(cellsOf(row, width, origin, problems));
            }
        }
        if (rows.size() < height) {
            problems.error(
                    whole.atLine(next),
                    "the map ends after " + rows.size() + " rows, and its height is " + height,
                    "Check that the file is whole.");
        }
        return rows;
    }

    private static String cellsOf(String row, int width, Origin origin, Problems problems) {
        StringBuilder cells = new StringBuilder(width);
        for (int x = 0; x < row.length(); x++) {
            boolean open = PASSABLE.indexOf(row.charAt(x)) >= 0;
            if (!open && IMPASSABLE.indexOf(row.charAt(x)) < 0) {
                problems.error(
                        origin,
                        "\"" + Character.toString(row.codePointAt(x)) + "\", in column " + (x + 1) + ", is no terrain",
                        "Open ground is . G or S, and a wall is @ O T or W.");
                return "";
            }
            cells.append(open ? Board.OPEN_MARK : Board.WALL_MARK);
        }
        if (row.length() != width) {
            problems.error(
                    origin,
                    "the row has " + row.length() + " cells, and the map's width is " + width,
                    "Make them agree.");
        }
        return cells.toString();
    }
}
