package dev.motive.language;

import dev.motive.language.Proposition.Moment;
import dev.motive.language.Proposition.Test;
import dev.motive.mind.Decision;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Rule;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Recollection;
import dev.motive.world.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a {@link Proposition} can say of the tick that has just run. */
final class TickTests {
    private TickTests() {}

    private interface OfTheTick extends Test {
        @Override
        default boolean isOfTheTick() {
            return true;
        }
    }

    /** Of what it decided. */
    record Deciding(
            @Nullable String choice,
            Predicate<Decision> test,
            @Nullable Some target) implements OfTheTick {
        /** By a rung or a rule of this name. */
        static Deciding by(String name, @Nullable Some target) {
            return new Deciding(
                    name,
                    decision -> {
                        Rule rule = decision.rule();
                        return rule != null
                                && (rule.rung().equals(name) || rule.name().equals(name));
                    },
                    target);
        }

        @Override
        public boolean passes(Entity subject, Moment moment) {
            Decision decision = moment.decisionOf(subject);
            if (decision == null || !test.test(decision)) {
                return false;
            }
            String aim = decision.target();
            return target == null
                    || target.accepts(aim != null && target.includes(aim, subject, moment.stage) ? 1 : 0, 1, false);
        }

        @Override
        public String describe(Entity subject, Moment moment) {
            Decision decision = moment.decisionOf(subject);
            Rule rule = decision == null ? null : decision.rule();
            if (decision == null || rule == null) {
                return decision == null ? "has not decided" : "chose nothing";
            }
            String way = decision.plan().isEmpty()
                    ? ""
                    : ", heading " + decision.plan().get(0);
            String mood = decision.mood() == null ? "" : ", " + decision.mood();
            return "chose " + rule.rung() + " (" + decision.goal() + way + mood + ")";
        }
    }

    /** Of an event of which it was the actor. */
    record Doing(String event, @Nullable Some target) implements OfTheTick {
        @Override
        public boolean passes(Entity subject, Moment moment) {
            List<Occurrence> such = moment.eventsOf(subject).stream()
                    .filter(each -> each.type().equals(event))
                    .toList();
            return target == null
                    ? !such.isEmpty()
                    : target.accepts(
                            (int) such.stream().filter(this::isAimed).count(), Math.max(1, such.size()), false);
        }

        private boolean isAimed(Occurrence occurrence) {
            Some wanted = Objects.requireNonNull(target);
            return (occurrence.place() != Cells.NOWHERE && occurrence.place() == Cells.parse(wanted.name()))
                    || Stream.of(occurrence.target(), occurrence.addressee())
                            .anyMatch(other -> other != null && wanted.includes(other));
        }

        @Override
        public String describe(Entity subject, Moment moment) {
            List<Occurrence> events = moment.eventsOf(subject);
            return events.isEmpty()
                    ? "signalled nothing"
                    : events.stream()
                            .map(each -> each.type() + (each.target() == null ? "" : " on " + each.target()))
                            .collect(Collectors.joining(", ", "signalled ", ""));
        }
    }

    /** Of its beliefs as it decided or, if it has not, of what it has in memory. */
    record Believing(Some about, Belief test) implements OfTheTick {
        interface Belief {
            boolean fits(Recollection belief, Moment moment);
        }

        @Override
        public boolean passes(Entity subject, Moment moment) {
            List<Recollection> such = beliefsOf(subject, moment).stream()
                    .filter(belief -> about.includes(belief.subject(), subject, moment.stage))
                    .toList();
            long passes = such.stream()
                    .filter(belief -> test.fits(belief, moment))
                    .map(Recollection::subject)
                    .distinct()
                    .count();
            return about.accepts(
                    (int) passes,
                    Math.max(1, about.members(moment.stage.state()).size()),
                    false);
        }

        @Override
        public String describe(Entity subject, Moment moment) {
            List<Recollection> beliefs = beliefsOf(subject, moment);
            return beliefs.isEmpty()
                    ? "believes nothing"
                    : beliefs.stream()
                            .map(belief ->
                                    belief.subject() + " " + saying(belief, moment) + " (" + belief.source() + ")")
                            .collect(Collectors.joining(", ", "believes ", ""));
        }

        private static String saying(Recollection belief, Moment moment) {
            return belief.isAboutPlace()
                    ? "is at " + moment.stage.state().nameOf(belief.place())
                    : belief.values().stream()
                            .map(Value::text)
                            .collect(Collectors.joining(" and ", "has " + belief.predicate() + " ", ""));
        }

        private static List<Recollection> beliefsOf(Entity subject, Moment moment) {
            Decision decision = moment.decisionOf(subject);
            return decision == null
                    ? subject.recollections()
                    : Stream.concat(decision.beliefs().stream(), decision.notions().stream())
                            .toList();
        }
    }
}
