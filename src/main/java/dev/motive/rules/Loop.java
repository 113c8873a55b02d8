package dev.motive.rules;

import org.drools.base.base.ValueResolver;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.mvel.ConditionEvaluator;

/** Runs one of Drools' compiled constraints or consequences on a set of facts. Bit n stands for {@code handles[n]}. */
interface Loop {
    long passing(ConditionEvaluator constraint, InternalFactHandle[] handles, long facts, ValueResolver session);

    void fire(
            Consequence<KnowledgeHelper> consequence,
            InternalFactHandle[] handles,
            long facts,
            KnowledgeHelper helper,
            ValueResolver session)
            throws Exception;

    /** The only one. {@link LoopKeeper} copies its class, which therefore has no lambdas or fields. */
    final class Plain implements Loop {
        @Override
        public long passing(
                ConditionEvaluator constraint, InternalFactHandle[] handles, long facts, ValueResolver session) {
            long passed = 0;
            for (long rest = facts; rest != 0; rest &= rest - 1) {
                int bit = Long.numberOfTrailingZeros(rest);
                passed |= (constraint.evaluate(handles[bit], session, null) ? 1L : 0L) << bit;
            }
            return passed;
        }

        @Override
        public void fire(
                Consequence<KnowledgeHelper> consequence,
                InternalFactHandle[] handles,
                long facts,
                KnowledgeHelper helper,
                ValueResolver session)
                throws Exception {
            TupleImpl match = (TupleImpl) helper.getTuple();
            for (long rest = facts; rest != 0; rest &= rest - 1) {
                match.setFactHandle(handles[Long.numberOfTrailingZeros(rest)]);
                consequence.evaluate(helper, session);
            }
        }
    }
}
