package dev.motive.rules;

import dev.motive.mind.Owner;
import java.util.List;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.PhreakPropagationContext;
import org.drools.core.common.PropagationContext;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.kiesession.entrypoints.NamedEntryPoint;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.DirectFiringOption;
import org.kie.api.runtime.conf.KeepReferenceOption;
import org.kie.api.runtime.conf.ThreadSafeOption;

/** A Drools session that takes a batch, fires, and is emptied for the next. */
final class BatchSession implements AutoCloseable {
    /** A crowd's neighbours are fired in parts, so that Drools' own objects stay in cache. */
    private static final int MOST_AT_ONCE = 256;

    private final StatefulKnowledgeSessionImpl session;
    private final NamedEntryPoint entry;
    private final DefaultFactHandle[] handles = new DefaultFactHandle[MOST_AT_ONCE];

    BatchSession(KieBase base) {
        KieSessionConfiguration options = RuleBaseFactory.newKnowledgeSessionConfiguration();
        options.setOption(ThreadSafeOption.NO);
        // No rule wakes or outranks another, so matches need no agenda.
        options.setOption(DirectFiringOption.YES);
        // A base may outlive the rules that made this session, and must not hold on to it.
        options.setOption(KeepReferenceOption.NO);
        session = (StatefulKnowledgeSessionImpl) base.newKieSession(options, null);
        entry = (NamedEntryPoint) session.getDefaultEntryPoint();
        for (int at = 0; at < handles.length; at++) {
            // Drools numbers the handles that it makes, as for a "from", upward from 0.
            handles[at] = new DefaultFactHandle(Long.MAX_VALUE - at, null, 0, entry);
        }
    }

    void fire(List<? extends Owner> owners) {
        for (int from = 0; from < owners.size(); from += MOST_AT_ONCE) {
            int count = Math.min(MOST_AT_ONCE, owners.size() - from);
            insert(owners, from, count);
            session.fireAllRules();
            session.reset();
            for (int at = 0; at < count; at++) {
                handles[at].setObject(null);
                handles[at].clearLeftTuples();
                handles[at].clearRightTuples();
            }
        }
    }

    /**
     * What {@code KieSession.insert} comes down to in a session that is not thread-safe, less a new handle, the table
     * of objects, the listeners and a lookup by type for each fact. Those cost as much as the matching, and only
     * update and delete need them.
     */
    private void insert(List<? extends Owner> owners, int from, int count) {
        PropagationContext context = new PhreakPropagationContext(
                session.getNextPropagationIdCounter(),
                PropagationContext.Type.INSERTION,
                null,
                null,
                null,
                entry.getEntryPoint());
        Class<?> type = null;
        ObjectTypeNode[] nodes = {};
        for (int at = 0; at < count; at++) {
            Owner owner = owners.get(from + at);
            if (owner.getClass() != type) {
                type = owner.getClass();
                nodes = entry.getObjectTypeConfigurationRegistry()
                        .getOrCreateObjectTypeConf(entry.getEntryPoint(), owner)
                        .getObjectTypeNodes();
            }
            handles[at].setObject(owner);
            for (ObjectTypeNode node : nodes) {
                node.propagateAssert(handles[at], context, session);
            }
        }
    }

    @Override
    public void close() {
        session.dispose();
    }
}
