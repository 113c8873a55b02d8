package dev.motive.rules;

import dev.motive.input.Origin;
import java.util.List;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/**
 * One test that a rule makes, in the order that Drools makes them: a pattern's source, a constraint, an {@code eval} or a group.
 *
 * @param text as it is written
 * @param expression what has values to show, or ""
 * @param self the variable for what a constraint is tested on
 * @param soFar all the rule's conditions, up to and including this
 * @param within for a group, each sequence of conditions inside it, taken as if it stood alone
 */
record Condition(
        int number,
        Origin origin,
        String text,
        String expression,
        @Nullable String self,
        List<BaseDescr> soFar,
        List<List<Condition>> within) {

    /** The type that a pattern asks of its source, if this is the test that the source gives any; or "". */
    String typeWanted() {
        return self == null && !expression.isEmpty() && soFar.get(soFar.size() - 1) instanceof PatternDescr pattern
                ? pattern.getObjectType()
                : "";
    }
}
