package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the things whose fact names a given one: a room's doors, or what stands on a desk. */
final class Backlinks implements WorldState.Watcher {
    /** One predicate's links, both ways. */
    private static final class Index {
        final Map<String, NavigableSet<Entity>> subjects = new HashMap<>();
        final Map<Entity, List<Value>> objects = new HashMap<>();

        void update(Entity subject, List<Value> values) {
            for (Value old : objects.getOrDefault(subject, List.of())) {
                subjects.getOrDefault(old.text(), new TreeSet<>()).remove(subject);
            }
            objects.put(subject, values);
            values.forEach(value -> subjects.computeIfAbsent(value.text(), id -> new TreeSet<>())
                    .add(subject));
        }
    }

    private final WorldState state;
    private final Map<String, Index> indexes = new ConcurrentHashMap<>();
    private long removalsAtTrim;

    Backlinks(WorldState state) {
        this.state = state;
    }

    /** In natural order. */
    List<Entity> to(Entity object, String predicate) {
        NavigableSet<Entity> subjects =
                indexes.computeIfAbsent(predicate, this::build).subjects.get(object.id());
        if (subjects == null) {
            return List.of();
        }
        List<Entity> living = new ArrayList<>(subjects);
        living.removeIf(Entity::isGone);
        return living;
    }

    /** The ids that the facts of placed things name, in no useful order. */
    List<String> namedBy(String predicate) {
        List<String> named = new ArrayList<>();
        indexes.computeIfAbsent(predicate, this::build).subjects.forEach((id, subjects) -> {
            for (Entity subject : subjects) {
                if (subject.isPlaced()) {
                    named.add(id);
                    break;
                }
            }
        });
        return named;
    }

    /** Call between ticks. What is removed stays in an index, so one that may be mostly that is built again. */
    void trim() {
        if (state.removals() - removalsAtTrim > state.entities().size()) {
            removalsAtTrim = state.removals();
            indexes.clear();
        }
    }

    private Index build(String predicate) {
        Index index = new Index();
        state.subjectsOf(predicate).forEach(subject -> index.update(subject, subject.ownValues(predicate)));
        return index;
    }

    @Override
    public void changed(Entity entity, String predicate) {
        Index index = indexes.isEmpty() ? null : indexes.get(predicate);
        if (index != null) {
            index.update(entity, entity.ownValues(predicate));
        }
    }

    /** An index is built from {@link WorldState#subjectsOf}, after which every turn is announced anyway. */
    @Override
    public boolean mindsTurns() {
        return false;
    }

    @Override
    public void rolledBack() {
        indexes.clear();
    }
}
