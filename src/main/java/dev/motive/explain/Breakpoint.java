package dev.motive.explain;

import dev.motive.language.Proposition;
import dev.motive.mind.Evidence;
import dev.motive.mind.Rule;
import dev.motive.mind.Stage;
import dev.motive.sim.Outcome;
import dev.motive.world.Entity;
import dev.motive.world.NaturalOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something to stop a run at. Ask after each tick. */
public sealed interface Breakpoint {
    /**
     * What set it off.
     *
     * @param agent whom to ask "why?" of, or "" if nobody
     * @param rule the rule that did it, or "" for a sentence
     */
    record Hit(int tick, String text, String agent, String rule) {}

    /** The log may be empty, unless it {@link #needsLog}. */
    Optional<Hit> hit(Stage stage, Outcome outcome, TickLog log);

    /** A tick runs at full speed unless it is logged. */
    default boolean needsLog() {
        return false;
    }

    private static boolean involves(@Nullable String who, @Nullable Entity entity) {
        return who == null || (entity != null && entity.isA(who));
    }

    /** A rule fires, and has its effect. {@code who} is an id, a class, or null for anyone. */
    record Fires(String rule, @Nullable String who) implements Breakpoint {
        @Override
        public Optional<Hit> hit(Stage stage, Outcome outcome, TickLog log) {
            return log
                    .entries(firing -> firing.rule().name().equals(rule)
                            && firing.prevailed()
                            && (who == null || Evidence.isAbout(firing.owner(), who)))
                    .stream()
                    .findFirst()
                    .map(entry ->
                            new Hit(entry.tick(), Prose.quoted(rule) + " fired on " + entry.on(), entry.agent(), rule));
        }

        @Override
        public boolean needsLog() {
            return true;
        }
    }

    /** An agent takes a rung that it was not on in the tick before. */
    record Takes(String rung, @Nullable String who) implements Breakpoint {
        @Override
        public Optional<Hit> hit(Stage stage, Outcome outcome, TickLog log) {
            return outcome.decisions().stream()
                    .filter(decision -> involves(who, decision.agent())
                            && !decision.earlierRung().equals(rung))
                    .flatMap(decision -> {
                        Rule rule = decision.rule();
                        String id = decision.agent().id();
                        return rule == null || !rule.rung().equals(rung)
                                ? Stream.empty()
                                : Stream.of(new Hit(
                                        outcome.tick(),
                                        id + " took " + rung + ": " + decision.goal(),
                                        id,
                                        rule.name()));
                    })
                    .min(Comparator.comparing(Hit::agent, NaturalOrder::compare));
        }
    }

    /** An event happens, with {@code who} as its actor or its target. */
    record Happens(String event, @Nullable String who) implements Breakpoint {
        @Override
        public Optional<Hit> hit(Stage stage, Outcome outcome, TickLog log) {
            return outcome.events().stream()
                    .filter(each ->
                            each.type().equals(event) && (involves(who, each.actor()) || involves(who, each.target())))
                    .findFirst()
                    .map(each -> new Hit(
                            outcome.tick(),
                            each.actor() + " " + event + (each.target() == null ? "" : " " + each.target()),
                            each.actor().id(),
                            each.rule().name()));
        }
    }

    /** A sentence is true, and was not when last asked. */
    final class Becomes implements Breakpoint {
        private final Proposition sentence;
        private boolean held;

        public Becomes(Proposition sentence) {
            this.sentence = sentence;
        }

        @Override
        public Optional<Hit> hit(Stage stage, Outcome outcome, TickLog log) {
            boolean heldBefore = held;
            held = sentence.holds(stage, outcome);
            if (heldBefore || !held) {
                return Optional.empty();
            }
            Proposition.Verdict verdict = sentence.check(stage, outcome);
            List<String> witnesses = verdict.witnesses();
            return Optional.of(
                    new Hit(outcome.tick(), verdict.found(), witnesses.isEmpty() ? "" : witnesses.get(0), ""));
        }
    }
}
