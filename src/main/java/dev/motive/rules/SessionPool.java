package dev.motive.rules;

import dev.motive.mind.Owner;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.entrypoints.NamedEntryPoint;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.DirectFiringOption;
import org.kie.api.runtime.conf.ThreadSafeOption;

/** One step's sessions. Each takes a batch, fires, and is emptied for the next. */
final class SessionPool {
    private final KieBase base;
    private final KieSessionConfiguration options = RuleBaseFactory.newKnowledgeSessionConfiguration();
    private final Deque<StatefulKnowledgeSessionImpl> idle = new ConcurrentLinkedDeque<>();

    SessionPool(KieBase base) {
        this.base = base;
        options.setOption(ThreadSafeOption.NO);
        // No rule wakes or outranks another, so matches need no agenda.
        options.setOption(DirectFiringOption.YES);
    }

    /** A session in which something was thrown is not used again. */
    void fire(List<? extends Owner> owners) {
        StatefulKnowledgeSessionImpl session = idle.poll();
        if (session == null) {
            session = (StatefulKnowledgeSessionImpl) base.newKieSession(options, null);
        }
        try {
            NamedEntryPoint entry = (NamedEntryPoint) session.getDefaultEntryPoint();
            for (int at = 0; at < owners.size(); at++) {
                // Unlike insert, this keeps no table of objects, which only update and delete need.
                entry.insertAsync(owners.get(at));
            }
            session.fireAllRules();
            session.reset();
        } catch (RuntimeException | StackOverflowError broken) {
            session.dispose();
            throw broken;
        }
        idle.push(session);
    }
}
