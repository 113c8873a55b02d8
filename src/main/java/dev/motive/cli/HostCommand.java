package dev.motive.cli;

import dev.motive.api.LiveWorld;
import dev.motive.api.Motive;
import dev.motive.server.Launch;
import dev.motive.server.Viewer;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "host", description = "Make a game's decisions over HTTP and WebSocket, with the viewer attached.")
final class HostCommand implements Runnable {
    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final Console console = new Console();

    @Mixin
    private final Serving serving = new Serving();

    @Option(names = "--simulate", description = "Run whole ticks when asked, so that Motive moves everyone itself.")
    private boolean simulate;

    @Override
    public void run() {
        int port = serving.port();
        Motive loader = simulate ? options.loader() : options.loader().hosted();
        try (LiveWorld world = loader.open(options.seed(), options.threads())) {
            console.warn(world.setting().warnings());
            Launch launch = Launch.attachedTo(world, options.world, loader, Path.of("."));
            Serving.keep(Viewer.host(launch, port), "The address for your game, and for the viewer, is", console);
        }
    }
}
