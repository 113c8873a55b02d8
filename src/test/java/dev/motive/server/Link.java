package dev.motive.server;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.client.WebSocketClient;

/**
 * A WebSocket to one of our servers. Its closing arrives as a message: {@code {"closed":1009}}. It is Jetty's, since
 * Java 17's own now and then garbles what a server sends straight after the handshake.
 */
public final class Link implements Session.Listener.AutoDemanding, AutoCloseable {
    public static final int PATIENCE_SECONDS = 120;
    public static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final WebSocketClient SOCKETS = startClient();

    private final BlockingQueue<String> arrived = new LinkedBlockingQueue<>();
    private final Session socket;

    /** To a path on the server that printed an address, with that address's query. */
    public Link(String address, String path) {
        URI printed = URI.create(address);
        String query = printed.getQuery() == null ? "" : "?" + printed.getQuery();
        try {
            socket = SOCKETS.connect(this, URI.create("ws://" + printed.getAuthority() + path + query))
                    .join();
        } catch (IOException unreachable) {
            throw new UncheckedIOException(unreachable);
        }
    }

    /** Its threads must not keep a benchmark from ending. */
    private static WebSocketClient startClient() {
        var transport = new org.eclipse.jetty.client.HttpClient();
        transport.setExecutor(new QueuedThreadPool());
        transport.setScheduler(new ScheduledExecutorScheduler("link-timer", true));
        WebSocketClient client = new WebSocketClient(transport);
        client.getContainedBeans(QueuedThreadPool.class).forEach(threads -> threads.setDaemon(true));
        client.setMaxTextMessageSize(Integer.MAX_VALUE);
        client.setIdleTimeout(Duration.ZERO);
        LifeCycle.start(client);
        return client;
    }

    /** If the server has hung up, the next message says so. */
    public Link send(String message) {
        Callback.Completable.with(sent -> socket.sendText(message, sent))
                .exceptionally(cutShort -> null)
                .join();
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
    public void onWebSocketText(String message) {
        arrived.add(message);
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback done) {
        arrived.add("{\"closed\":" + status + "}");
        done.succeed();
    }

    /** With no farewell, as when a laptop is shut. */
    @Override
    public void close() {
        socket.disconnect();
    }
}
