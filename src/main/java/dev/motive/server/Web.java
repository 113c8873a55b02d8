package dev.motive.server;

import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonInclude.Value;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.input.BadInput;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.staticfiles.Location;
import io.javalin.util.JavalinBindException;
import io.javalin.websocket.WsContext;
import java.io.UncheckedIOException;
import java.util.Map;
import org.eclipse.jetty.websocket.api.Callback;

/** What the viewer, the host and the players' page all need of Javalin. */
public final class Web {
    /** For pages, to which a field that is null is a field that is absent. */
    public static final JsonMapper JSON = JsonMapper.builder()
            .defaultPropertyInclusion(Value.construct(Include.NON_NULL, Include.ALWAYS))
            .build();

    private Web() {}

    /** Serves one folder of the built pages, and bounds what a socket is sent. */
    public static void servePage(JavalinConfig config, String folder, int longestMessage) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        // Its thread would keep a program from ending for five seconds.
        config.startup.startupWatcherEnabled = false;
        config.staticFiles.add(page -> {
            page.directory = folder;
            page.location = Location.CLASSPATH;
            page.headers = Map.of("Cache-Control", "no-store");
        });
        config.jetty.modifyWebSocketServletFactory(sockets -> sockets.setMaxTextMessageSize(longestMessage));
    }

    /** The option is the one that gives another port. */
    public static void listen(Javalin server, String host, int port, String option) {
        try {
            server.start(host, port);
        } catch (JavalinBindException taken) {
            throw unbound(host, port, option);
        }
    }

    public static BadInput unbound(String host, int port, String option) {
        return new BadInput(
                "port " + port + " of " + host + " is taken, or not open to you",
                "Stop what is using it, or give another with " + option + ". Port 0 picks a free one.");
    }

    /**
     * Returns once the text has gone out, or the socket has closed. Javalin's own {@code send} only queues it, so a
     * client that asked without reading could fill the memory with its answers.
     */
    public static void sendAndWait(WsContext link, String text) {
        Callback.Completable.with(sent -> link.session.sendText(text, sent))
                .exceptionally(closed -> null)
                .join();
    }

    public static String write(JsonMapper json, Object message) {
        try {
            return json.writeValueAsString(message);
        } catch (JsonProcessingException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }
}
