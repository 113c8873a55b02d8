package dev.motive.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;

/** Shares batches of read-only work among threads. The results come back in order, however the work was shared. */
public final class Crew {
    public static final int USUAL_BATCH = 512;

    /** Waking another thread costs about as much as this many items. */
    private static final int LEAST_WORTH_SHARING = 64;

    /** Enough that no thread is left waiting long for another's last batch. */
    private static final int BATCHES_EACH = 16;

    private static final Executor HELPERS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "motive-crew");
        thread.setDaemon(true);
        return thread;
    });

    interface RangeWork<R> {
        R on(int from, int to);
    }

    private final int threads;
    private final int largestBatch;

    public Crew(int threads, int batchSize) {
        if (threads < 1 || batchSize < 1) {
            throw new IllegalArgumentException("threads and batch size must be at least 1");
        }
        this.threads = threads;
        largestBatch = batchSize;
    }

    /** A result for each batch. If batches fail, the first one's failure is thrown. */
    <T, R> List<R> perBatch(List<T> items, Function<List<T>, R> work) {
        return perRange(items.size(), (from, to) -> work.apply(slice(items, from, to)));
    }

    /** Likewise, for work that is told where in a list its batch is. */
    <R> List<R> perRange(int count, RangeWork<R> work) {
        int batchSize = Math.min(largestBatch, Math.max(LEAST_WORTH_SHARING, count / (threads * BATCHES_EACH)));
        if (count <= batchSize) {
            return count == 0 ? List.of() : List.of(work.on(0, count));
        }
        int batches = (count + batchSize - 1) / batchSize;
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(batches);
        AtomicReferenceArray<RuntimeException> failures = new AtomicReferenceArray<>(batches);
        AtomicInteger next = new AtomicInteger();
        Runnable shift = () -> {
            for (int batch = next.getAndIncrement(); batch < batches; batch = next.getAndIncrement()) {
                try {
                    int from = batch * batchSize;
                    results.set(batch, work.on(from, Math.min(count, from + batchSize)));
                } catch (RuntimeException failure) {
                    failures.set(batch, failure);
                    next.set(batches);
                }
            }
        };
        share(shift, Math.min(threads, batches / 2));
        List<R> all = new ArrayList<>(batches);
        for (int batch = 0; batch < batches; batch++) {
            if (failures.get(batch) != null) {
                throw failures.get(batch);
            }
            all.add(results.get(batch));
        }
        return all;
    }

    /** As much of a range as there is. It is a copy, since loops that meet only one class of list compile far better. */
    static <T> List<T> slice(List<T> items, int from, int to) {
        int end = Math.min(items.size(), to);
        List<T> slice = new ArrayList<>(Math.max(0, end - from));
        for (int at = from; at < end; at++) {
            slice.add(items.get(at));
        }
        return slice;
    }

    private static void share(Runnable shift, int hands) {
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int helper = 1; helper < hands; helper++) {
            helpers.add(CompletableFuture.runAsync(shift, HELPERS));
        }
        try {
            shift.run();
        } finally {
            helpers.forEach(CompletableFuture::join);
        }
    }
}
