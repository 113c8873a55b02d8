package dev.motive.rules;

import dev.motive.mind.Owner;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.drools.base.base.ValueResolver;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.From;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.core.common.BetaConstraints;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.phreak.PhreakFromNode;
import org.drools.core.reteoo.FromNode;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TupleImpl;

/**
 * Stands in for the {@code from} that one of a {@link Probe}'s prefixes ends in. Drools would hold every match until it
 * fired, and a prefix can match millions of pairs where the whole rule matches none. So this puts each thing to the
 * pattern's compiled constraints, tells the probe of those that pass, and gives Drools nothing.
 */
final class Tap implements DataProvider {
    private final DataProvider source;

    private Tap(DataProvider source) {
        this.source = source;
    }

    /** Call before it is linked. One that ends in anything else is left as it is. */
    static void fitTo(RuleImpl prefix) {
        List<RuleConditionElement> parts = prefix.getLhs().getChildren();
        if (parts.get(parts.size() - 1) instanceof Pattern last && last.getSource() instanceof From from) {
            From tapped = new From(new Tap(from.getDataProvider()));
            tapped.setResultPattern(last);
            last.setSource(tapped);
        }
    }

    @Override
    @SuppressWarnings("unchecked") // Drools gives a node's constraints as a raw type.
    public Iterator<?> getResults(BaseTuple tuple, ValueResolver session, Object context) {
        TupleImpl soFar = (TupleImpl) tuple;
        // A constraint that is an OOPath has nodes of its own after this one.
        if (!(soFar.getSink() instanceof FromNode<?> node
                && node.getSinkPropagator().getFirstLeftTupleSink() instanceof RuleTerminalNode end)) {
            return source.getResults(tuple, session, context);
        }
        DefaultFactHandle candidate = new DefaultFactHandle();
        RuleTerminalNodeLeftTuple match = new RuleTerminalNodeLeftTuple(candidate, soFar, end);
        Probe.Listener listener = Probe.listener();
        int condition = Hooks.numberOf(match);
        Owner owner = Hooks.ownerOf(match);
        if (listener.wants().test(condition, owner)) {
            BetaConstraints<Object> joins = node.getBetaConstraints();
            Object earlier = joins.createContext();
            joins.updateFromTuple(earlier, session, soFar);
            for (Iterator<?> things = source.getResults(tuple, session, context); things.hasNext(); ) {
                candidate.setObject(things.next());
                if (node.getResultClass().isInstance(candidate.getObject())
                        && PhreakFromNode.isAllowed(candidate, node.getAlphaConstraints(), session, null)
                        && joins.isAllowedCachedLeft(earlier, candidate)) {
                    listener.reached().accept(condition, match);
                    if (!listener.wants().test(condition, owner)) {
                        break;
                    }
                }
            }
        }
        return Collections.emptyIterator();
    }

    @Override
    public Declaration[] getRequiredDeclarations() {
        return source.getRequiredDeclarations();
    }

    @Override
    public Object createContext() {
        return source.createContext();
    }

    @Override
    public void replaceDeclaration(Declaration declaration, Declaration resolved) {
        source.replaceDeclaration(declaration, resolved);
    }

    @Override
    public boolean isReactive() {
        return source.isReactive();
    }

    @Override
    public Tap clone() {
        return new Tap(source.clone());
    }
}
