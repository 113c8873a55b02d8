package dev.motive.input;

import java.util.List;
import java.util.stream.Collectors;

/** The input cannot be used. Nothing has been changed. */
public final class BadInput extends RuntimeException {
    private final List<Problem> problems;

    public BadInput(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public BadInput(Origin origin, String message, String advice) {
        this(List.of(new Problem(true, origin, message, advice)));
    }

    public BadInput(String message, String advice) {
        this(Origin.NOWHERE, message, advice);
    }

    public List<Problem> problems() {
        return problems;
    }

    /** The first problem and its advice, as the answer to a typed line. */
    public String inOneLine() {
        return (problems.get(0).message() + ". " + problems.get(0).advice()).strip();
    }
}
