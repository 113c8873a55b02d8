package dev.motive.server;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;

/** A WebSocket to one of our servers. Its closing arrives as a message: {@code {"closed":1009}}. */
public final class Link implements WebSocket.Listener, AutoCloseable {
    public static final int PATIENCE_SECONDS = 120;
    public static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final int CLOSED_ABRUPTLY = 1006;

    private final BlockingQueue<String> arrived = new LinkedBlockingQueue<>();
    private final StringBuilder text = new StringBuilder();
    private final WebSocket socket;

    /** To a path on the server that printed an address, with that address's query. */
    public Link(String address, String path) {
        URI printed = URI.create(address);
        String query = printed.getQuery() == null ? "" : "?" + printed.getQuery();
        socket = HTTP.newWebSocketBuilder()
                .buildAsync(URI.create("ws://" + printed.getAuthority() + path + query), this)
                .join();
    }

    /** If the server has hung up, the next message says so. */
    public Link send(String message) {
        socket.sendText(message, true).exceptionally(cutShort -> socket).join();
        return this;
    }

    public String next() {
        try {
            String message = arrived.poll(PATIENCE_SECONDS, SECONDS);
            assertThat(message).as("a message from the server").isNotNull();
            return message;
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            arrived.add(text.toString());
            text.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        arrived.add("{\"closed\":" + status + "}");
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable failure) {
        onClose(from, CLOSED_ABRUPTLY, "");
    }

    /** With no farewell, as when a laptop is shut. */
    @Override
    public void close() {
        socket.abort();
    }
}
