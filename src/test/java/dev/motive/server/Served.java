package dev.motive.server;

import dev.motive.api.Motive;
import java.net.URI;
import java.nio.file.Path;

/** A viewer on a free port, with a folder of its own. */
public record Served(Viewer viewer) implements AutoCloseable {
    public static Served of(String world, Path folder, Path... rules) {
        return on(0, world, folder, rules);
    }

    static Served on(int port, String world, Path folder, Path... rules) {
        Motive loader = Motive.world(world);
        for (Path overlay : rules) {
            loader.rules(overlay);
        }
        return new Served(Viewer.start(new Launch(world, loader, loader.history(0, 1), folder, 1), port));
    }

    public String address() {
        return viewer.address();
    }

    int port() {
        return URI.create(address()).getPort();
    }

    String token() {
        return address().substring(address().indexOf('=') + 1);
    }

    /** A client that may change things, with the world paused at tick 0. */
    public Wire connect() {
        return connect(URI.create(address()));
    }

    /** A client that may change things, and finds the world as it is. */
    public Wire join() {
        return new Wire(port(), token());
    }

    static Wire connect(URI address) {
        Wire wire = new Wire(address.getPort(), address.toString().replaceFirst(".*=", ""));
        wire.ask("pause");
        wire.ask("seek", "tick", 0);
        wire.ask("branch");
        return wire;
    }

    @Override
    public void close() {
        viewer.close();
    }
}
