package dev.motive.world;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Everything that lasts from one tick to the next. Many threads may read it while none changes it. */
public final class WorldState {
    /** The subject of facts about the whole world. */
    public static final String WORLD = "world";

    private static final ToIntFunction<Recollection> TOPIC = Recollection::hashOfTopic;

    /** Hears of changes to facts, for the sake of what is derived from them. */
    public interface Watcher {
        void changed(Entity entity, String predicate);

        /** Nearly every step changes {@code facing}, so one that can do without hearing of that says so. */
        default boolean mindsTurns() {
            return true;
        }

        /** Any fact may have changed. */
        void rolledBack();
    }

    private final Board board;
    private final Dice dice;
    private final Occupancy occupancy;
    private final Map<String, Entity> entities = new HashMap<>();
    private final Map<String, NavigableSet<Entity>> subjectsByPredicate = new ConcurrentHashMap<>();
    private final Taxonomy taxonomy = new Taxonomy(entities::get);
    private final Journal journal = new Journal();
    private final Mint mint = new Mint(journal);
    private final Timers timers = new Timers(this, journal);
    private final List<Watcher> watchers = new ArrayList<>();
    /** New members of a class share one copy of their facts, which then stays in the processor's cache. */
    private final Map<String, OwnFacts> freshFacts = new HashMap<>();

    private final Entity world;
    private int tick;
    private long moveCount;
    private long removals;
    private boolean turnsAreMinded;

    public WorldState(Board board, long seed) {
        this.board = board;
        dice = new Dice(seed);
        occupancy = new Occupancy(board);
        world = ensure(WORLD);
    }

    public Board board() {
        return board;
    }

    public Dice dice() {
        return dice;
    }

    public Occupancy occupancy() {
        return occupancy;
    }

    public Taxonomy taxonomy() {
        return taxonomy;
    }

    public Timers timers() {
        return timers;
    }

    public Mint ids() {
        return mint;
    }

    public Entity world() {
        return world;
    }

    /** The tick under way or, between ticks, the last one. */
    public int tick() {
        return tick;
    }

    public long moveCount() {
        return moveCount;
    }

    /** It only goes up, even when a change is taken back. */
    public long removals() {
        return removals;
    }

    public @Nullable Entity find(String id) {
        return entities.get(id);
    }

    /** In no useful order. */
    public Collection<Entity> entities() {
        return Collections.unmodifiableCollection(entities.values());
    }

    /** The placed things of a class, in natural order. */
    public List<Entity> members(String className) {
        List<Entity> members = new ArrayList<>();
        occupancy.forEach(entity -> {
            if (entity.isA(className)) {
                members.add(entity);
            }
        });
        Collections.sort(members);
        return members;
    }

    /** Those with a fact of their own under a predicate, in natural order. */
    public Collection<Entity> subjectsOf(String predicate) {
        return Collections.unmodifiableCollection(subjectsByPredicate.computeIfAbsent(
                predicate,
                key -> entities.values().stream()
                        .filter(entity -> !entity.ownValues(key).isEmpty())
                        .collect(Collectors.toCollection(TreeSet::new))));
    }

    /** The cell or room so named, or where the thing so named is; otherwise {@link Cells#NOWHERE}. */
    public int placeNamed(String name) {
        int cell = Cells.parse(name);
        if (cell != Cells.NOWHERE) {
            return board.contains(cell) ? cell : Cells.NOWHERE;
        }
        Entity entity = entities.get(name);
        return entity == null ? Cells.NOWHERE : entity.place();
    }

    public String nameOf(int place) {
        return Cells.isCell(place) ? Cells.name(place) : occupancy.room(place).id();
    }

    /** Where a way out of a place leads, or {@link Cells#NOWHERE}. */
    public int exit(int place, Direction direction) {
        if (Cells.isCell(place)) {
            return board.exit(place, direction);
        }
        List<Value> beyond = occupancy.room(place).ownValues(direction.exitPredicate());
        return beyond.isEmpty() ? Cells.NOWHERE : placeNamed(beyond.get(0).text());
    }

    public void watch(Watcher watcher) {
        watchers.add(watcher);
        turnsAreMinded |= watcher.mindsTurns();
    }

    public void unwatch(Watcher watcher) {
        watchers.remove(watcher);
        turnsAreMinded = watchers.stream().anyMatch(Watcher::mindsTurns);
    }

    /** Makes some changes, and takes them all back if anything is thrown. */
    public <T> T atomically(Supplier<T> changes) {
        journal.begin();
        boolean done = false;
        try {
            T result = changes.get();
            done = true;
            return result;
        } finally {
            if (!done) {
                rollBack();
            }
            journal.end();
        }
    }

    private void rollBack() {
        journal.undo(entities.values(), this::leave, this::enter);
        subjectsByPredicate.clear();
        taxonomy.traceAll();
        watchers.forEach(Watcher::rolledBack);
    }

    /** Sets the clock of a state that has yet to run. */
    public void resumeAfter(int lastTick) {
        tick = lastTick;
    }

    public void beginTick() {
        tick++;
        journal.onUndo(() -> tick--);
    }

    /** The entity with this id, made if need be. */
    public Entity ensure(String id) {
        return entities.computeIfAbsent(id, key -> {
            journal.onUndo(() -> entities.remove(key));
            return new Entity(key);
        });
    }

    /** A new member of a class, not yet placed. It takes on any facts already stated about its id. */
    public Entity mint(String className) {
        Entity minted = ensure(mint.next(className, id -> {
            Entity existing = entities.get(id);
            return existing != null && existing.place() != Cells.NOWHERE;
        }));
        boolean blank = minted.facts.equals(OwnFacts.EMPTY);
        include(minted, Predicates.TYPE, Value.of(className));
        if (blank) {
            minted.facts = freshFacts.computeIfAbsent(className, key -> minted.facts);
        }
        return minted;
    }

    /** Replaces an entity's own values. Null lets it inherit again, and an empty list is {@code none}. */
    public void set(Entity entity, String predicate, @Nullable List<Value> values) {
        if (!Objects.equals(values, entity.own(predicate))) {
            replace(entity, predicate, values);
        }
    }

    private void replace(Entity entity, String predicate, @Nullable List<Value> values) {
        if (entity.gone) {
            return;
        }
        journal.touch(entity);
        if (predicate.equals(Predicates.FACING)) {
            entity.facing = Direction.namedBy(values);
        }
        boolean keptApart = entity.facing != null && predicate.equals(Predicates.FACING);
        entity.facts = entity.facts.with(predicate, keptApart ? null : values);
        if (Predicates.isClassLink(predicate)) {
            leave(entity);
            entity.lineage = taxonomy.lineageOf(entity);
            enter(entity);
        } else if (values != null && predicate.startsWith("has-exit-")) {
            occupancy.makeRoom(entity);
            values.forEach(beyond -> occupancy.makeRoom(ensure(beyond.text())));
        }
        taxonomy.classChanged(entity.id());
        announce(entity, predicate);
    }

    /** Changes a character's loyalties to the leaders that it has, quickly. They must be in falling order. */
    void shift(Entity member, List<Bond> loyalties) {
        if (!member.gone) {
            journal.touch(member);
            member.facts = member.facts.withLoyalties(loyalties);
            for (int at = 0; at < loyalties.size(); at++) {
                announce(member, loyalties.get(at).predicate());
            }
        }
    }

    /** Sets {@code facing}, quickly. */
    public void turn(Entity entity, Direction direction) {
        if (entity.facing == null || turnsAreMinded || subjectsByPredicate.containsKey(Predicates.FACING)) {
            set(entity, Predicates.FACING, direction.asValues());
        } else if (!entity.gone) {
            journal.touch(entity);
            entity.facing = direction;
        }
    }

    private void announce(Entity entity, String predicate) {
        NavigableSet<Entity> subjects = subjectsByPredicate.get(predicate);
        if (subjects != null && entity.ownValues(predicate).isEmpty()) {
            subjects.remove(entity);
        } else if (subjects != null) {
            subjects.add(entity);
        }
        for (Watcher watcher : watchers) {
            watcher.changed(entity, predicate);
        }
    }

    /** Adds to the number that it has or inherits. */
    public void add(Entity entity, String predicate, double amount) {
        set(entity, predicate, List.of(Value.of(entity.number(predicate) + amount)));
    }

    /** Adds a value to a list, keeping those that it inherited. Returns false if it was there already. */
    public boolean include(Entity entity, String predicate, Value value) {
        List<Value> values = entity.values(predicate);
        boolean isNew = value.indexIn(values) < 0;
        if (isNew) {
            Value[] longer = values.toArray(new Value[values.size() + 1]);
            longer[values.size()] = value;
            replace(entity, predicate, List.of(longer));
        }
        return isNew;
    }

    /** Takes a value from a list, keeping the others that it inherited. Returns false if it was not there. */
    public boolean exclude(Entity entity, String predicate, Value value) {
        int at = value.indexIn(entity.values(predicate));
        if (at >= 0) {
            List<Value> shorter = new ArrayList<>(entity.values(predicate));
            shorter.remove(at);
            replace(entity, predicate, List.copyOf(shorter));
        }
        return at >= 0;
    }

    /** Moves an entity to a cell or a room. */
    public void move(Entity entity, String placement, int place) {
        if (Cells.isCell(place)) {
            relocate(entity, placement, place, null);
        } else {
            putIn(entity, placement, occupancy.room(place));
        }
    }

    /** The place of something that is nowhere itself, made a room if nothing has been in it yet. */
    public int placeWithin(Entity room) {
        occupancy.makeRoom(room);
        return room.place();
    }

    /** Puts an entity in a room or a holder. Nothing can go inside itself. */
    public void putIn(Entity entity, String placement, Entity holder) {
        if (holder.equals(entity) || holder.isInside(entity)) {
            throw new IllegalArgumentException(entity + " cannot go inside itself, by way of " + holder);
        }
        if (!holder.isPlaced()) {
            occupancy.makeRoom(holder);
        }
        relocate(entity, placement, Cells.NOWHERE, holder);
    }

    private void relocate(Entity entity, String placement, int cell, @Nullable Entity holder) {
        if (entity.gone) {
            return;
        }
        journal.touch(entity);
        entity.cameFrom = entity.place();
        entity.moveNumber = ++moveCount;
        boolean wasPlaced = entity.isPlaced();
        occupancy.leave(entity);
        entity.placement = placement;
        entity.cell = cell;
        entity.holder = holder;
        occupancy.enter(entity);
        if (wasPlaced != entity.isPlaced()) {
            entity.lineage.count(wasPlaced ? -1 : 1);
        }
        if (entity.cameFrom == Cells.NOWHERE) {
            watchers.forEach(watcher -> watcher.changed(entity, placement));
        }
    }

    /** Takes an entity out of the world. What it held is left where it was. */
    public void remove(Entity entity) {
        if (entity.gone || !entity.isPlaced()) {
            return;
        }
        while (entity.firstHeld != null) {
            relocate(entity.firstHeld, entity.firstHeld.placement, entity.cell, entity.holder);
        }
        relocate(entity, entity.placement, Cells.NOWHERE, null);
        entity.gone = true;
        removals++;
        entities.remove(entity.id());
        journal.onRemoval(entity, () -> entities.put(entity.id(), entity));
        subjectsByPredicate.values().forEach(subjects -> subjects.remove(entity));
        mint.retire(entity.id());
    }

    /** Stores what only the agent itself reads. Threads may do so side by side, for different agents. */
    public void keepInMind(Entity agent, List<Recollection> recollections, @Nullable Intent intent) {
        journal.touch(agent);
        agent.recollections = recollections;
        agent.intend(intent);
    }

    public void setRecollections(Entity entity, List<Recollection> recollections) {
        journal.touch(entity);
        entity.recollections = recollections;
    }

    /** Gives an entity a belief, in place of any on the same matter that is no newer. */
    public void learn(Entity entity, Recollection news) {
        List<Recollection> replaced = new ArrayList<>(0);
        for (Recollection old : journal.narrowed(entity.recollections, TOPIC, news.hashOfTopic())) {
            if (old.isReplacedBy(news)) {
                if (old.tick() > news.tick()) {
                    return;
                }
                replaced.add(old);
            }
        }
        Draft<Recollection> memories = journal.draftOf(entity.recollections);
        memories.drop(replaced);
        memories.append(news);
        setRecollections(entity, memories);
    }

    void enter(Entity entity) {
        occupancy.enter(entity);
        entity.lineage.count(entity.isPlaced() ? 1 : 0);
    }

    private void leave(Entity entity) {
        occupancy.leave(entity);
        entity.lineage.count(entity.isPlaced() ? -1 : 0);
    }
}
