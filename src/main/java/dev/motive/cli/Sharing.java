package dev.motive.cli;

import dev.motive.api.History;
import dev.motive.api.Motive;
import dev.motive.api.Setting;
import dev.motive.history.RecordingFile;
import dev.motive.input.BadInput;
import dev.motive.play.SharedGame;
import dev.motive.server.Launch;
import dev.motive.server.players.GameServer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The arguments that let players into a served world, and the serving of it. */
final class Sharing {
    private static final int USUAL_PORT = 7771;
    private static final String GAME = "-game" + RecordingFile.ENDING;

    @Option(names = "--players", description = "Let people play in it, and print their link.")
    private boolean players;

    @Option(names = "--telnet", paramLabel = "P", description = "Also let players in by telnet, on this port.")
    private @Nullable Integer telnetPort;

    @Option(
            names = "--player-port",
            paramLabel = "P",
            description = "The port of the players' page. Default: " + USUAL_PORT + ", or a free one with --port 0.")
    private @Nullable Integer playerPort;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description =
                    "Where players can connect. Default: 127.0.0.1. The designer's viewer is never anywhere else.")
    private @Nullable String host;

    @Option(
            names = "--save",
            paramLabel = "FILE.motive",
            description = "Where the players' game is kept, and resumed from. Default: WORLD" + GAME + ".")
    private @Nullable Path file;

    @Option(names = "--rate", paramLabel = "N", description = "The ticks a second in the players' game.")
    private @Nullable Double rate;

    boolean isWanted() {
        if (!players && telnetPort == null && (playerPort != null || host != null || file != null || rate != null)) {
            throw new BadInput("--player-port, --host, --save and --rate are for a shared game", "Add --players.");
        }
        return players || telnetPort != null;
    }

    /** Keeps it going until the program is stopped. */
    void serve(WorldOptions options, int designerPort, Console console) {
        GameServer.Terms terms = termsFor(options, designerPort, console);
        boolean resumes = Files.exists(terms.file());
        History history = historyOf(options, resumes ? terms.file() : null, console);
        int resumedAt = history.lastTick();
        Launch launch = new Launch(options.world, options.loader(), history, Path.of("."), options.threads());
        try (GameServer server = new GameServer(launch, terms)) {
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            announce(server.links(), console);
            console.note(
                    resumes
                            ? "The game goes on from tick " + resumedAt + " of " + terms.file() + "."
                            : "The game is kept in " + terms.file() + ".");
            throw server.awaitFailure();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private GameServer.Terms termsFor(WorldOptions options, int designerPort, Console console) {
        if (rate != null && !(rate >= 0.1 && rate <= 100)) {
            throw new BadInput("--rate cannot be " + rate, "Give the ticks a second, from 0.1 to 100.");
        }
        String stem = String.valueOf(Path.of(options.world).getFileName()).replaceFirst("(-game)?\\.\\w+$", "");
        Path kept = file != null ? file : Path.of(options.world.endsWith(GAME) ? options.world : stem + GAME);
        RecordingFile.requireNameOfOne(kept);
        return new GameServer.Terms(
                kept,
                Objects.requireNonNullElse(host, "127.0.0.1"),
                designerPort,
                Serving.port("--player-port", playerPort != null ? playerPort : designerPort == 0 ? 0 : USUAL_PORT),
                telnetPort == null ? null : Serving.port("--telnet", telnetPort),
                rate,
                console::note);
    }

    /** A game that is resumed goes on under the files as they are now. */
    private static History historyOf(WorldOptions options, @Nullable Path game, Console console) {
        Motive loader = options.loader().with(SharedGame.SHARING);
        History history = game == null ? options.history(console) : options.open(game);
        if (options.namesSeed() && options.seed() != history.seed()) {
            throw new BadInput(
                    game + " has the seed " + history.seed(), "Leave --seed out, or name a new game with --save.");
        }
        Setting kept = history.now().setting();
        if (options.isRecording()) {
            history.edit(loader.reusing(kept).loadOver(kept.edition()));
        } else if (game != null) {
            loader.reusing(kept);
            history.edit(options.load(console));
        }
        return history;
    }

    private static void announce(GameServer.Links links, Console console) {
        if (console.json) {
            console.json(links);
        } else {
            console.line("Open     " + links.address());
            console.line("Players  " + links.players());
            if (links.telnet() != null) {
                console.line("Telnet   " + URI.create(links.players()).getHost() + " " + links.telnet());
            }
            console.line("Wizard   " + links.wizard());
            console.line("Whoever has the first address can run code as you. Ctrl-C stops the server.");
        }
        console.out().flush();
    }
}
