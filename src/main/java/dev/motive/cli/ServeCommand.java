package dev.motive.cli;

import dev.motive.api.History;
import dev.motive.server.Launch;
import dev.motive.server.Viewer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Watch, edit and debug a world in the browser. Without one, it opens the town square.",
        modelTransformer = ServeCommand.OptionalWorld.class)
final class ServeCommand implements Callable<Integer> {
    private static final int USUAL_PORT = 7770;
    private static final int HIGHEST_PORT = 65_535;

    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final Console console = new Console();

    @Option(names = "--port", paramLabel = "P", description = "0 picks a free one. Default: " + USUAL_PORT + ".")
    private int port = USUAL_PORT;

    @Override
    public Integer call() {
        WorldOptions.within("--port", port, 0, HIGHEST_PORT);
        History history = options.history(console);
        history.edit(
                options.isRecording()
                        ? options.over(history.now().setting())
                        : history.now().setting());
        Launch launch = new Launch(options.world, options.loader(), history, Path.of("."), options.threads());
        try (Viewer viewer = Viewer.start(launch, port)) {
            if (console.json) {
                console.json(Map.of("address", viewer.address()));
            } else {
                console.line("Open " + viewer.address());
                console.line("Whoever has that address can run code as you. Ctrl-C stops the viewer.");
            }
            console.out().flush();
            Thread.currentThread().join();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return Main.DONE;
    }

    /** Every other command needs its world to be named. */
    static final class OptionalWorld implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            PositionalParamSpec world = command.positionalParameters().get(0);
            return command.remove(world)
                    .addPositional(world.toBuilder()
                            .arity("0..1")
                            .required(false)
                            .defaultValue("town-square")
                            .build());
        }
    }
}
