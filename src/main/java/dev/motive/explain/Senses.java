package dev.motive.explain;

import dev.motive.input.Origin;
import dev.motive.mind.Evidence;
import dev.motive.mind.Firing;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Onlookers;
import dev.motive.mind.Part;
import dev.motive.mind.Sensation;
import dev.motive.mind.Stage;
import dev.motive.mind.Step;
import dev.motive.mind.Witness;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Whether an agent got each of a tick's events by one sense, and why. */
final class Senses implements Witness {
    private static final int MOST_EVENTS = 8;
    private static final Map<String, String> BY_ACT =
            Map.of("hearing", "sound", "seeing", "sight", "smelling", "smell", "feeling", "touch");

    private record Found(int distance, Account account) {}

    private final Moment moment;
    private final String agent;
    private final String sense;
    private final @Nullable String about;
    private final Perceptions perceptions;
    private final Queue<Found> found = new ConcurrentLinkedQueue<>();

    private Senses(Moment moment, String agent, String sense, @Nullable String about) {
        this.moment = moment;
        this.agent = agent;
        this.sense = sense;
        this.about = about;
        perceptions = new Perceptions(agent);
    }

    /** The sense that a word means: "hearing", "sound", or one of the world's own that a rule spells out. */
    static Optional<String> named(Moment moment, String name) {
        String word = name.strip().toLowerCase(Locale.ROOT);
        boolean isSense = BY_ACT.containsValue(word)
                || !moment.probes().rulesCalling(Set.of("by"), word::equals).isEmpty();
        return isSense ? Optional.of(word) : Optional.ofNullable(BY_ACT.get(word));
    }

    /** An account for each of the nearest events that others made. */
    static List<Account> of(Moment moment, String agent, String sense, @Nullable String about) {
        Senses senses = new Senses(moment, agent, sense, about);
        moment.play().apply(senses.perceptions.and(senses)).setWitness(null);
        List<Account> accounts = senses.found.stream()
                .sorted(Comparator.comparingInt(Found::distance).thenComparing(each -> each.account.toString()))
                .map(Found::account)
                .distinct()
                .limit(MOST_EVENTS)
                .toList();
        Reason nothing = new Reason.Absent("nobody else made a " + sense + " or sent a signal", List.of());
        return accounts.isEmpty() ? List.of(accountOf(sense, Origin.NOWHERE, null, false, "", nothing)) : accounts;
    }

    @Override
    public void told(Stage stage, Occurrence event, List<Sensation> offered, List<dev.motive.mind.Account> accounts) {
        Entity observer = stage.state().find(agent);
        if (observer == null
                || event.actor().equals(observer)
                || (about != null && !event.actor().isA(about))) {
            return;
        }
        boolean outright = observer.equals(event.addressee());
        if (event.range() >= 0 || outright) {
            int distance = Cells.distance(observer.place(), event.place());
            boolean got = outright || distance <= event.range();
            String how = outright
                    ? "it was sent to " + agent
                    : "it carries " + event.range() + ", and " + agent + " is "
                            + (distance >= Cells.FAR ? "in another place" : distance + " from it");
            Reason sent = new Reason.Fired(event.rule().name(), event.rule().origin(), "", List.of(how), List.of());
            note(event, "signal", distance, got, sent);
            if (got) {
                return;
            }
        }
        for (Part part : event.parts()) {
            if (part.sense().equals(sense)) {
                List<Sensation> own = offered.stream()
                        .filter(each -> each.observer().id().equals(agent)
                                && each.part().equals(part.name()))
                        .toList();
                weigh(stage, event, part, own.isEmpty() ? Onlookers.atAnyRange(stage, event, part, observer) : own);
            }
        }
    }

    /** A part may come by several ways. The one that got through speaks for it, or else the shortest. */
    private void weigh(Stage stage, Occurrence event, Part part, List<Sensation> ways) {
        if (ways.isEmpty()) {
            note(
                    event,
                    part.name(),
                    Cells.FAR,
                    false,
                    new Reason.Absent("no way leads from there to " + agent, List.of()));
            return;
        }
        Grounds grounds = new Grounds(moment, stage, perceptions);
        boolean got = ways.stream().anyMatch(Evidence::isPerceived);
        for (Sensation way : ways) {
            List<Firing> perceiving = perceptions.firingsOn(way, "perceive");
            List<Firing> missing = perceptions.firingsOn(way, "miss");
            if (!perceiving.isEmpty() && missing.isEmpty() == got) {
                note(event, part.name(), way.distance(), got, grounds.fired((got ? perceiving : missing).get(0), way));
                return;
            }
        }
        Sensation shortest = ways.get(0);
        Reason stopped = grounds.trials(moment.probes().rulesCalling("perceive"), shortest).stream()
                .findFirst()
                .orElse(new Reason.Absent("no rule calls perceive()", List.of()));
        note(event, part.name(), shortest.distance(), got, stopped);
    }

    private void note(Occurrence event, String part, int distance, boolean got, Reason cause) {
        Reason.Sensed sensed =
                new Reason.Sensed(agent, event.type(), event.actor().id(), part, got, List.of(cause));
        Reason.Tested failed =
                cause instanceof Reason.Stopped && cause.because().get(0) instanceof Reason.Tested test ? test : null;
        String rule = cause instanceof Reason.Stopped stopped
                ? stopped.rule()
                : cause instanceof Reason.Fired fired
                        ? fired.rule()
                        : event.rule().name();
        Origin origin = failed != null
                ? failed.origin()
                : cause instanceof Reason.Absent ? event.rule().origin() : cause.origin();
        String condition =
                failed == null ? null : failed.condition().lines().findFirst().orElse("");
        found.add(new Found(distance, accountOf(rule, origin, condition, got, sensed.what(), sensed)));
    }

    private static Account accountOf(
            String rule, Origin origin, @Nullable String condition, boolean got, String on, Reason reason) {
        return new Account(
                null,
                rule,
                Step.PERCEIVE.word(),
                0,
                got ? Verdict.CHOSEN : Verdict.UNMATCHED,
                origin.file(),
                origin.line(),
                condition,
                on,
                List.of(reason));
    }
}
