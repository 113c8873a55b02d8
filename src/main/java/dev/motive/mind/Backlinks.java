package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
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

    Backlinks(WorldState state) {
        this.state = state;
    }

    /** In natural order. */
    List<Entity> to(Entity object, String predicate) {
        NavigableSet<Entity> subjects =
                indexes.computeIfAbsent(predicate, this::build).subjects.get(object.id());
        return subjects == null
                ? List.of()
                : subjects.stream().filter(subject -> !subject.isGone()).toList();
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

    @Override
    public void rolledBack() {
        indexes.clear();
    }
}
