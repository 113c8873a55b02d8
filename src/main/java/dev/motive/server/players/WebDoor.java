package dev.motive.server.players;

import dev.motive.server.Gate;
import dev.motive.server.Web;
import io.javalin.Javalin;
import io.javalin.http.ForbiddenResponse;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;

/**
 * Serves the player's page and its WebSocket, and nothing of the designer's. A page sends each line as a text message,
 * and gets JSON arrays of {@link Message}s.
 */
final class WebDoor implements AutoCloseable {
    private static final String GUEST = "guest";

    private final Javalin server;

    WebDoor(Hall hall, InetAddress address, int port) {
        server = Javalin.create(config -> {
            Web.servePage(config, "/web/player", Connection.LONGEST_LINE_BYTES);
            config.jetty.modifyWebSocketServletFactory(sockets -> sockets.setMaxBinaryMessageSize(1));
            config.routes.before(Gate::confine);
            // Any site can have a browser open a socket, but only the link has the invitation.
            config.routes.wsBeforeUpgrade(request -> {
                if (!new Gate(hall.accounts.invitation()).isToken(request.queryParam("invitation"))) {
                    throw new ForbiddenResponse("Use the players' link that \"motive serve\" printed.");
                }
            });
            config.routes.ws("/ws", socket -> listen(socket, hall));
        });
        Web.listen(server, address.getHostAddress(), port, "--player-port");
    }

    private static void listen(WsConfig socket, Hall hall) {
        socket.onConnect(link -> {
            link.enableAutomaticPings();
            link.attribute(GUEST, hall.admit(new Page(link.session)));
        });
        socket.onMessage(link -> guestOn(link).ifPresent(guest -> guest.receive(link.message())));
        socket.onClose(link -> guestOn(link).ifPresent(guest -> guest.drop("")));
    }

    private static Optional<Guest> guestOn(WsContext link) {
        return Optional.ofNullable(link.attribute(GUEST));
    }

    int port() {
        return server.port();
    }

    @Override
    public void close() {
        server.stop();
    }

    private static final class Page implements Connection {
        private final Session session;
        private final InetAddress address;
        private final AtomicLong unread = new AtomicLong();

        Page(Session session) {
            this.session = session;
            address = ((InetSocketAddress) session.getRemoteSocketAddress()).getAddress();
        }

        @Override
        public InetAddress address() {
            return address;
        }

        @Override
        public boolean draws() {
            return true;
        }

        @Override
        public void send(List<Message> messages) {
            String text = Web.write(Web.JSON, messages);
            if (unread.getAndAdd(text.length()) > MOST_UNREAD_BYTES) {
                session.disconnect();
            } else {
                session.sendText(
                        text, Callback.from(() -> unread.addAndGet(-text.length()), unsent -> session.disconnect()));
            }
        }

        @Override
        public void close() {
            session.close();
            CompletableFuture.delayedExecutor(PARTING_SECONDS, TimeUnit.SECONDS).execute(session::disconnect);
        }
    }
}
