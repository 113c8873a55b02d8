package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Lineage;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a puzzle's states are written: a column for each subject that is not a class, holding the code of its {@link Lot}.
 * Things that no fact or rule tells apart by name are twins. They have neighbouring columns, and a packed state only
 * counts how many have each lot, so that states which differ by a swap of twins are one state.
 */
final class Columns {
    static final int NO_COLUMN = -1;

    /** A move gave a fact that names a twin, which can therefore be told from the others after all. */
    static final class TwinNamed extends RuntimeException {}

    /** There are more lots than there are codes. */
    static final class Full extends RuntimeException {}

    private record Likeness(Lineage lineage, Profile profile) {}

    /** A lot, with what is needed of it at speed. Its order depends on its content, and not on when it was met. */
    private record Coded(Lot lot, int placeColumn, String factsOrder, Map<Object, Character> sequels) {}

    private record Amendment(String predicate, @Nullable List<Value> values) {}

    final Stage stage;
    final char[] start;

    private final List<Entity> entities = new ArrayList<>();
    private final Map<String, Integer> byId = new HashMap<>();

    /** For each column, the first of its twins'. */
    private final int[] families;

    /** Where each family begins, and then the number of columns. */
    private final int[] edges;

    private final char[] packing;
    private final List<Coded> coded = new ArrayList<>();
    private final Map<Lot, Character> codes = new HashMap<>();
    private int[] placeColumns = new int[16];
    private final Map<String, int[]> members = new HashMap<>();
    private final Map<String, int[][]> regarded = new HashMap<>();
    private final int[] placed;

    Columns(Stage stage, boolean mergeTwins) {
        this.stage = stage;
        List<Integer> firsts = new ArrayList<>();
        for (List<Entity> family : familiesOf(stage, mergeTwins)) {
            firsts.addAll(Collections.nCopies(family.size(), entities.size()));
            entities.addAll(family);
        }
        families = firsts.stream().mapToInt(Integer::intValue).toArray();
        entities.forEach(entity -> byId.put(entity.id(), byId.size()));
        edges = IntStream.rangeClosed(0, families.length)
                .filter(column -> column == families.length || families[column] == column)
                .toArray();
        packing = new char[2 * families.length];
        placed = select(column -> entity(column).isPlaced() && !stage.isScenery(entity(column)));
        start = new char[entities.size()];
        for (int column = 0; column < start.length; column++) {
            start[column] = codeOf(Lot.of(entity(column)));
        }
    }

    private static List<List<Entity>> familiesOf(Stage stage, boolean mergeTwins) {
        Set<String> named = new HashSet<>();
        Lot.ofAll(stage.state).values().forEach(lot -> named.addAll(namesIn(lot)));
        Map<Object, List<Entity>> families = new LinkedHashMap<>();
        for (Entity entity : stage.state.entities().stream().sorted().toList()) {
            if (entity.isPlaced() || !stage.state.taxonomy().isClass(entity.id())) {
                boolean anonymous = mergeTwins
                        && entity.isPlaced()
                        && !named.contains(entity.id())
                        && !stage.rulebook.mentions(entity.id());
                Object key = anonymous ? new Likeness(entity.lineage(), stage.profileOf(entity)) : entity;
                families.computeIfAbsent(key, unmet -> new ArrayList<>()).add(entity);
            }
        }
        return List.copyOf(families.values());
    }

    private static List<String> namesIn(Lot lot) {
        List<String> names = new ArrayList<>();
        lot.facts().values().forEach(values -> values.forEach(value -> names.add(value.text())));
        if (lot.place() != null) {
            names.add(lot.place());
        }
        return names;
    }

    Entity entity(int column) {
        return entities.get(column);
    }

    int columnOf(@Nullable String id) {
        return byId.getOrDefault(id, NO_COLUMN);
    }

    int familyOf(int column) {
        return column == NO_COLUMN ? NO_COLUMN : families[column];
    }

    /** All that is placed, but scenery. */
    int[] placed() {
        return placed;
    }

    /** Those of a class or id, or the placed things that bear a label. Never scenery. */
    int[] members(String name) {
        return members.computeIfAbsent(
                name,
                unmet -> stage.rulebook.isLabel(name)
                        ? Arrays.stream(placed)
                                .filter(column ->
                                        stage.profileOf(entity(column)).labels.contains(name))
                                .toArray()
                        : select(column -> entity(column).isA(name) && !stage.isScenery(entity(column))));
    }

    /** The other placed things that are something to one of them. */
    int[] regarded(int beholder, String name) {
        int[][] known = regarded.get(name);
        if (known == null) {
            known = new int[start.length][];
            regarded.put(name, known);
        }
        if (known[beholder] == null) {
            known[beholder] = Arrays.stream(placed)
                    .filter(other -> other != beholder && stage.regards(entity(beholder), entity(other), name))
                    .toArray();
        }
        return known[beholder];
    }

    private int[] select(IntPredicate wanted) {
        return IntStream.range(0, entities.size()).filter(wanted).toArray();
    }

    Lot lot(char code) {
        return coded.get(code).lot();
    }

    /** The column of what it is in, or {@link #NO_COLUMN}. */
    int placeColumn(char code) {
        return placeColumns[code];
    }

    char movedTo(char code, int place) {
        Map<Object, Character> sequels = coded.get(code).sequels();
        Character known = sequels.get(place);
        if (known == null) {
            known = codeOf(new Lot(entity(place).id(), lot(code).facts()));
            sequels.put(place, known);
        }
        return known;
    }

    char amended(char code, String predicate, @Nullable List<Value> values) {
        return coded.get(code)
                .sequels()
                .computeIfAbsent(
                        new Amendment(predicate, values),
                        unmet -> codeOf(lot(code).with(predicate, values)));
    }

    private char codeOf(Lot lot) {
        Character known = codes.get(lot);
        if (known != null) {
            return known;
        }
        namesIn(lot).forEach(name -> requireNoTwin(columnOf(name)));
        if (coded.size() > Character.MAX_VALUE) {
            throw new Full();
        }
        char code = (char) coded.size();
        if (code == placeColumns.length) {
            placeColumns = Arrays.copyOf(placeColumns, 2 * code);
        }
        placeColumns[code] = columnOf(lot.place());
        // Interned, since most comparisons are between lots that differ only in place.
        coded.add(new Coded(
                lot, placeColumns[code], new TreeMap<>(lot.facts()).toString().intern(), new HashMap<>()));
        codes.put(lot, code);
        return code;
    }

    void requireNoTwin(int column) {
        if (isTwin(column)) {
            throw new TwinNamed();
        }
    }

    boolean isTwin(int column) {
        return column != NO_COLUMN
                && (families[column] != column || (column + 1 < families.length && families[column + 1] == column));
    }

    int compare(char one, char other) {
        if (one == other) {
            return 0;
        }
        Coded first = coded.get(one);
        Coded second = coded.get(other);
        int order = first.factsOrder().equals(second.factsOrder())
                ? Integer.compare(first.placeColumn(), second.placeColumn())
                : first.factsOrder().compareTo(second.factsOrder());
        return order != 0
                ? order
                : String.valueOf(first.lot().place())
                        .compareTo(String.valueOf(second.lot().place()));
    }

    /** What the search stores: a lone thing's code, and for twins each code with its count. */
    char[] pack(char[] state) {
        if (edges.length > state.length) {
            return state;
        }
        int size = 0;
        for (int family = 1; family < edges.length; family++) {
            int first = edges[family - 1];
            int end = edges[family];
            if (end - first == 1) {
                packing[size++] = state[first];
                continue;
            }
            int begun = size;
            for (int column = first, run = first; column < end; column = run) {
                while (run < end && state[run] == state[column]) {
                    run++;
                }
                size = tally(begun, size, state[column], run - column);
            }
        }
        return Arrays.copyOf(packing, size);
    }

    /** Keeps a family's counts in order of code, and returns where they now end. */
    private int tally(int begun, int size, char code, int count) {
        int at = size;
        while (at > begun && packing[at - 2] > code) {
            at -= 2;
        }
        if (at > begun && packing[at - 2] == code) {
            packing[at - 1] = (char) (packing[at - 1] + count);
            return size;
        }
        System.arraycopy(packing, at, packing, at + 2, size - at);
        packing[at] = code;
        packing[at + 1] = (char) count;
        return size + 2;
    }

    /** One of the states that pack to this: always the same one, whichever codes its lots were given. */
    char[] unpack(char[] packed) {
        char[] state = new char[start.length];
        int read = 0;
        for (int family = 1; family < edges.length; family++) {
            int first = edges[family - 1];
            for (int filled = first; filled < edges[family]; ) {
                char code = packed[read++];
                int count = edges[family] - first == 1 ? 1 : packed[read++];
                int at = filled;
                while (at > first && compare(state[at - 1], code) > 0) {
                    at--;
                }
                System.arraycopy(state, at, state, at + count, filled - at);
                Arrays.fill(state, at, at + count, code);
                filled += count;
            }
        }
        return state;
    }

    /** The lots in which a state differs from another, by id. */
    Map<String, Lot> changes(char[] from, char[] to) {
        Map<String, Lot> changes = new LinkedHashMap<>();
        for (int column = 0; column < to.length; column++) {
            if (from[column] != to[column]) {
                changes.put(entity(column).id(), lot(to[column]));
            }
        }
        return changes;
    }
}
