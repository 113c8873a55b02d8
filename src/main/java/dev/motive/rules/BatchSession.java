package dev.motive.rules;

import dev.motive.mind.Kinship;
import dev.motive.mind.Owner;
import dev.motive.mind.Subject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.drools.base.rule.consequence.Consequence;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PhreakPropagationContext;
import org.drools.core.common.PropagationContext;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.core.reteoo.ObjectSink;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.kiesession.entrypoints.NamedEntryPoint;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.DirectFiringOption;
import org.kie.api.runtime.conf.KeepReferenceOption;
import org.kie.api.runtime.conf.ThreadSafeOption;

/**
 * A Drools session that takes a batch, fires, and is emptied for the next. It does what {@code insert} and
 * {@code fireAllRules} would, less what only update, delete and salience need: a new handle and match for each fact, the
 * table of objects, the listeners and, for a rule of one pattern, the agenda.
 */
final class BatchSession implements Sieve.Batch, AutoCloseable {
    /** A crowd's neighbours are fired in parts, so that Drools' own objects stay in cache. */
    private static final int MOST_AT_ONCE = 4 * Long.SIZE;

    private static final int FEWEST_WORTH_SORTING = 12;

    private record Matches(RuleTerminalNode rule, long facts) {}

    private final StatefulKnowledgeSessionImpl session;
    private final NamedEntryPoint entry;
    private final KnowledgeHelper helper;
    private final DefaultFactHandle[] handles = new DefaultFactHandle[MOST_AT_ONCE];
    private final Map<Class<?>, List<Sieve>> sieves = new HashMap<>();
    private final List<Matches> matches = new ArrayList<>();

    /** The handle that bit 0 stands for. */
    private int offset;

    /** The facts that are being sifted, which are all of one type. */
    private long alike;

    private @Nullable Kinship kinship;

    /** Null until something has been handed on to the rest of the network. */
    private @Nullable PropagationContext insertion;

    BatchSession(KieBase base) {
        KieSessionConfiguration options = RuleBaseFactory.newKnowledgeSessionConfiguration();
        options.setOption(ThreadSafeOption.NO);
        // No rule wakes or outranks another, so matches need no order.
        options.setOption(DirectFiringOption.YES);
        // A base may outlive the rules that made this session, and must not hold on to it.
        options.setOption(KeepReferenceOption.NO);
        session = (StatefulKnowledgeSessionImpl) base.newKieSession(options, null);
        entry = (NamedEntryPoint) session.getDefaultEntryPoint();
        helper = session.createKnowledgeHelper();
        // Drools numbers the handles that it makes, as for a "from", upward from 0.
        Arrays.setAll(handles, at -> new DefaultFactHandle(Long.MAX_VALUE - at, null, 0, entry));
    }

    void fire(List<? extends Owner> owners) {
        for (int from = 0; from < owners.size(); from += MOST_AT_ONCE) {
            int count = Math.min(MOST_AT_ONCE, owners.size() - from);
            for (int at = 0; at < count; at++) {
                handles[at].setObject(owners.get(from + at));
            }
            for (offset = 0; offset < count; offset += Long.SIZE) {
                sift(-1L >>> Math.max(0, offset + Long.SIZE - count));
                matches.forEach(this::fire);
                matches.clear();
            }
            if (insertion != null) {
                fireTheRest(count);
            }
            for (int at = 0; at < count; at++) {
                handles[at].setObject(null);
            }
        }
    }

    private void sift(long facts) {
        for (long rest = facts; rest != 0; ) {
            Object fact = first(rest);
            alike = 0;
            for (long each = rest; each != 0; each &= each - 1) {
                alike |= first(each).getClass() == fact.getClass() ? Long.lowestOneBit(each) : 0;
            }
            for (Sieve sieve : sievesFor(fact)) {
                sieve.sift(this, alike);
            }
            kinship = null;
            rest &= ~alike;
        }
    }

    private List<Sieve> sievesFor(Object fact) {
        return sieves.computeIfAbsent(
                fact.getClass(),
                type -> Arrays.stream(entry.getObjectTypeConfigurationRegistry()
                                .getOrCreateObjectTypeConf(entry.getEntryPoint(), fact)
                                .getObjectTypeNodes())
                        .map(Sieve::new)
                        .toList());
    }

    @SuppressWarnings("unchecked") // Drools gives a rule's consequence as a raw type.
    private void fire(Matches found) {
        Consequence<KnowledgeHelper> consequence = found.rule.getRule().getConsequence();
        RuleTerminalNodeLeftTuple match = new RuleTerminalNodeLeftTuple(null, found.rule, false);
        helper.setActivation(match);
        try {
            for (long rest = found.facts; rest != 0; rest &= rest - 1) {
                match.setFactHandle(handle(Long.numberOfTrailingZeros(rest)));
                consequence.evaluate(helper, session);
            }
        } catch (Exception thrown) {
            throw new IllegalStateException(thrown);
        }
    }

    private void fireTheRest(int count) {
        session.fireAllRules();
        session.reset();
        insertion = null;
        for (int at = 0; at < count; at++) {
            handles[at].clearLeftTuples();
            handles[at].clearRightTuples();
        }
    }

    @Override
    public InternalFactHandle handle(int bit) {
        return handles[offset + bit];
    }

    @Override
    public long passing(AlphaNodeFieldConstraint constraint, long facts) {
        long passed = 0;
        for (long rest = facts; rest != 0; rest &= rest - 1) {
            passed |= constraint.isAllowed(handle(Long.numberOfTrailingZeros(rest)), session)
                    ? Long.lowestOneBit(rest)
                    : 0;
        }
        return passed;
    }

    @Override
    public @Nullable Kinship kinship() {
        if (kinship == null && Long.bitCount(alike) >= FEWEST_WORTH_SORTING && first(alike) instanceof Subject) {
            kinship = new Kinship();
            for (long rest = alike; rest != 0; rest &= rest - 1) {
                kinship.add(Long.numberOfTrailingZeros(rest), (Subject) first(rest));
            }
        }
        return kinship;
    }

    private Object first(long facts) {
        return handle(Long.numberOfTrailingZeros(facts)).getObject();
    }

    @Override
    public void match(RuleTerminalNode rule, long facts) {
        matches.add(new Matches(rule, facts));
    }

    @Override
    public void handOn(ObjectSink sink, long facts) {
        if (insertion == null) {
            insertion = new PhreakPropagationContext(
                    session.getNextPropagationIdCounter(),
                    PropagationContext.Type.INSERTION,
                    null,
                    null,
                    null,
                    entry.getEntryPoint());
        }
        for (long rest = facts; rest != 0; rest &= rest - 1) {
            sink.assertObject(handle(Long.numberOfTrailingZeros(rest)), insertion, session);
        }
    }

    @Override
    public void close() {
        session.dispose();
    }
}
