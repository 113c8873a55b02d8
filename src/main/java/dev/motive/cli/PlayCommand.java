package dev.motive.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.motive.api.History;
import dev.motive.play.Adventure;
import dev.motive.play.Exchange;
import dev.motive.play.Game;
import dev.motive.play.SavedGames;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "play", description = "Play a room world or a puzzle: type commands, or pipe them in.")
final class PlayCommand implements Runnable {
    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final Console console = new Console();

    @Mixin
    private final Saving saving = new Saving();

    @Option(
            names = "--language",
            paramLabel = "CODE",
            description = "The language of the replies: en or es. Default: en.")
    private @Nullable String language;

    @Override
    public void run() {
        History history = options.history(console);
        history.accept(options.over(history.now().setting()));
        String stem = String.valueOf(Path.of(options.world).getFileName()).replaceFirst("(-\\d+)?\\.\\w+$", "");
        try (SavedGames run = new SavedGames(history, Path.of(""), stem, options::open)) {
            Game game = Game.on(run);
            if (language != null && game instanceof Adventure adventure) {
                adventure.speak(language);
            }
            saving.begin(history, options, options.isRecording());
            if (console.json || !Prompt.converse(game)) {
                answerPipe(game);
            }
        }
    }

    private void answerPipe(Game game) {
        if (!console.json) {
            console.line(game.opening().plain());
        }
        Iterator<String> lines = new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .iterator();
        while (!game.isOver() && console.isOpen() && lines.hasNext()) {
            Exchange exchange = game.play(lines.next());
            if (console.json) {
                console.json(exchange);
            } else {
                console.line("\n> " + exchange.input() + "\n" + exchange.text());
            }
        }
    }
}
