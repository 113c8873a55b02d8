package dev.motive.history;

import dev.motive.input.BadInput;
import dev.motive.input.ExitHook;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/** Keeps a file up to date with a log, from a thread of its own, so that ticks do not wait for the disk. */
public final class Recorder implements AutoCloseable {
    private static final long MILLIS_BETWEEN_COMMITS = 250;

    private final RecordingFile file;
    private final Log log;
    private final Timer timer = new Timer("motive-recorder", true);
    private final ExitHook onExit;
    private volatile @Nullable BadInput failure;

    public Recorder(RecordingFile file, Log log) {
        this.file = file;
        this.log = log;
        onExit = new ExitHook(() -> commit(false));
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        commit(true);
                    }
                },
                MILLIS_BETWEEN_COMMITS,
                MILLIS_BETWEEN_COMMITS);
    }

    public RecordingFile file() {
        return file;
    }

    /** Whether it has stopped, for a reason that {@link #close} will throw. */
    public boolean hasFailed() {
        return failure != null;
    }

    private synchronized void commit(boolean mayPutOff) {
        try {
            if (failure == null) {
                file.commit(log, mayPutOff);
            }
        } catch (BadInput unwritten) {
            failure = unwritten;
        }
    }

    /** Commits, and frees the log of its older reports. Only the thread that adds to the log may call this. */
    public synchronized void shelve() {
        commit(true);
        file.shelve(log);
    }

    /**
     * Commits now.
     *
     * @throws BadInput if that or any earlier commit failed
     */
    public void flush() {
        commit(false);
        if (failure != null) {
            throw failure;
        }
    }

    /**
     * Commits what is left.
     *
     * @throws BadInput if that or any earlier commit failed
     */
    @Override
    public void close() {
        timer.cancel();
        try (onExit) {
            flush();
        }
    }
}
