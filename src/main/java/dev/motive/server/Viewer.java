package dev.motive.server;

import dev.motive.input.BadInput;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.staticfiles.Location;
import io.javalin.util.JavalinBindException;
import io.javalin.websocket.WsConfig;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Serves the page and its WebSocket, on loopback. */
public final class Viewer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final String SOCKET = "/ws";

    /** Room for the longest file that the editors take, however it is escaped. */
    private static final int LONGEST_MESSAGE = 16 * Sources.LONGEST_EDITABLE;

    private final Gate gate = new Gate();
    private final Map<String, Client> clients = new ConcurrentHashMap<>();
    private final Studio studio;
    private final Javalin server;

    private Viewer(Launch launch) {
        studio = new Studio(launch);
        server = Javalin.create(this::configure);
    }

    /**
     * Port 0 stands for any that is free.
     *
     * @throws BadInput if the port cannot be had
     */
    public static Viewer start(Launch launch, int port) {
        Viewer viewer = new Viewer(launch);
        try {
            viewer.server.start(LOOPBACK, port);
        } catch (JavalinBindException taken) {
            viewer.close();
            throw new BadInput(
                    "port " + port + " is taken, or not open to you",
                    "Stop what is using it, or give another with --port. Port 0 picks a free one.");
        }
        return viewer;
    }

    /** With the token that allows changes. */
    public String address() {
        return "http://" + LOOPBACK + ":" + server.port() + "/?token=" + gate.token();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.staticFiles.add(page -> {
            page.directory = "/web";
            page.location = Location.CLASSPATH;
            page.headers = Map.of("Cache-Control", "no-store");
        });
        config.jetty.modifyWebSocketServletFactory(sockets -> sockets.setMaxTextMessageSize(LONGEST_MESSAGE));
        config.routes.before(Gate::refuseStrangers);
        config.routes.wsBeforeUpgrade(Gate::refuseStrangers);
        config.routes.ws(SOCKET, this::listen);
    }

    private void listen(WsConfig socket) {
        socket.onConnect(link -> {
            link.enableAutomaticPings();
            Client client = new Client(link::send, gate.isToken(link.queryParam("token")));
            clients.put(link.sessionId(), client);
            studio.admit(client);
        });
        socket.onMessage(link -> clients.computeIfPresent(link.sessionId(), (id, client) -> {
            studio.receive(client, link.message());
            return client;
        }));
        socket.onClose(link -> {
            link.disableAutomaticPings();
            Client client = clients.remove(link.sessionId());
            if (client != null) {
                studio.dismiss(client);
            }
        });
    }

    @Override
    public void close() {
        server.stop();
        studio.close();
    }
}
