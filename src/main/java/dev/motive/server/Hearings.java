package dev.motive.server;

import dev.motive.api.History;
import dev.motive.api.Simulation;
import dev.motive.explain.Watch;
import dev.motive.history.Input;
import dev.motive.language.prose.Narrator;
import dev.motive.language.prose.RichText;
import dev.motive.mind.Account;
import dev.motive.mind.Earshot;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Part;
import dev.motive.mind.Route;
import dev.motive.mind.Sensation;
import dev.motive.mind.Signal;
import dev.motive.mind.Stage;
import dev.motive.mind.Step;
import dev.motive.mind.Witness;
import dev.motive.server.rooms.Chart;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.NaturalOrder;
import dev.motive.world.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The events of the shown tick, and one of them as each character got it. Who got what is known only as an event
 * happens, so the tick is played again.
 */
final class Hearings {
    private static final int MOST_EVENTS = 24;
    private static final int MOST_OBSERVERS = 16;
    private static final int ROOMS_LOOKED_THROUGH = 8;

    /** An event that no sense governs has this for its only part. */
    private static final String SIGNAL = "signal";

    /** A command that has taken no turn counts as part of the next tick. */
    record Event(
            int tick,
            String type,
            String actor,
            @Nullable String target,
            String at,
            Map<String, List<String>> details) {}

    record Reach(String part, String sense, double strength, String skill, List<String> places) {}

    record Observer(String id, String kind, String at, List<String> got, List<RichText.Span> told) {}

    /** The chart is of the rooms round the event, whoever has seen them. */
    record Detail(
            Event event,
            List<Reach> parts,
            List<Observer> observers,
            @Nullable Chart chart) {}

    /** {@code earlier} is the last tick before this in which something is known to have happened. */
    record Report(
            List<Event> events,
            int more,
            @Nullable Detail chosen,
            @Nullable Integer earlier) {}

    private record Listed(Event event, boolean missed, boolean faint, int distance) {}

    private interface Listener {
        void told(Event event, Stage stage, Occurrence occurrence, List<Account> accounts);
    }

    private static final Comparator<Listed> MOST_TELLING_FIRST = Comparator.comparing(Listed::missed)
            .thenComparing(Listed::faint)
            .thenComparingInt(Listed::distance)
            .thenComparing(listed -> listed.event.toString(), NaturalOrder::compare);

    private final Run run;
    private final String followed;
    private final String language;
    private final int tick;
    private final Simulation start;

    Hearings(Run run, String followed, String language) {
        this.run = run;
        this.followed = followed;
        this.language = language;
        tick = run.shown().tick();
        start = run.history.at(Math.max(run.history.firstTick(), tick - 1));
    }

    static boolean areHeldIn(Stage stage) {
        return stage.rulebook().reads(Step.PERCEIVE, Sensation.class)
                || stage.rulebook().reads(Step.SETTLE, Signal.class);
    }

    Report report(int chosen) {
        Queue<Listed> found = new ConcurrentLinkedQueue<>();
        replay((event, stage, occurrence, accounts) -> {
            Entity me = stage.state().find(followed);
            found.add(new Listed(
                    event,
                    accounts.stream().noneMatch(account -> account.observer().equals(me)),
                    occurrence.ongoing() || !Chronicle.isNews(occurrence),
                    me == null ? 0 : Cells.distance(me.place(), occurrence.place())));
        });
        List<Event> all = found.stream()
                .sorted(MOST_TELLING_FIRST)
                .map(Listed::event)
                .distinct()
                .toList();
        List<Event> listed = all.stream().limit(MOST_EVENTS).toList();
        return new Report(
                listed,
                all.size() - listed.size(),
                all.isEmpty() ? null : detailOf(listed.get(chosen > 0 && chosen < listed.size() ? chosen : 0)),
                run.chronicle.lastEventfulBefore(tick));
    }

    private @Nullable Detail detailOf(Event wanted) {
        AtomicReference<@Nullable Detail> detail = new AtomicReference<>();
        replay((event, stage, occurrence, accounts) -> {
            if (event.equals(wanted) && detail.get() == null) {
                List<Reach> parts = partsOf(stage, occurrence);
                int steps = (int) Math.min(
                        ROOMS_LOOKED_THROUGH,
                        parts.stream().mapToDouble(Reach::strength).max().orElse(1));
                Chart chart = occurrence.place() < 0 ? Chart.around(stage, occurrence.place(), steps) : null;
                detail.set(new Detail(event, parts, observersOf(stage, occurrence, accounts), chart));
            }
        });
        return detail.get();
    }

    private void replay(Listener listener) {
        Simulation copy = start.fork();
        if (copy.tick() < tick) {
            type(copy, listener);
            overhear(copy, listener, copy::step);
        }
        if (run.isAtEnd()) {
            type(copy, listener);
        }
    }

    private void type(Simulation copy, Listener listener) {
        History history = run.history;
        for (Input input : history.inputsAt(copy.tick() + 1)) {
            overhear(copy, listener, () -> history.replay(input, copy));
        }
    }

    private static void overhear(Simulation copy, Listener listener, Runnable work) {
        int coming = copy.tick() + 1;
        Witness witness = new Witness() {
            @Override
            public void told(Stage stage, Occurrence event, List<Sensation> offered, List<Account> accounts) {
                if (event.place() != Cells.NOWHERE
                        && (event.range() >= 0 || !event.parts().isEmpty())) {
                    listener.told(eventOf(coming, stage, event), stage, event, accounts);
                }
            }
        };
        Watch.by(witness).over(copy.stage(), work);
    }

    private static Event eventOf(int tick, Stage stage, Occurrence event) {
        Map<String, List<String>> details = new TreeMap<>();
        event.details()
                .forEach((name, values) ->
                        details.put(name, values.stream().map(Value::text).toList()));
        return new Event(
                tick,
                event.type(),
                event.actor().id(),
                Objects.toString(event.target(), null),
                stage.state().nameOf(event.place()),
                details);
    }

    private static List<Reach> partsOf(Stage stage, Occurrence event) {
        if (event.parts().isEmpty()) {
            return List.of(
                    new Reach(SIGNAL, "sound", event.range(), "", namesOf(stage, Earshot.ofSignal(stage, event))));
        }
        return event.parts().stream()
                .map(part -> Earshot.of(stage, event, part))
                .map(shot -> new Reach(
                        shot.part().name(),
                        shot.part().sense(),
                        shot.part().strength(),
                        shot.part().skill(),
                        namesOf(stage, shot.places())))
                .toList();
    }

    private static List<String> namesOf(Stage stage, List<Integer> places) {
        return places.stream().map(stage.state()::nameOf).toList();
    }

    /** The actor and the followed character, and then the nearest, whether or not they got anything. */
    private List<Observer> observersOf(Stage stage, Occurrence event, List<Account> accounts) {
        Map<Entity, Account> byObserver = new HashMap<>();
        accounts.forEach(account -> byObserver.put(account.observer(), account));
        return stage.placed(stage::isAgent).stream()
                .sorted(Comparator.<Entity, Boolean>comparing(agent -> !agent.equals(event.actor()))
                        .thenComparing(agent -> !agent.id().equals(followed))
                        .thenComparingInt(distancesFrom(stage, event.place()))
                        .thenComparing(Comparator.naturalOrder()))
                .limit(MOST_OBSERVERS)
                .map(agent -> observerOf(stage, agent, byObserver.get(agent)))
                .toList();
    }

    private static ToIntFunction<Entity> distancesFrom(Stage stage, int place) {
        Map<Integer, Integer> steps = new HashMap<>();
        if (place < 0) {
            Route.from(stage, place, ROOMS_LOOKED_THROUGH)
                    .forEach(route -> steps.putIfAbsent(route.place(), route.distance()));
        }
        return agent -> steps.getOrDefault(agent.place(), Cells.distance(agent.place(), place));
    }

    private Observer observerOf(Stage stage, Entity agent, @Nullable Account account) {
        List<String> got = List.of();
        RichText told = RichText.EMPTY;
        if (account != null && account.parts().isEmpty()) {
            got = List.of(SIGNAL);
        } else if (account != null) {
            got = account.parts().stream().map(Part::name).toList();
            Occurrence event = account.event();
            // A timed event is told only when it changes, so it is given as one who came upon it would be told.
            Account tellable = event.ongoing() ? account.of(event.inPhase("enter", agent)) : account;
            told = RichText.join(
                    " ",
                    new Narrator(stage, agent, language, false)
                            .tell(List.of(tellable)).stream()
                                    .map(Narrator.Line::text)
                                    .toList());
        }
        return new Observer(agent.id(), Cast.kindOf(agent), stage.state().nameOf(agent.place()), got, told.spans());
    }
}
