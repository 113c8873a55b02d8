package dev.motive.sweep;

import java.util.List;
import java.util.Optional;

/**
 * A finished experiment, whose results are read from its journal as they are needed.
 *
 * @param columns the measures, of which the first is the run's length
 */
record Findings(
        Design design, List<Design.Variant> variants, Experiment experiment, Journal journal, List<String> columns) {
    Findings(Design design, Experiment experiment, Journal journal) {
        this(
                design,
                design.variants(),
                experiment,
                journal,
                Columns.inOrder(journal.columns, experiment.measureNames()));
    }

    Result result(int run) {
        return journal.get(run);
    }

    Design.Variant variantOf(int run) {
        return variants.get(experiment.variantOf(run));
    }

    String reproducing(int run) {
        return variantOf(run).recipe().serving(experiment.seedOf(run));
    }

    /** Whether a run can have it only as a share or as yes or no. */
    boolean isProportion(String column) {
        return column.equals(Columns.STOPPED)
                || column.startsWith(Columns.SURVIVAL)
                || own(column).filter(Measure::isYesOrNo).isPresent();
    }

    Optional<Measure> own(String column) {
        return experiment.measures.stream()
                .filter(measure -> measure.name().equals(column))
                .findFirst();
    }
}
