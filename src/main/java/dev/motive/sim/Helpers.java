package dev.motive.sim;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The threads that every {@link Crew} draws on. A tick shares out work half a dozen times, and waking a thread each time
 * would take a tenth of it; so one that has finished stays awake a moment, in case there is more.
 */
final class Helpers {
    private static final long MOMENT = TimeUnit.MILLISECONDS.toNanos(1);

    private static final Executor POOL = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "motive-crew");
        thread.setDaemon(true);
        return thread;
    });

    /** The in-tray of each that is staying awake. */
    private static final Deque<AtomicReference<@Nullable Runnable>> AWAKE = new ConcurrentLinkedDeque<>();

    private Helpers() {}

    static void start(Runnable job) {
        AtomicReference<@Nullable Runnable> tray = AWAKE.poll();
        if (tray == null || !tray.compareAndSet(null, job)) {
            POOL.execute(() -> {
                for (Runnable next = job; next != null; next = awaitAnother()) {
                    next.run();
                }
            });
        }
    }

    private static @Nullable Runnable awaitAnother() {
        AtomicReference<@Nullable Runnable> tray = new AtomicReference<>();
        AWAKE.push(tray);
        stayAwakeUntil(() -> tray.get() != null);
        AWAKE.remove(tray);
        // Filling the tray turns away a job that comes too late.
        return tray.getAndSet(() -> {});
    }

    /** For a moment at most, and giving way to any thread that has work to do. */
    @SuppressWarnings("ThreadPriorityCheck") // Nothing but speed depends on the yield.
    static void stayAwakeUntil(BooleanSupplier done) {
        for (long began = System.nanoTime(); !done.getAsBoolean() && System.nanoTime() - began < MOMENT; ) {
            Thread.yield();
        }
    }
}
