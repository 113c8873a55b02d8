package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A world under a set of rules: where the engine gets what it shows them, and asks what they made of each thing. */
public final class Stage implements AutoCloseable {
    final WorldState state;
    final Rulebook rulebook;
    final Profiles profiles;
    final Backlinks backlinks;
    private final Roster roster;
    private final Planner planner;
    private final boolean hosted;

    @Nullable
    Witness witness;

    boolean betweenTicks;
    private boolean deciding;

    /** Who sees what, of those that have been asked about. Null unless the world is {@linkplain #holdingStill still}. */
    @Nullable
    Map<List<Entity>, Boolean> sightings;

    @SuppressWarnings("NullAway") // Profiles keeps the stage, and does not use it until asked about something.
    public Stage(WorldState state, Rulebook rulebook) {
        this.state = state;
        this.rulebook = rulebook;
        hosted = state.world().is(Predicates.IS_HOSTED);
        profiles = new Profiles(this, state, rulebook.traitWords());
        planner = new Planner(this);
        state.watch(profiles);
        backlinks = new Backlinks(state);
        roster = new Roster(this);
        state.watch(backlinks);
        if (!hasBoard()) {
            state.watch(roster);
        }
    }

    public WorldState state() {
        return state;
    }

    public Rulebook rulebook() {
        return rulebook;
    }

    public Planner planner() {
        return planner;
    }

    public @Nullable Witness witness() {
        return witness;
    }

    /** Call between ticks. Null ends the watch. */
    public void setWitness(@Nullable Witness watching) {
        witness = watching;
    }

    /** So that a witness puts what a command does down to the tick that follows it. */
    public void setBetweenTicks(boolean between) {
        betweenTicks = between;
    }

    /** Has everyone decide. Threads store memories as they go, so meanwhile no rule may read another's. */
    public <T> T whileDeciding(Supplier<T> work) {
        deciding = true;
        try {
            return work.get();
        } finally {
            deciding = false;
        }
    }

    /** Asks many questions on one thread, and changes nothing, so that no sighting need be asked about twice. */
    void holdingStill(Runnable questions) {
        sightings = new HashMap<>();
        try {
            questions.run();
        } finally {
            sightings = null;
        }
    }

    void requireDecided(String call) {
        if (deciding) {
            throw new Misuse(call + " cannot be read while characters are still perceiving and deciding. Read it in a"
                    + " rule about an attempt, a contact or a Body, and set a fact that can be noticed");
        }
    }

    public List<Entity> placed(Predicate<Entity> wanted) {
        List<Entity> found = new ArrayList<>();
        state.occupancy().forEach(entity -> {
            if (wanted.test(entity)) {
                found.add(entity);
            }
        });
        return found;
    }

    /** Whether a game owns the world. See {@link Hosting}. */
    public boolean isHosted() {
        return hosted;
    }

    public boolean hasBoard() {
        return state.board().area() > 0;
    }

    /** As {@link dev.motive.world.Occupancy#firsts}, less what is known to be no agent. */
    public List<Entity> possibleAgents() {
        return hasBoard() ? state.occupancy().firsts() : roster.agents();
    }

    public boolean isAgent(Entity entity) {
        return profileOf(entity).isAgent;
    }

    public boolean isScenery(Entity entity) {
        return profileOf(entity).isScenery;
    }

    public boolean isSolid(Entity entity) {
        return profileOf(entity).isSolid;
    }

    /** False only if none of this tick's agents is solid. */
    public boolean mayHaveSolids() {
        return profiles.mayBeSolids();
    }

    /** Whether a thing keeps a mover out of its cell. */
    public boolean blocks(Entity thing, Entity mover) {
        return profiles.regard(profileOf(mover), profileOf(thing)).isObstacle();
    }

    public boolean canTouch(Entity agent, Entity thing) {
        return !labels(thing, agent).contains("intangible");
    }

    /** Whether a thing could stand at a place. */
    public boolean admits(int place, Entity mover) {
        // Most steps are onto bare ground, and then the mover need not be fetched from memory.
        boolean isBare = Cells.isCell(place)
                && !state.board().isWall(place)
                && state.occupancy().firstAt(place) == null;
        return isBare || new Terrain(this, mover, null).isOpen(place);
    }

    /** Puts a thing that is new to the world at a place or, given {@link Cells#NOWHERE}, at a seeded cell. */
    public void introduce(Entity thing, int place) {
        int where = place == Cells.NOWHERE ? Scatter.cellFor(this, thing) : place;
        state.move(thing, usualPlacementOf(thing), where);
    }

    String usualPlacementOf(Entity thing) {
        return isAgent(thing) ? Predicates.CURRENTLY_IN : "located-in";
    }

    /** The labels that the trait rules give one thing, in another's eyes. */
    public Set<String> labels(Entity thing, Entity beholder) {
        return profiles.regard(profileOf(beholder), profileOf(thing)).labels();
    }

    public World world() {
        return new World(this);
    }

    public Body body(Entity agent) {
        return new Body(this, agent);
    }

    public Item item(Entity thing) {
        return new Item(this, thing);
    }

    public Contact contact(Entity agent, Entity other) {
        return new Contact(this, agent, other);
    }

    public Command command(Entity actor, List<Action> actions, boolean changed, boolean removed) {
        return new Command(this, actor, actions, changed, removed);
    }

    public Event event(Occurrence occurrence) {
        return new Event(this, occurrence);
    }

    public Signal signal(Account account) {
        return new Signal(this, account);
    }

    /** Call between ticks. */
    public void tidy() {
        profiles.trim();
        backlinks.trim();
    }

    /** Frees the world for another set of rules. */
    @Override
    public void close() {
        state.unwatch(profiles);
        state.unwatch(backlinks);
        state.unwatch(roster);
        state.unwatch(planner);
        profiles.forgetAll();
    }

    Profile profileOf(Entity entity) {
        return profiles.of(entity);
    }

    boolean regards(Entity beholder, Entity thing, String name) {
        return rulebook.isLabel(name) ? labels(thing, beholder).contains(name) : thing.isA(name);
    }

    String requireLabel(String label) {
        if (!rulebook.isLabel(label)) {
            throw new Misuse("a label must be spelt out where it is given, as label(\"" + label + "\")");
        }
        return label;
    }

    Entity entityOrBlank(String id) {
        Entity entity = state.find(id);
        return entity == null ? Entity.blank(id) : entity;
    }
}
