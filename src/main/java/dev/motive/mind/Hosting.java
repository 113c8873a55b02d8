package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What differs in a hosted world, which a game owns: rules may change minds and facts, and only ask for the rest. */
public final class Hosting {
    /** On a character: all that the game says it sees. */
    public static final String CAN_SEE = "can-see";

    /** On a character: the game's walking distances, each a name, a space, and a whole number or "none". */
    public static final String STEPS_TO = "steps-to";

    /** The type of the event that stands for a {@link Request}, whose verb is its detail {@link #VERB}. */
    public static final String REQUEST = "request";

    public static final String VERB = "verb";

    /** The cause of every event that comes from outside. */
    public static final Rule REPORT = Rule.unwritten("the game reports it");

    /** What an effect would have done to the world. */
    record Request(String verb, Entity actor, @Nullable Entity target, int place, Map<String, List<Value>> details) {}

    private Hosting() {}

    /** Takes out the effects that are the game's to make, and makes an event of each. The start is still the rules'. */
    static void handOver(List<Effect> effects, Commit commit) {
        if (Evidence.tickOf(commit.stage) == 0) {
            return;
        }
        effects.removeIf(effect -> {
            Request request = effect.asRequest();
            if (request != null) {
                commit.occur(eventOf(request, effect.firing.rule));
            }
            return request != null;
        });
    }

    private static Occurrence eventOf(Request request, Rule rule) {
        Map<String, List<Value>> details = new TreeMap<>(request.details);
        details.put(VERB, List.of(Value.of(request.verb)));
        return new Occurrence(
                REQUEST, request.actor, request.target, request.place, details, -1, null, List.of(), false, rule);
    }

    /** Whether the game says what this one sees, so that nothing else is offered to the perception rules. */
    public static boolean looksFor(Stage stage, Entity observer) {
        return stage.isHosted() && observer.stated(CAN_SEE) != null;
    }

    public static boolean hides(Stage stage, Entity observer, Entity thing) {
        return looksFor(stage, observer)
                && thing.isPlaced()
                && !observer.values(CAN_SEE).contains(Value.of(thing.id()));
    }

    static List<Nearby> sightsOf(Mind mind) {
        Stage stage = mind.stage;
        Stream<Entity> things = mind.entity.values(CAN_SEE).stream()
                .map(id -> stage.entityOrBlank(id.text()))
                .filter(thing -> thing.isPlaced() && !thing.equals(mind.entity) && !stage.isScenery(thing));
        Stream<Entity> room = mind.here < 0 ? Stream.of(stage.state.occupancy().room(mind.here)) : Stream.of();
        return Stream.concat(room, things).map(thing -> new Nearby(mind, thing)).toList();
    }

    /** Those that it finds by the game's distances or through its places, which no search of a board would. */
    static List<Belief> landmarksOf(Mind mind, Predicate<Entity> wanted) {
        IntFunction<List<Entity>> wantedAt = place -> {
            List<Entity> there = new ArrayList<>();
            mind.stage.state.occupancy().around(place, 0, there::add);
            return there.stream().filter(wanted).toList();
        };
        Navigator navigator = mind.navigator();
        int nearestRoom = mind.here < 0
                ? navigator.nearestPlace(room -> !wantedAt.apply(room).isEmpty())
                : Cells.NOWHERE;
        IntStream reported = navigator instanceof ReportedWays ways ? ways.places() : IntStream.empty();
        return IntStream.concat(IntStream.of(nearestRoom), reported)
                .mapToObj(wantedAt)
                .flatMap(List::stream)
                .map(thing -> Belief.onMap(mind, thing))
                .toList();
    }

    /** The way that one who went between two cells is left facing. */
    public static @Nullable Direction headingBetween(int from, int to) {
        return Direction.named(Sight.bearing(from, to));
    }

    /** The place that a decision has yet to reach, whether or not it knows a way; or {@link Cells#NOWHERE}. */
    public static int aimOf(Decision decision) {
        return decision.arrived ? Cells.NOWHERE : decision.place;
    }

    /** Where it believes its target to be, or {@link Cells#NOWHERE}. */
    public static int targetPlaceOf(Decision decision) {
        return decision.targetPlace;
    }
}
