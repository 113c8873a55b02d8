package dev.motive.sweep;

import java.util.function.Consumer;

/** Shares out the runs of an experiment. */
public interface Runner {
    /** Hands over each result as it comes, one at a time and in any order, and returns once all have come. */
    void run(Experiment experiment, int[] runs, Consumer<Result> finished);
}
