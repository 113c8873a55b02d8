package dev.motive.api;

import dev.motive.input.Problem;
import dev.motive.input.Problems;
import dev.motive.mind.Rule;
import dev.motive.mind.Stage;
import dev.motive.rules.CompiledRules;
import dev.motive.sim.Crew;
import dev.motive.world.Blueprint;
import dev.motive.world.WorldBuilder;
import dev.motive.world.WorldState;
import java.util.List;

/** A world and its compiled rules. It never changes, and any number of simulations can start from it, on any threads. */
public final class Setting {
    private final Blueprint world;
    private final CompiledRules rules;
    private final List<Problem> warnings;

    private Setting(Blueprint world, CompiledRules rules, List<Problem> warnings) {
        this.world = world;
        this.rules = rules;
        this.warnings = warnings;
    }

    static Setting checked(Blueprint world, CompiledRules rules, Problems problems, Problems inRules) {
        WorldState state = WorldBuilder.build(world, 0, problems);
        rules.compareWith(world, problems);
        if (!inRules.hasErrors()) {
            try (Stage stage = new Stage(state, rules)) {
                CastCheck.check(world, stage, problems);
            }
        }
        problems.addAll(inRules.all());
        problems.stopIfErrors();
        return new Setting(world, rules, problems.all());
    }

    CompiledRules compiled() {
        return rules;
    }

    public Blueprint world() {
        return world;
    }

    /** Those that are switched on. */
    public List<Rule> rules() {
        return rules.rules();
    }

    /** What looked like a mistake, and did not stop it loading. */
    public List<Problem> warnings() {
        return warnings;
    }

    /** Starts a run, on all cores. */
    public Simulation start(long seed) {
        return start(seed, Runtime.getRuntime().availableProcessors());
    }

    public Simulation start(long seed, int threads) {
        return start(seed, threads, Crew.USUAL_BATCH);
    }

    /** Threads and batch size change how fast it runs, and nothing else. */
    public Simulation start(long seed, int threads, int batchSize) {
        WorldState state = WorldBuilder.build(world, seed, new Problems());
        return new Simulation(this, state, new Crew(threads, batchSize), null);
    }
}
