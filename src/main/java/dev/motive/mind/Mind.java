package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Intent;
import dev.motive.world.Predicates;
import dev.motive.world.Recollection;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A character as it knows itself: its own facts and its beliefs. Wherever a method takes a name, that is a label, a
 * class or an id.
 */
public final class Mind extends Member {
    private static final int USUAL_HORIZON = 8;

    final Profile profile;
    final int here;
    final Beliefs beliefs;

    /** What its perception and appraisal rules have said. */
    List<Firing> adopted = List.of();

    /** The first of its proposals, which leads to the rest. */
    @Nullable
    Proposal bestRanked;

    int proposalCount;

    private @Nullable Navigator navigator;
    private @Nullable Notes notes;
    private @Nullable Ways ways;
    private @Nullable Set<Entity> lostToOthers;
    private double vision = Double.NaN;

    Mind(Stage stage, Entity entity) {
        this(stage, entity, new BeliefTable(1), 0);
    }

    Mind(Stage stage, Entity entity, BeliefTable table, int seat) {
        super(stage, entity);
        beliefs = new Beliefs(this, table, seat);
        profile = stage.profileOf(entity);
        here = entity.place();
    }

    /** The world's own facts, such as whether it is night. */
    public Subject world() {
        return stage.world();
    }

    /** Kept, since it is asked for again with each thing that is near. */
    @Override
    public double vision() {
        if (Double.isNaN(vision)) {
            vision = super.vision();
        }
        return vision;
    }

    public List<Belief> beliefs() {
        return Collections.unmodifiableList(beliefs.located());
    }

    public List<Belief> beliefsIn(String name) {
        return Collections.unmodifiableList(beliefs.matching(name, false));
    }

    public boolean believesIn(String name) {
        return beliefs.include(name, false);
    }

    public boolean sees(String name) {
        return beliefs.include(name, true);
    }

    public int count(String name) {
        return beliefs.matching(name, false).size();
    }

    /** Whether it believes a triple that is not about a place. */
    public boolean believes(Object subject, String predicate, Object value) {
        Recollection notion = beliefs.notion(Values.of(subject).text(), predicate);
        return notion != null && notion.values().contains(Values.of(value));
    }

    /** The nearest by walking that nobody else has reserved, or null. */
    public @Nullable Belief nearest(String name) {
        return Approach.nearest(this, beliefs.matching(name, true));
    }

    /** The nearest as the crow flies, or null. */
    public @Nullable Belief closest(String name) {
        return Approach.closest(beliefs.matching(name, false));
    }

    public @Nullable Belief newest(String name) {
        return beliefs.matching(name, false).stream()
                .min(Comparator.comparingInt(Belief::age).thenComparing(Belief.NATURAL_ORDER))
                .orElse(null);
    }

    /** The nearest on the map, seen or not, that it can walk to; or null. Agents are not on the map. */
    public @Nullable Belief find(String name) {
        return Approach.landmark(this, name);
    }

    /** The things that it has a note of under a predicate, whether or not they are in sight. */
    public List<Belief> notesOn(String predicate) {
        return notes().recall(this, notes().subjectsOf(predicate));
    }

    /** The things of a class or id whose place it has noted. A room needs no note. */
    public List<Belief> recall(String name) {
        Entity named = stage.state.find(name);
        List<Entity> things = new ArrayList<>(named == null ? List.of() : List.of(named));
        if (stage.state.taxonomy().isClass(name)) {
            notes().subjectsOf(Notes.AT).stream()
                    .filter(thing -> thing.lineage().includes(name))
                    .forEach(things::add);
        }
        return notes().recall(this, things);
    }

    /** The directions of a shortest path; none, if it knows no way. */
    public List<String> pathTo(@Nullable Object where) {
        List<Direction> path = navigator().pathTo(locate(where));
        return path == null ? List.of() : path.stream().map(Direction::word).toList();
    }

    /** By walking. Over a million, when there is no way. */
    public int stepsTo(@Nullable Object where) {
        return navigator().stepsTo(locate(where instanceof String name && believesIn(name) ? nearest(name) : where));
    }

    public boolean canReach(@Nullable Object where) {
        return stepsTo(where) < Navigator.NO_WAY;
    }

    /** Whether it stands there or, if that cannot be entered, beside it. */
    public boolean at(@Nullable Object where) {
        int there = locate(where);
        return there == here
                || (there != Cells.NOWHERE
                        && Cells.steps(here, there) == 1
                        && !navigator().canEnter(there));
    }

    /** The directions in which it could take a step. */
    public List<String> ways() {
        return Stroll.openWays(this);
    }

    /** The rung that it took last tick, or "". */
    public String lastRung() {
        Intent intent = entity.intent();
        return intent == null ? "" : intent.rung();
    }

    public String lastRule() {
        Intent intent = entity.intent();
        return intent == null ? "" : intent.rule();
    }

    public String lastTarget() {
        Intent intent = entity.intent();
        return intent == null || intent.target() == null ? "" : intent.target();
    }

    /** Passes a belief on, with its age and its tellers. */
    public Lesson tell(Belief listener, Belief news) {
        return Scope.emit(new Lesson(listener.subject, news.asRecollection())).from(this);
    }

    /** Goes to the nearest that it believes in. */
    public Proposal goTo(String name) {
        return follow(name, 0);
    }

    public Proposal goTo(@Nullable Belief target) {
        return follow(target, 0);
    }

    public Proposal goTo(@Nullable Place place) {
        return follow(place, 0);
    }

    /** Goes to what {@link #find} finds. */
    public Proposal seek(String name) {
        return propose(it -> Approach.toward(this, it, find(name), 0));
    }

    /** Goes toward the nearest, and stops so many steps short. */
    public Proposal follow(String name, int steps) {
        int cell = Cells.parse(name);
        if (cell != Cells.NOWHERE) {
            return follow(Place.at(stage, cell), steps);
        }
        return propose(it -> {
            Belief target = Approach.pick(this, it, beliefs.matching(name, true));
            return Approach.toward(this, it, target != null ? target : scenery(name), steps);
        });
    }

    public Proposal follow(@Nullable Place place, int steps) {
        return propose(it -> place == null ? null : Approach.toward(this, it, null, place.place, steps));
    }

    public Proposal follow(@Nullable Belief target, int steps) {
        return propose(it -> Approach.toward(this, it, target, steps));
    }

    /** Runs from all that it believes in, by the longest way that they cannot cut off. */
    public Proposal flee(String name) {
        return flee(name, USUAL_HORIZON);
    }

    /** Flees, looking so many steps ahead. */
    public Proposal flee(String name, int horizon) {
        return propose(it -> {
            List<Belief> threats = beliefs.matching(name, false);
            Belief worst = Approach.closest(threats);
            int ahead =
                    Math.min(Math.max(horizon, it.stepsToPlan()), navigator().depthLimit());
            return worst == null ? null : Course.of(Flight.from(this, threats, ahead), worst, worst.at);
        });
    }

    /** Backs away from the closest, with no thought of where that leads. */
    public Proposal stepAwayFrom(String name) {
        return propose(it -> retreat(it, closestKnown(name)));
    }

    public Proposal stepAwayFrom(@Nullable Place place) {
        return propose(it -> place == null
                ? null
                : Course.of(Stroll.greedy(this, place.place, it.stepsToPlan(), 1), null, place.place));
    }

    public Proposal stepAwayFrom(@Nullable Belief other) {
        return propose(it -> retreat(it, other));
    }

    /** Stays from {@code least} to {@code most} cells from the closest. */
    public Proposal keepDistance(String name, int least, int most) {
        return propose(it -> {
            Belief other = closestKnown(name);
            if (other == null || other.distance() < least) {
                return retreat(it, other);
            }
            return other.distance() > most
                    ? Approach.toward(this, it, other, most)
                    : Course.of(List.of(), other, other.at);
        });
    }

    /** Walks round the stops of its {@code route}, and after an interruption goes on from where it left off. */
    public Proposal patrol() {
        return propose(it -> Approach.patrol(this, it));
    }

    /** Goes to the nearest place that it has no such note of. */
    public Proposal explore(String note) {
        return toNearestPlace(note, false);
    }

    /** Goes to the nearest other place that it has such a note of. */
    public Proposal revisit(String note) {
        return toNearestPlace(note, true);
    }

    private Proposal toNearestPlace(String note, boolean noted) {
        return propose(it -> {
            int place = navigator()
                    .nearestPlace(
                            each -> (notes().on(stage.entityOrBlank(stage.state.nameOf(each)), note) != null) == noted);
            return place == Cells.NOWHERE ? null : Approach.toward(this, it, null, place, 0);
        });
    }

    public Proposal stay() {
        return propose(it -> Course.of(List.of(), null, here));
    }

    /** Takes seeded steps, and does not turn back unless it must. */
    public Proposal wander() {
        return propose(it -> Course.of(Stroll.wander(this, it.stepsToPlan(), false, null), null, here));
    }

    /** Goes to within a distance of a place, and wanders there. */
    public Proposal wanderNear(@Nullable Place centre, int distance) {
        return propose(it -> {
            if (centre == null) {
                return null;
            }
            int middle = centre.place;
            if (Cells.distance(here, middle) > distance) {
                return Approach.toward(this, it, null, middle, 0);
            }
            var steps = Stroll.wander(this, it.stepsToPlan(), false, to -> Cells.distance(to, middle) <= distance);
            return Course.of(steps, null, middle);
        });
    }

    /** Takes seeded steps, with every open way as likely as another. */
    public Proposal stepAtRandom() {
        return propose(it -> Course.of(Stroll.wander(this, it.stepsToPlan(), true, null), null, here));
    }

    /** Goes one way, if that is open. Out of a room, it does so even by a {@link Way} that is barred. */
    public Proposal step(String direction) {
        var way = Place.direction(direction);
        return propose(it -> {
            int next = Cells.isCell(here) ? navigator().terrain.step(here, way) : stage.state.exit(here, way);
            return next == Cells.NOWHERE ? null : Course.of(Collections.nCopies(it.stepsToPlan(), way), null, next);
        });
    }

    /** Stays, and attempts an action. */
    public Proposal attempt(String verb) {
        return stay().andAttempt(verb);
    }

    /** Attempts an action on something, from where it stands. */
    public Proposal attempt(String verb, @Nullable Belief target) {
        return propose(it -> target == null ? null : Course.of(List.of(), target, target.at))
                .andAttempt(verb);
    }

    public Proposal attempt(String verb, @Nullable Place aim) {
        return propose(it -> aim == null ? null : Course.of(List.of(), null, aim.place))
                .andAttempt(verb);
    }

    private @Nullable Course retreat(Proposal proposal, @Nullable Belief other) {
        return other == null
                ? null
                : Course.of(Stroll.greedy(this, other.at, proposal.stepsToPlan(), 1), other, other.at);
    }

    private @Nullable Belief closestKnown(String name) {
        Belief believed = closest(name);
        return believed != null ? believed : scenery(name);
    }

    /** Nobody perceives scenery, so a name for some is looked up on the map. */
    private @Nullable Belief scenery(String name) {
        if (stage.rulebook.isLabel(name)) {
            return null;
        }
        Entity named = stage.state.find(name);
        if (named != null && named.isPlaced()) {
            return stage.isScenery(named) ? Belief.onMap(this, named) : null;
        }
        return stage.profiles.isSceneryClass(name) ? find(name) : null;
    }

    private Proposal propose(Proposal.Movement movement) {
        Firing firing = Scope.require(Step.DECIDE, "a proposal").firing();
        firing.proposed = true;
        Proposal proposal = new Proposal(this, firing, movement);
        bestRanked = proposal.rankedAmong(bestRanked);
        proposalCount++;
        return proposal;
    }

    /** What the trait rules say that another kind is to it. */
    Labels labelsOf(Profile other) {
        return stage.profiles.regard(profile, other).numbers();
    }

    /** Whether nobody else has reserved it. */
    boolean mayTake(Entity thing) {
        List<Value> holders = thing.own(Predicates.RESERVED_BY);
        return (holders == null || holders.isEmpty() || holders.get(0).text().equals(id()))
                && (lostToOthers == null || !lostToOthers.contains(thing));
    }

    void lose(Entity thing) {
        lostToOthers = lostToOthers == null ? new HashSet<>() : lostToOthers;
        lostToOthers.add(thing);
    }

    @Override
    Notes notes() {
        if (notes == null) {
            notes = super.notes();
        }
        return notes;
    }

    Ways waysOutOfRooms() {
        if (ways == null) {
            ways = new Ways(this);
        }
        return ways;
    }

    Navigator navigator() {
        if (ways != null) {
            ways.requireNotAsking();
        }
        if (navigator == null) {
            navigator = stage.isHosted() ? ReportedWays.orOwn(this) : new Navigator(this);
        }
        return navigator;
    }

    /** Takes on what rules have said of a part of it, to be committed with its decision. */
    void adopt(Owner part) {
        if (part.latestFiring() != null) {
            adopted = adopted.isEmpty() ? new ArrayList<>() : adopted;
            adopted.addAll(part.takeFirings());
        }
    }

    /** It knows the map, and where it believes things to be; never where an agent really is. */
    @Override
    int locate(@Nullable Object where) {
        if (where instanceof Belief belief) {
            return belief.at;
        }
        if (where instanceof Place place) {
            return place.place;
        }
        if (where == null) {
            return Cells.NOWHERE;
        }
        String name = where.toString();
        Belief believed = closestKnown(name);
        if (believed != null) {
            return believed.at;
        }
        Entity named = stage.state.find(name);
        return named != null && stage.isAgent(named) && !named.equals(entity)
                ? Cells.NOWHERE
                : stage.state.placeNamed(name);
    }
}
