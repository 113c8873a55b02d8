package dev.motive.server;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Takes compiling, which can last seconds, off the world's thread, so that ticks, players and questions go on meanwhile.
 * All of it is called from the world's thread.
 */
final class Errands {
    private final Executor compiler;
    private final Executor world;
    private CompletableFuture<?> lastChange = CompletableFuture.completedFuture(null);

    Errands(Executor compiler, Executor world) {
        this.compiler = compiler;
        this.world = world;
    }

    /** The work must touch nothing that changes. What follows on from its result runs on the world's thread. */
    <T> CompletableFuture<T> aside(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, compiler).whenCompleteAsync((result, failure) -> {}, world);
    }

    /**
     * Begins a change once those before it are over. So the files that an edit is compiled against are still in force
     * when it lands, and a step that follows an edit runs under it.
     */
    <T> CompletableFuture<T> inTurn(Supplier<CompletableFuture<T>> change) {
        CompletableFuture<T> done = lastChange.handle((result, failure) -> true).thenCompose(free -> change.get());
        lastChange = done;
        return done;
    }

    boolean isChanging() {
        return !lastChange.isDone();
    }
}
