package dev.motive.explain;

import dev.motive.mind.Decision;
import dev.motive.mind.Rule;
import dev.motive.mind.Stage;
import dev.motive.sim.Outcome;
import dev.motive.world.Direction;
import dev.motive.world.NaturalOrder;
import dev.motive.world.Predicates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets two runs of one world side by side. Give it each tick of both. */
public final class Comparison {
    /** What an agent chose. A new wording of its goal or mood is no difference. */
    public record Choice(
            @Nullable String rung,
            @Nullable String rule,
            @Nullable String target,
            List<String> plan,
            int steps) {}

    /** A choice is null where the agent was not alive. */
    public record Parting(
            int tick,
            String agent,
            @Nullable Choice before,
            @Nullable Choice after) {}

    /** What had its effect in only one of the runs, in the first tick in which anything did. */
    public record Firings(int tick, List<TickLog.Entry> onlyBefore, List<TickLog.Entry> onlyAfter) {}

    /** A count in each run, of a {@code rung}, an {@code event}, or the members of a {@code class} at the end. */
    public record Total(String kind, String name, long before, long after) {}

    private record Measure(int order, String kind, String name) {}

    private final Map<Measure, long[]> totals =
            new TreeMap<>(Comparator.comparingInt(Measure::order).thenComparing(Measure::name));
    private @Nullable Parting parting;
    private @Nullable Firings firings;

    /** Whether logs are still wanted. */
    public boolean firesAlike() {
        return firings == null;
    }

    public void add(TickLog before, TickLog after) {
        List<TickLog.Entry> earlier = effective(before);
        List<TickLog.Entry> later = effective(after);
        List<TickLog.Entry> onlyBefore = without(earlier, later);
        List<TickLog.Entry> onlyAfter = without(later, earlier);
        Stream.concat(onlyBefore.stream(), onlyAfter.stream())
                .findFirst()
                .filter(entry -> firings == null)
                .ifPresent(entry -> firings = new Firings(entry.tick(), onlyBefore, onlyAfter));
    }

    private static List<TickLog.Entry> effective(TickLog log) {
        return log.entries(firing -> firing.prevailed() && !TickLog.isHousekeeping(firing));
    }

    /** A rule is the same rule on another line. */
    private static List<TickLog.Entry> without(List<TickLog.Entry> entries, List<TickLog.Entry> others) {
        Map<List<Object>, Integer> spare = new HashMap<>();
        others.forEach(other -> spare.merge(List.of(other.rule(), other.on(), other.said()), 1, Integer::sum));
        List<TickLog.Entry> left = new ArrayList<>();
        for (TickLog.Entry entry : entries) {
            if (spare.merge(List.of(entry.rule(), entry.on(), entry.said()), -1, Integer::sum) < 0) {
                left.add(entry);
            }
        }
        return left;
    }

    public void add(Outcome before, Outcome after) {
        count(before, 0);
        count(after, 1);
        if (parting == null) {
            Map<String, Choice> earlier = choicesIn(before);
            Map<String, Choice> later = choicesIn(after);
            Stream.concat(earlier.keySet().stream(), later.keySet().stream())
                    .filter(agent -> !Objects.equals(earlier.get(agent), later.get(agent)))
                    .min(NaturalOrder::compare)
                    .ifPresent(
                            agent -> parting = new Parting(before.tick(), agent, earlier.get(agent), later.get(agent)));
        }
    }

    private static Map<String, Choice> choicesIn(Outcome outcome) {
        return outcome.decisions().stream()
                .collect(Collectors.toMap(decision -> decision.agent().id(), Comparison::choiceOf));
    }

    private static Choice choiceOf(Decision decision) {
        Rule rule = decision.rule();
        return new Choice(
                rule == null ? null : rule.rung(),
                rule == null ? null : rule.name(),
                decision.target(),
                decision.plan().stream().map(Direction::word).toList(),
                Math.min(decision.strides(), decision.plan().size()));
    }

    private void count(Outcome outcome, int side) {
        for (Decision decision : outcome.decisions()) {
            Rule rule = decision.rule();
            count(new Measure(0, "rung", rule == null ? "(none)" : rule.rung()), side);
        }
        outcome.events().forEach(event -> count(new Measure(1, "event", event.type()), side));
    }

    private void count(Measure measure, int side) {
        totals.computeIfAbsent(measure, key -> new long[2])[side]++;
    }

    /** Call once, with the two worlds as they ended. */
    public List<Total> totals(Stage before, Stage after) {
        List<Stage> sides = List.of(before, after);
        for (int side = 0; side < sides.size(); side++) {
            Stage stage = sides.get(side);
            for (var thing : stage.placed(each -> !stage.isScenery(each))) {
                count(
                        new Measure(2, "class", Objects.requireNonNull(Prose.factOf(thing.values(Predicates.TYPE)))),
                        side);
            }
        }
        return totals.entrySet().stream()
                .map(total ->
                        new Total(total.getKey().kind, total.getKey().name, total.getValue()[0], total.getValue()[1]))
                .toList();
    }

    /** The first decision that differs. */
    public Optional<Parting> parting() {
        return Optional.ofNullable(parting);
    }

    public Optional<Firings> firings() {
        return Optional.ofNullable(firings);
    }
}
