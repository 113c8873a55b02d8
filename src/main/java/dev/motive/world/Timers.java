package dev.motive.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Undoes changes that were made for so many ticks. */
public final class Timers {
    private static final ToIntFunction<Timer> PREDICATE = Timer::hashOfPredicate;
    private static final ToIntFunction<Timer> VALUE = Timer::hashOfValue;

    private final WorldState state;
    private final Journal journal;

    /** Who to look at when each tick ends. The timers are on the entities, so a stale entry does no harm. */
    private final Map<Integer, List<Entity>> waiting = new HashMap<>();

    Timers(WorldState state, Journal journal) {
        this.state = state;
        this.journal = journal;
    }

    public void start(Entity entity, Timer timer) {
        draftOf(entity).append(timer);
        waiting.computeIfAbsent(timer.due(), due -> new ArrayList<>()).add(entity);
    }

    /** Stops the timers that pass a test, and returns them. */
    public List<Timer> stop(Entity entity, Predicate<Timer> which) {
        return stopAmong(entity, entity.timers, which);
    }

    /** Likewise, all that would change one predicate. */
    public List<Timer> stop(Entity entity, String predicate) {
        return entity.timers.isEmpty()
                ? List.of()
                : stopAmong(
                        entity,
                        journal.narrowed(entity.timers, PREDICATE, predicate.hashCode()),
                        timer -> timer.predicate().equals(predicate));
    }

    /** Likewise, all that would put one value on a list, or take it off. */
    public List<Timer> stop(Entity entity, String predicate, Value value) {
        return stopAmong(
                entity,
                journal.narrowed(entity.timers, VALUE, value.hashCode()),
                timer -> timer.amends()
                        && timer.values().get(0).equals(value)
                        && timer.predicate().equals(predicate));
    }

    private List<Timer> stopAmong(Entity entity, List<Timer> candidates, Predicate<Timer> which) {
        List<Timer> stopped = new ArrayList<>(0);
        for (Timer timer : candidates) {
            if (which.test(timer)) {
                stopped.add(timer);
            }
        }
        if (!stopped.isEmpty()) {
            draftOf(entity).drop(stopped);
        }
        return stopped;
    }

    private Draft<Timer> draftOf(Entity entity) {
        journal.touch(entity);
        Draft<Timer> draft = journal.draftOf(entity.timers);
        entity.timers = draft;
        return draft;
    }

    public void expire() {
        int tick = state.tick();
        List<Entity> due = waiting.remove(tick);
        if (due == null) {
            return;
        }
        journal.onUndo(() -> waiting.put(tick, due));
        for (Entity entity :
                new TreeSet<>(due.stream().filter(each -> !each.gone).toList())) {
            stop(entity, timer -> timer.due() == tick).forEach(timer -> undo(entity, timer));
        }
    }

    private void undo(Entity entity, Timer timer) {
        String predicate = timer.predicate();
        switch (timer.undo()) {
            case RESTORE -> state.set(entity, predicate, timer.values());
            case CLEAR -> state.set(entity, predicate, null);
            case SUBTRACT -> state.add(entity, predicate, -timer.values().get(0).number());
            case EXCLUDE -> state.exclude(entity, predicate, timer.values().get(0));
            case INCLUDE -> state.include(entity, predicate, timer.values().get(0));
            case REMOVE -> state.remove(entity);
        }
    }
}
