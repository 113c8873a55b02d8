package dev.motive.sweep;

import dev.motive.api.Simulation;
import dev.motive.mind.Decision;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Rule;
import dev.motive.mind.Step;
import dev.motive.world.Entity;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The built-in measures of one run, so far. */
final class Tally {
    private final Simulation run;
    private final Map<String, List<Entity>> openingCast = new HashMap<>();

    private final Object2IntMap<Entity> diedAt = new Object2IntOpenHashMap<>();

    private final Object2LongOpenHashMap<String> rungs = new Object2LongOpenHashMap<>();
    private final Object2LongOpenHashMap<String> events = new Object2LongOpenHashMap<>();
    private long decisions;
    private long deaths;
    private long kills;

    Tally(Simulation run) {
        this.run = run;
        living().forEach(agent -> openingCast
                .computeIfAbsent(kindOf(agent), kind -> new ArrayList<>())
                .add(agent));
        run.setting().rules().stream()
                .filter(rule -> rule.step() == Step.DECIDE)
                .forEach(rule -> rungs.put(rule.rung(), 0));
    }

    private List<Entity> living() {
        return run.stage().placed(thing -> run.stage().isAgent(thing) && !isDead(thing));
    }

    private static boolean isDead(Entity agent) {
        return agent.isGone() || agent.is("is-dead");
    }

    private static String kindOf(Entity agent) {
        List<String> classes = agent.lineage().chain();
        return classes.isEmpty() ? agent.id() : classes.get(0);
    }

    /** Call after each tick. */
    void observe() {
        Set<Entity> fallen = new HashSet<>();
        for (Decision decision : run.outcome().decisions()) {
            Rule rule = decision.rule();
            decisions++;
            if (rule != null) {
                rungs.addTo(rule.rung(), 1);
            }
            if (isDead(decision.agent()) && !diedAt.containsKey(decision.agent())) {
                diedAt.put(decision.agent(), run.tick());
                fallen.add(decision.agent());
            }
        }
        deaths += fallen.size();
        for (Occurrence event : run.outcome().events()) {
            events.addTo(event.type(), 1);
            kills += !event.actor().equals(event.target()) && fallen.remove(event.target()) ? 1 : 0;
        }
    }

    Map<String, Double> values() {
        Map<String, Double> values = new HashMap<>();
        values.put(Columns.TICKS, (double) run.tick());
        values.put(Columns.KILLS, (double) kills);
        values.put(Columns.DEATHS, (double) deaths);
        openingCast.forEach((kind, cast) -> {
            values.put(
                    Columns.SURVIVAL + kind,
                    (double) cast.stream().filter(agent -> !isDead(agent)).count() / cast.size());
            values.put(
                    Columns.LIFETIME + kind,
                    (double) cast.stream()
                                    .mapToLong(agent -> diedAt.getOrDefault(agent, run.tick()))
                                    .sum()
                            / cast.size());
            values.put(Columns.ALIVE + kind, 0.0);
        });
        living().forEach(agent -> values.merge(Columns.ALIVE + kindOf(agent), 1.0, Double::sum));
        events.forEach((type, count) -> values.put(Columns.EVENTS + type, (double) count));
        rungs.forEach((rung, count) -> values.put(Columns.RUNG + rung, (double) count / decisions));
        return values;
    }
}
