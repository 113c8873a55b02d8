package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What one character has noted of other things. A memory is put to the rules every tick, and a note is not, so notes
 * can pile up over a thousand rooms at no cost. Each is a fact of the thing that it is about, and goes when that does.
 */
public final class Notes {
    /** Where the thing was. */
    public static final String AT = "at";

    private static final String PREFIX = "noted:";

    private final Stage stage;
    private final Entity keeper;
    private final Map<String, String> keys = new HashMap<>();

    /** What it has noted as it looked about this tick, which is not yet a fact. An empty list is rubbed out. */
    private final Map<String, Map<Entity, List<Value>>> fresh = new HashMap<>();

    public Notes(Stage stage, Entity keeper) {
        this.stage = stage;
        this.keeper = keeper;
    }

    public static boolean isNote(String predicate) {
        return predicate.startsWith(PREFIX);
    }

    private String key(String predicate) {
        return keys.computeIfAbsent(predicate, bare -> PREFIX + keeper.id() + ":" + bare);
    }

    /** Null if nothing is noted. */
    public @Nullable List<Value> on(Entity thing, String predicate) {
        Map<Entity, List<Value>> taken = fresh.get(predicate);
        List<Value> latest = taken == null ? null : taken.get(thing);
        return latest == null ? thing.own(key(predicate)) : latest.isEmpty() ? null : latest;
    }

    /** Those with a note under a predicate, in natural order. */
    public Collection<Entity> subjectsOf(String predicate) {
        Collection<Entity> stored = stage.state.subjectsOf(key(predicate));
        if (!fresh.containsKey(predicate)) {
            return stored;
        }
        NavigableSet<Entity> all = new TreeSet<>(stored);
        all.addAll(fresh.get(predicate).keySet());
        all.removeIf(thing -> on(thing, predicate) == null);
        return all;
    }

    Change write(Subject thing, String predicate, List<Value> values) {
        return new Change(thing, isBlank(values) ? Change.How.CLEAR : Change.How.SET, key(predicate), values);
    }

    /** Takes a note in at once, and says whether it differs from the stored one. */
    boolean revise(Entity thing, String predicate, List<Value> values) {
        List<Value> stored = thing.own(key(predicate));
        boolean differs = isBlank(values) ? stored != null : !values.equals(stored);
        if (differs) {
            // Of two rules that disagree, the same one must prevail whichever fires first.
            fresh.computeIfAbsent(predicate, any -> new HashMap<>())
                    .merge(
                            thing,
                            isBlank(values) ? List.of() : values,
                            (one, other) -> one.toString().compareTo(other.toString()) < 0 ? one : other);
        }
        return differs;
    }

    private static boolean isBlank(List<Value> values) {
        return values.isEmpty() || values.get(0).equals(Value.FALSE);
    }

    /** A belief for each that is in sight, is a room, or has its place noted. */
    List<Belief> recall(Mind mind, Collection<Entity> things) {
        List<Belief> beliefs = new ArrayList<>(things.size());
        for (Entity thing : things) {
            Belief current = mind.beliefs.about(thing);
            List<Value> at = on(thing, AT);
            int place = Surroundings.isRoom(thing)
                    ? thing.place()
                    : at == null
                            ? Cells.NOWHERE
                            : stage.state.placeNamed(at.get(0).text());
            if (current != null && current.seen()) {
                beliefs.add(current);
            } else if (place != Cells.NOWHERE) {
                beliefs.add(Belief.noted(mind, thing, place));
            }
        }
        return beliefs;
    }
}
