package dev.motive.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Motive;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;

/** Gives a fresh viewer some messages, with no socket between. */
public final class Messages {
    private static final int LAST = 918_273_645;

    private Messages() {}

    /** It must go on answering, and never say that the fault was its own. */
    public static void send(String world, Motive loader, Path folder, List<String> messages) {
        Queue<String> heard = new ConcurrentLinkedQueue<>();
        CompletableFuture<Boolean> answered = new CompletableFuture<>();
        try (Studio studio = new Studio(new Launch(world, loader, loader.history(0, 1), folder, 1), null);
                Client page = new Client(
                        text -> {
                            heard.add(text);
                            if (text.startsWith("{\"re\":" + LAST)) {
                                answered.complete(true);
                            }
                        },
                        true)) {
            studio.admit(page);
            studio.receive(page, "{\"do\":\"pause\"}");
            for (String message : messages) {
                studio.receive(page, message);
                studio.receive(page, "{\"do\":\"drawn\"}");
            }
            studio.receive(page, "{\"do\":\"recordings\",\"id\":" + LAST + "}");
            answered.orTimeout(2, TimeUnit.MINUTES).join();
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
        assertThat(heard)
                .filteredOn(text -> text.contains("Motive itself failed"))
                .isEmpty();
    }
}
