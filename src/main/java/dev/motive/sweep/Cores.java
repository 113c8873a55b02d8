package dev.motive.sweep;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Makes runs on this machine: one on each thread or, when there are few, each on several. */
public record Cores(int threads) implements Runner {
    @Override
    public void run(Experiment experiment, int[] runs, Consumer<Result> finished) {
        int hands = Math.min(threads, runs.length);
        AtomicInteger next = new AtomicInteger();
        Runnable shift = () -> {
            try {
                for (int at = next.getAndIncrement(); at < runs.length; at = next.getAndIncrement()) {
                    Result result = experiment.run(runs[at], threads / hands);
                    synchronized (finished) {
                        finished.accept(result);
                    }
                }
            } finally {
                // If this one cannot go on, as when the disk is full, neither should the others.
                next.set(runs.length);
            }
        };
        try {
            CompletableFuture.allOf(IntStream.range(0, hands)
                            .mapToObj(hand ->
                                    CompletableFuture.runAsync(shift, work -> new Thread(work, "motive-sweep").start()))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException wrapped) {
            throw ExceptionUtils.asRuntimeException(wrapped.getCause());
        }
    }
}
