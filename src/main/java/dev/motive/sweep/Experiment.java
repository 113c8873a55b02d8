package dev.motive.sweep;

import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.history.Bundle;
import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.language.Proposition;
import dev.motive.mind.RuleFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbered runs, ready to be made in any order and on any threads. */
public final class Experiment {
    final Protocol protocol;
    final List<Measure> measures = new ArrayList<>();
    private final List<Setting> settings;
    private @Nullable Proposition until;

    /**
     * Takes a setting for each variant.
     *
     * @throws BadInput if a measure or the stop condition cannot be read
     */
    public Experiment(List<Setting> settings, Protocol protocol) {
        this.settings = settings;
        this.protocol = protocol;
        checkSize(settings.size(), protocol);
        Problems problems = new Problems();
        String stop = protocol.until();
        if (stop != null) {
            read("--until", () -> until = proposition(stop), problems);
        }
        protocol.measures()
                .forEach(typed ->
                        read("--measure '" + typed + "'", () -> add(Measure.of(typed, this::proposition)), problems));
        problems.stopIfErrors();
    }

    public static void checkSize(int variants, Protocol protocol) {
        if ((long) variants * protocol.seeds().size() > Protocol.MOST_RUNS) {
            throw new BadInput("that is over " + Protocol.MOST_RUNS + " runs", "Take fewer seeds, or vary less.");
        }
    }

    private static void read(String option, Runnable reading, Problems problems) {
        try {
            reading.run();
        } catch (BadInput bad) {
            bad.problems()
                    .forEach(problem -> problems.error(new Origin(option, 0), problem.message(), problem.advice()));
        }
    }

    private void add(Measure measure) {
        String name = measure.name();
        if (!Columns.familyOf(name).isEmpty()
                || Table.isFixed(name)
                || measureNames().contains(name)) {
            throw new BadInput("the name " + name + " is taken by another column", "Choose another: NAME=WHAT.");
        }
        measures.add(measure);
    }

    List<String> measureNames() {
        return measures.stream().map(Measure::name).toList();
    }

    /** It may name what only some variants have, such as a rung of one rule set. */
    private Proposition proposition(String sentence) {
        RuntimeException first = null;
        for (Setting setting : settings) {
            try {
                return setting.start(protocol.seeds().get(0), 1).proposition(sentence);
            } catch (BadInput | RuleFailure unread) {
                first = first == null ? unread : first;
            }
        }
        throw Objects.requireNonNull(first);
    }

    public Protocol protocol() {
        return protocol;
    }

    /** All that another machine needs, with the protocol, to make the same runs. */
    public Bundle bundle() {
        return Bundle.of(settings.stream().map(Setting::edition).toList());
    }

    public int size() {
        return settings.size() * protocol.seeds().size();
    }

    int variantOf(int run) {
        return run / protocol.seeds().size();
    }

    long seedOf(int run) {
        return protocol.seeds().get(run % protocol.seeds().size());
    }

    /** Whatever goes wrong in one run is part of its result. */
    public Result run(int run, int threads) {
        List<Map<String, Double>> rows = new ArrayList<>();
        Simulation simulation = null;
        try {
            simulation = settings.get(variantOf(run)).start(seedOf(run), threads);
            play(simulation, rows);
            return Result.of(run, simulation.tick(), "", rows);
        } catch (RuntimeException | StackOverflowError broken) {
            int reached = simulation == null ? 0 : simulation.tick();
            String error = broken instanceof RuleFailure failure
                    ? failure.problem().origin() + ": " + failure.problem().message()
                    : broken.toString();
            return Result.of(run, reached, error, rows);
        }
    }

    private void play(Simulation run, List<Map<String, Double>> rows) {
        Tally tally = new Tally(run);
        List<Measure.Reading> readings =
                measures.stream().map(Measure.Reading::new).toList();
        for (boolean stopped = false; ; stopped = until != null && run.holds(until)) {
            boolean over = stopped || run.tick() == protocol.ticks();
            if (over || (protocol.every() > 0 && run.tick() % protocol.every() == 0)) {
                Map<String, Double> row = tally.values();
                readings.forEach(reading -> row.put(reading.name(), reading.value(run)));
                if (until != null) {
                    row.put(Columns.STOPPED, stopped ? 1.0 : 0.0);
                }
                rows.add(row);
            }
            if (over) {
                return;
            }
            run.step();
            tally.observe();
            readings.forEach(reading -> reading.observe(run));
        }
    }
}
