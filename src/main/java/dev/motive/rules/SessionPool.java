package dev.motive.rules;

import dev.motive.mind.Owner;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.kie.api.KieBase;

/** One step's idle sessions. A thread usually gets back the one that it used last, which its core still has cached. */
final class SessionPool {
    private static final int SLOTS = 256;

    /** Threads' slots are a cache line apart. */
    private static final int SPACING = 16;

    private final KieBase base;
    private final AtomicReferenceArray<BatchSession> idle = new AtomicReferenceArray<>(SLOTS * SPACING);

    SessionPool(KieBase base) {
        this.base = base;
    }

    /** A session in which something was thrown is not used again. */
    void fire(List<? extends Owner> owners) {
        int slot = (int) (Thread.currentThread().getId() % SLOTS) * SPACING;
        BatchSession session = idle.getAndSet(slot, null);
        if (session == null) {
            session = new BatchSession(base);
        }
        Laps.beginBatch();
        try {
            session.fire(owners);
        } catch (RuntimeException | Error broken) {
            session.close();
            throw broken;
        }
        BatchSession displaced = idle.getAndSet(slot, session);
        if (displaced != null) {
            displaced.close();
        }
    }
}
