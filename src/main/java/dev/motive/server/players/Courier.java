package dev.motive.server.players;

import dev.motive.input.BadInput;
import dev.motive.server.Threads;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Sends messages in order, and none before all that led to it is on disk. Whatever comes while one commit is under way
 * shares the next, so the world's thread never waits for the disk or for a client.
 */
final class Courier implements AutoCloseable {
    /** In a crowd, this has many commands share a commit, and many messages a write. */
    private static final long LEAST_NANOS_APART = TimeUnit.MILLISECONDS.toNanos(8);

    private record Parcel(Connection to, Message message) {}

    private final Queue<Parcel> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean due = new AtomicBoolean();
    private final ExecutorService thread = Threads.single("courier");
    private final GameFile file;
    private final Consumer<BadInput> onFailure;

    private long deliveredAt = System.nanoTime();

    Courier(GameFile file, Consumer<BadInput> onFailure) {
        this.file = file;
        this.onFailure = onFailure;
    }

    /** It goes at the next {@link #dispatch}, or sooner. */
    void add(Connection to, Message message) {
        waiting.add(new Parcel(to, message));
    }

    void dispatch() {
        if (!waiting.isEmpty() && !due.getAndSet(true)) {
            thread.execute(this::deliver);
        }
    }

    private void deliver() {
        LockSupport.parkNanos(deliveredAt + LEAST_NANOS_APART - System.nanoTime());
        deliveredAt = System.nanoTime();
        due.set(false);
        Map<Connection, List<Message>> post = new LinkedHashMap<>();
        for (int left = waiting.size(); left > 0; left--) {
            Parcel parcel = waiting.remove();
            post.computeIfAbsent(parcel.to, any -> new ArrayList<>()).add(parcel.message);
        }
        try {
            file.flush();
        } catch (BadInput unsaved) {
            post.replaceAll((to, unsent) ->
                    List.of(new Message(Message.Kind.FAREWELL, "The game cannot be saved, and so has stopped.")));
            onFailure.accept(unsaved);
        }
        post.forEach((to, messages) -> {
            to.send(messages);
            if (messages.get(messages.size() - 1).kind() == Message.Kind.FAREWELL) {
                to.close();
            }
        });
    }

    /** Sends what is left. */
    @Override
    public void close() {
        thread.execute(this::deliver);
        Threads.finish(thread);
    }
}
