package dev.motive.input;

/** Work to do if the program is told to stop, as by Ctrl-C, before this is closed. */
public final class ExitHook implements AutoCloseable {
    private final Thread hook;

    public ExitHook(Runnable work) {
        hook = new Thread(work, "motive-exit");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException stopping) {
            // It is too late, and the work is done anyway.
        }
    }
}
