package dev.motive.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers problems, so that one pass reports them all. */
public final class Problems {
    /** A file of the wrong sort has an error on every line, and advice on each takes time to find. */
    private static final int MOST_ERRORS = 500;

    private static final int MOST_WARNINGS = 500;

    private final Set<Problem> found = new LinkedHashSet<>();
    private int errors;
    private int warnings;

    public void error(Origin origin, String message, String advice) {
        add(new Problem(true, origin, message, advice));
    }

    public void warning(Origin origin, String message, String advice) {
        add(new Problem(false, origin, message, advice));
    }

    private void add(Problem problem) {
        if (errors == MOST_ERRORS || !(problem.isError() || warnings < MOST_WARNINGS) || !found.add(problem)) {
            return;
        }
        if (problem.isError()) {
            errors++;
        } else {
            warnings++;
        }
    }

    /** Runs a piece of work, and keeps its complaints instead of stopping at them. */
    public void gather(Runnable work) {
        try {
            if (errors < MOST_ERRORS) {
                work.run();
            }
        } catch (BadInput bad) {
            addAll(bad.problems());
        }
    }

    public void addAll(List<Problem> others) {
        others.forEach(this::add);
    }

    public boolean hasErrors() {
        return errors > 0;
    }

    /** In order of file and line, and then a note of any limit that was reached. */
    public List<Problem> all() {
        List<Problem> all = new ArrayList<>(found);
        all.sort(Comparator.comparing((Problem problem) -> problem.origin().file())
                .thenComparingInt(problem -> problem.origin().line()));
        if (warnings == MOST_WARNINGS) {
            all.add(new Problem(false, Origin.NOWHERE, "only the first " + MOST_WARNINGS + " warnings are listed", ""));
        }
        if (errors == MOST_ERRORS) {
            all.add(new Problem(true, Origin.NOWHERE, "Motive stopped looking after " + MOST_ERRORS + " errors", ""));
        }
        return List.copyOf(all);
    }

    public void stopIfErrors() {
        if (hasErrors()) {
            throw new BadInput(all());
        }
    }
}
