package dev.motive.rules;

import dev.motive.mind.Owner;
import dev.motive.mind.Scope;
import org.drools.core.reteoo.TupleImpl;
import org.kie.api.runtime.rule.Match;

/** What generated consequences call. It is public only because they are compiled into packages of their own. */
public final class Hooks {
    private Hooks() {}

    public static Scope begin(int ruleNumber, Match match) {
        return Scope.begin(ruleNumber, ownerOf(match));
    }

    public static void reached(int condition, Match match) {
        Probe.reached(condition, match);
    }

    static Owner ownerOf(Match match) {
        return (Owner) ((TupleImpl) match).getRootTuple().getFactHandle().getObject();
    }
}
