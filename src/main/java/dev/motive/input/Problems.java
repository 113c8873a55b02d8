package dev.motive.input;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers problems, so that one pass reports them all. */
public final class Problems {
    private final Set<Problem> found = new LinkedHashSet<>();

    public void error(Origin origin, String message, String advice) {
        found.add(new Problem(true, origin, message, advice));
    }

    public void warning(Origin origin, String message, String advice) {
        found.add(new Problem(false, origin, message, advice));
    }

    /** Runs a piece of work, and keeps its complaints instead of stopping at them. */
    public void gather(Runnable work) {
        try {
            work.run();
        } catch (BadInput bad) {
            found.addAll(bad.problems());
        }
    }

    public void addAll(List<Problem> others) {
        found.addAll(others);
    }

    public boolean hasErrors() {
        return found.stream().anyMatch(Problem::isError);
    }

    /** In order of file and line. */
    public List<Problem> all() {
        return found.stream()
                .sorted(Comparator.comparing(
                                (Problem problem) -> problem.origin().file())
                        .thenComparingInt(problem -> problem.origin().line()))
                .toList();
    }

    public void stopIfErrors() {
        if (hasErrors()) {
            throw new BadInput(all());
        }
    }
}
