package dev.motive.mind;

import dev.motive.input.Origin;
import dev.motive.input.Problem;
import org.jspecify.annotations.Nullable;

/** A rule broke while running. The tick that it was in has not happened. */
public final class RuleFailure extends RuntimeException {
    private final Problem problem;

    public RuleFailure(Origin origin, String rule, String owner, int tick, String reason, @Nullable Throwable cause) {
        this(new Problem(true, origin, rule + " broke at tick " + tick + ", on " + owner + ": " + reason, ""), cause);
    }

    public RuleFailure(Rule rule, String owner, int tick, String reason) {
        this(rule.origin(), "the rule " + rule, owner, tick, reason, null);
    }

    private RuleFailure(Problem problem, @Nullable Throwable cause) {
        super(problem.toString(), cause);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
