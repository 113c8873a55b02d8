package dev.motive.server;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The servers' helper threads. They have names, and none keeps a program from ending. */
public final class Threads {
    /** How long a server that is closing waits for each of its parts. */
    public static final long PATIENCE_SECONDS = 10;

    private Threads() {}

    public static Thread named(String name, Runnable work) {
        Thread thread = new Thread(work, "motive-" + name);
        thread.setDaemon(true);
        return thread;
    }

    /** One thread, which takes its work in order, and drops any that comes once it has been shut down. */
    public static ExecutorService single(String name) {
        return new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                work -> named(name, work),
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /** Shuts it down, and waits for the work that it has. */
    public static void finish(ExecutorService thread) {
        thread.shutdown();
        try {
            thread.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
