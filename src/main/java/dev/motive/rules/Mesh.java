package dev.motive.rules;

import dev.motive.mind.Kinship;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.mvel.ConditionEvaluator;
import org.drools.mvel.MVELConstraint;
import org.jspecify.annotations.Nullable;

/** One constraint of a {@link Sieve}. */
final class Mesh {
    private final AlphaNodeFieldConstraint constraint;
    /** That of {@link FactTests}. */
    private final long mark;

    private final LoopKeeper keeper = new LoopKeeper();
    /** What Drools compiled it to, once it has been used. */
    private volatile @Nullable ConditionEvaluator compiled;

    Mesh(AlphaNodeFieldConstraint constraint) {
        this.constraint = constraint;
        mark = constraint instanceof MVELConstraint written ? FactTests.markOf(written.getExpression()) : 0;
    }

    long passing(Sieve.Batch batch, long facts) {
        Kinship kinship = mark == 0 ? null : batch.kinship();
        if (kinship == null) {
            return testEach(batch, facts);
        }
        long inheriting = facts & ~kinship.owning(mark);
        long passed = testEach(batch, facts & ~inheriting);
        for (int family = 0; family < kinship.familyCount(); family++) {
            long alike = inheriting & kinship.family(family);
            passed |= testEach(batch, Long.lowestOneBit(alike)) == 0 ? 0 : alike;
        }
        return passed;
    }

    /** A lone fact goes by way of the constraint, which says whose it is if it throws. {@link Blame} needs that. */
    private long testEach(Sieve.Batch batch, long facts) {
        ConditionEvaluator evaluator = compiled;
        if (evaluator != null && Long.bitCount(facts) > 1) {
            return keeper.loopFor(facts).passing(evaluator, batch.handles(), facts, batch.session());
        }
        long passed = 0;
        for (long rest = facts; rest != 0; rest &= rest - 1) {
            boolean allowed = constraint.isAllowed(batch.handles()[Long.numberOfTrailingZeros(rest)], batch.session());
            passed |= allowed ? Long.lowestOneBit(rest) : 0;
        }
        if (evaluator == null && constraint instanceof MVELConstraint written) {
            compiled = evaluatorOf(written);
        }
        return passed;
    }

    private static @Nullable ConditionEvaluator evaluatorOf(MVELConstraint constraint) {
        try {
            return (ConditionEvaluator) FieldUtils.readField(constraint, "conditionEvaluator", true);
        } catch (IllegalAccessException closed) {
            throw new LinkageError("cannot read Drools' compiled constraint", closed);
        }
    }
}
