package dev.motive.explain;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.motive.mind.Evidence;
import dev.motive.mind.Firing;
import dev.motive.mind.Owner;
import dev.motive.mind.Puzzle;
import dev.motive.mind.Rule;
import dev.motive.mind.Step;
import dev.motive.mind.Witness;
import dev.motive.rules.CompiledRules;
import dev.motive.rules.Probes;
import dev.motive.rules.Quote;
import dev.motive.world.NaturalOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How much each rule is used, and what stops those that never are. A run is played twice: once to count and to time,
 * and once to question the rules, which would spoil the timing.
 */
public final class Coverage {
    /** Each rule's conditions are timed alone on about so many of its step's batches. */
    private static final int BATCHES_TIMED = 40;

    private static final int STATES_SEARCHED = 10_000;

    /**
     * One rule's use.
     *
     * @param won how often it then had its effect
     * @param decisionShare for a rule that decides, the part of all decisions that it won
     * @param timeShare an estimate of its part in all the time that rules took: conditions, consequence, search, effects
     * @param stoppedBy for a rule that never matched, what stopped it most often; null if it was never shown anything
     * @param furthest for such a rule, what stopped it when it came nearest to matching
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Row(
            String rule,
            String step,
            @Nullable String rung,
            List<String> verbs,
            String file,
            int line,
            long matched,
            long won,
            @Nullable Double decisionShare,
            double timeShare,
            @Nullable Stop stoppedBy,
            @Nullable Stop furthest) {}

    /** A condition stopped a rule so many times, of the times that the rule was shown an owner. */
    public record Stop(String condition, String file, int line, long times, long of, int firstTick, String firstOn) {}

    /** Sums that any thread may add to. */
    private static final class Sums<K> {
        private final Map<K, LongAdder> sums = new ConcurrentHashMap<>();

        void add(K key, long amount) {
            sums.computeIfAbsent(key, fresh -> new LongAdder()).add(amount);
        }

        long of(K key) {
            LongAdder sum = sums.get(key);
            return sum == null ? 0 : sum.sum();
        }
    }

    /** A condition, and how many come before it. */
    private record Stopper(String rule, Quote condition, int held) {}

    private record Instance(int tick, String on) {
        static final Comparator<Instance> EARLIEST_FIRST =
                Comparator.comparingInt(Instance::tick).thenComparing(Instance::on, NaturalOrder::compare);
    }

    private final Tally tally = new Tally();
    private final Sums<String> ownTime = new Sums<>();
    private final Sums<String> timeAlone = new Sums<>();
    private final Sums<Step> matchingTime = new Sums<>();
    private final Sums<Step> batches = new Sums<>();
    private final Sums<Stopper> stops = new Sums<>();
    private final Map<Stopper, Instance> firsts = new ConcurrentHashMap<>();
    private final LongAdder decisions = new LongAdder();

    /** Those that the run ended under. */
    private List<Rule> rules = List.of();

    private Coverage() {}

    /**
     * By step, and then by rank.
     *
     * @param run plays the same run under each watch that it is given
     */
    public static List<Row> of(Consumer<Watch> run) {
        Coverage coverage = new Coverage();
        Witness meter = coverage.new Meter();
        run.accept(withSearch((stage, work) ->
                coverage.tally.add(TickLog.of(stage, () -> Watch.by(meter).over(stage, work)))));
        Watch questioning = Watch.by(coverage.new Questioner());
        run.accept(withSearch((stage, work) -> {
            coverage.rules = stage.rulebook().rules();
            questioning.over(stage, work);
        }));
        return coverage.rows();
    }

    /** A puzzle's rules fire only in a search, so one is made as the run begins. */
    private static Watch withSearch(Watch watch) {
        AtomicBoolean begun = new AtomicBoolean();
        return (stage, work) -> {
            watch.over(stage, work);
            if (!begun.getAndSet(true) && Puzzle.isPosedBy(stage.rulebook())) {
                Puzzle puzzle = Puzzle.of(stage);
                watch.over(puzzle.stage(), () -> {
                    Evidence.ask(puzzle, Step.POSE);
                    puzzle.explore(STATES_SEARCHED, searched -> true);
                    Evidence.ask(puzzle, Step.RELAX);
                });
            }
        };
    }

    private List<Row> rows() {
        long allTime = rules.stream().mapToLong(this::timeOf).sum();
        return rules.stream()
                .sorted(Comparator.comparing(Rule::step).thenComparingInt(rule -> -rule.rank()))
                .map(rule -> {
                    Tally.Count count = tally.of(rule);
                    boolean decides = rule.step() == Step.DECIDE;
                    return new Row(
                            rule.name(),
                            rule.step().word(),
                            decides ? rule.rung() : null,
                            rule.scope().verbs(),
                            rule.origin().file(),
                            rule.origin().line(),
                            count.matched(),
                            count.won(),
                            decides ? share(count.won(), decisions.sum()) : null,
                            share(timeOf(rule), allTime),
                            stopOf(rule, Comparator.comparingLong(stops::of)),
                            stopOf(rule, Comparator.comparingInt(Stopper::held)));
                })
                .toList();
    }

    private static double share(long part, long whole) {
        return whole == 0 ? 0 : Math.rint(1e6 * part / whole) / 1e6;
    }

    /** Rules share Drools' network, so a step's matching is divided as its rules' times alone are. */
    private long timeOf(Rule rule) {
        long allAlone = rules.stream()
                .filter(other -> other.step() == rule.step())
                .mapToLong(other -> timeAlone.of(other.name()))
                .sum();
        return ownTime.of(rule.name())
                + (long) (Math.max(0, matchingTime.of(rule.step())) * share(timeAlone.of(rule.name()), allAlone));
    }

    /** The last, in some order, of the conditions that stopped a rule. */
    private @Nullable Stop stopOf(Rule rule, Comparator<Stopper> order) {
        List<Stopper> all = stops.sums.keySet().stream()
                .filter(stopper -> stopper.rule.equals(rule.name()))
                .toList();
        long shown = all.stream().mapToLong(stops::of).sum();
        return all.stream()
                .max(order.thenComparingInt(Stopper::held).thenComparing(Stopper::toString))
                .map(stopper -> {
                    Instance first = Objects.requireNonNull(firsts.get(stopper));
                    return new Stop(
                            stopper.condition.firstLine(),
                            stopper.condition.origin().file(),
                            stopper.condition.origin().line(),
                            stops.of(stopper),
                            shown,
                            first.tick,
                            first.on);
                })
                .orElse(null);
    }

    private final class Meter implements Witness {
        @Override
        public void shown(Step step, List<? extends Owner> owners, long nanos) {
            matchingTime.add(step, nanos);
            batches.add(step, 1);
            decisions.add(step == Step.DECIDE ? owners.size() : 0);
        }

        @Override
        public void fired(Firing firing, long nanos) {
            matchingTime.add(firing.rule().step(), -nanos);
            spent(firing.rule(), nanos);
        }

        @Override
        public void spent(Rule rule, long nanos) {
            ownTime.add(rule.name(), nanos);
        }
    }

    private final class Questioner implements Witness {
        private final Map<Step, AtomicLong> seen = new ConcurrentHashMap<>();

        private void note(Stopper stopper, Owner owner) {
            stops.add(stopper, 1);
            Instance first = firsts.get(stopper);
            if (first == null || first.tick == Evidence.tickOf(owner)) {
                firsts.merge(
                        stopper,
                        new Instance(Evidence.tickOf(owner), owner.toString()),
                        BinaryOperator.minBy(Instance.EARLIEST_FIRST));
            }
        }

        @Override
        public void shown(Step step, List<? extends Owner> owners, long nanos) {
            CompiledRules compiled =
                    (CompiledRules) Evidence.stageOf(owners.get(0)).rulebook();
            Probes probes = compiled.probes();
            long number = seen.computeIfAbsent(step, key -> new AtomicLong()).getAndIncrement();
            boolean timed = number % (1 + batches.of(step) / BATCHES_TIMED) == 0;
            for (Rule rule : compiled.rules()) {
                boolean idle = tally.of(rule).matched() == 0;
                if (rule.step() != step || !(idle || timed)) {
                    continue;
                }
                List<? extends Owner> concerned = owners.stream()
                        .filter(owner -> probes.concerns(rule, owner))
                        .toList();
                if (idle && !concerned.isEmpty()) {
                    List<Quote> conditions = probes.of(rule).conditions();
                    int[] held = probes.of(rule).reach(concerned);
                    for (int at = 0; at < held.length; at++) {
                        if (held[at] < conditions.size()) {
                            note(new Stopper(rule.name(), conditions.get(held[at]), held[at]), concerned.get(at));
                        }
                    }
                }
                if (timed && !concerned.isEmpty()) {
                    // The first run may compile the constraints.
                    timeAlone.add(
                            rule.name(),
                            Math.min(
                                    probes.timerOf(rule).time(concerned),
                                    probes.timerOf(rule).time(concerned)));
                }
            }
        }
    }
}
