package dev.motive.rules;

import dev.motive.mind.Owner;
import dev.motive.mind.Scope;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.rule.consequence.KnowledgeHelper;

/** What generated consequences call. It is public only because they are compiled into packages of their own. */
public final class Hooks {
    private Hooks() {}

    public static Scope begin(int ruleNumber, KnowledgeHelper drools) {
        TupleImpl match = (TupleImpl) drools.getTuple();
        return Scope.begin(
                ruleNumber, (Owner) match.getRootTuple().getFactHandle().getObject());
    }
}
