package dev.motive.cli;

import dev.motive.api.History;
import dev.motive.server.Launch;
import dev.motive.server.Viewer;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

@Command(
        name = "serve",
        description = "Watch, edit and debug a world in the browser. Without one, it opens the town square.",
        modelTransformer = ServeCommand.OptionalWorld.class)
final class ServeCommand implements Callable<Integer> {
    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final Console console = new Console();

    @Mixin
    private final Serving serving = new Serving();

    @Mixin
    private final Sharing sharing = new Sharing();

    @Override
    public Integer call() {
        int port = serving.port();
        if (sharing.isWanted()) {
            sharing.serve(options, port, console);
            return Main.DONE;
        }
        Serving.keep(Viewer.start(this::launch, port), "Open", console);
        return Main.DONE;
    }

    private Launch launch() {
        History history = options.history(console);
        if (options.isRecording()) {
            history.edit(options.over(history.now().setting()));
        }
        return new Launch(options.world, options.loader(), history, Path.of("."), options.threads());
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
