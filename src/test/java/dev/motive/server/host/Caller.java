package dev.motive.server.host;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;

/** Calls a host as a game would, given the address that it printed. */
public record Caller(String address) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final int PATIENCE_SECONDS = 120;

    Caller withoutToken() {
        return new Caller(address.replaceFirst("=.*", "=guess"));
    }

    HttpRequest.Builder request(String call) {
        return HttpRequest.newBuilder(URI.create(address).resolve("/api/" + call))
                .header("Authorization", "Bearer " + address.substring(address.indexOf('=') + 1));
    }

    static HttpResponse<String> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    HttpResponse<String> get(String call) {
        return send(request(call));
    }

    public HttpResponse<String> post(String call, String json) {
        return send(request(call).POST(BodyPublishers.ofString(json)));
    }

    /** A listener that reads only when its caller does. The JDK's client can miss a connection's abrupt end. */
    java.net.Socket bareListener() throws IOException {
        URI server = URI.create(address);
        java.net.Socket link = new java.net.Socket(server.getHost(), server.getPort());
        link.setSoTimeout(PATIENCE_SECONDS * 1000);
        OutputStream out = link.getOutputStream();
        out.write(String.join(
                        "\r\n",
                        "GET /api/ws HTTP/1.1",
                        "Host: " + server.getAuthority(),
                        "Connection: Upgrade",
                        "Upgrade: websocket",
                        "Sec-WebSocket-Version: 13",
                        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
                .getBytes(US_ASCII));
        awaitText(link, "\r\n\r\n");
        byte[] call = "{\"call\":\"listen\"}".getBytes(US_ASCII);
        // One text frame, under a mask of zeros.
        out.write(new byte[] {(byte) 0x81, (byte) (0x80 | call.length), 0, 0, 0, 0});
        out.write(call);
        awaitText(link, "{}}");
        return link;
    }

    private static void awaitText(java.net.Socket link, String ending) throws IOException {
        for (String read = ""; !read.endsWith(ending); ) {
            int next = link.getInputStream().read();
            assertThat(next).as("after " + read).isNotNegative();
            read += (char) next;
        }
    }

    public Socket socket() {
        return socket(HTTP.newWebSocketBuilder());
    }

    Socket socketFrom(String origin) {
        return socket(HTTP.newWebSocketBuilder().header("Origin", origin));
    }

    private Socket socket(WebSocket.Builder builder) {
        Socket socket = new Socket();
        socket.link = builder.buildAsync(
                        URI.create(address.replace("http:", "ws:").replace("/?", "/api/ws?")), socket)
                .join();
        return socket;
    }

    /** Its closing arrives as a message: "closed 1009". */
    public static final class Socket implements WebSocket.Listener, AutoCloseable {
        private final BlockingQueue<String> arrived = new LinkedBlockingQueue<>();
        private final StringBuilder text = new StringBuilder();
        private WebSocket link;

        public String ask(String call, String json) {
            return send("{\"id\":1,\"call\":\"" + call + "\",\"with\":" + json + "}");
        }

        String send(String message) {
            link.sendText(message, true).exceptionally(cutShort -> link).join();
            return next();
        }

        String next() {
            try {
                String message = arrived.poll(PATIENCE_SECONDS, SECONDS);
                assertThat(message).as("a message from the host").isNotNull();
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
            arrived.add("closed " + status);
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable failure) {
            arrived.add("closed abruptly");
        }

        @Override
        public void close() {
            link.abort();
        }
    }
}
