package dev.motive.server;

import dev.motive.api.History;
import dev.motive.api.LiveWorld;
import dev.motive.api.Motive;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the viewer starts with.
 *
 * @param name the world, as it was named
 * @param loader knows where its files are
 * @param folder the project's own, where recordings and copies of shipped files are saved
 * @param game the world that the history is a copy of, if a program drives it
 * @param era the game's, when that copy was made
 */
public record Launch(
        String name,
        Motive loader,
        History history,
        Path folder,
        int threads,
        @Nullable LiveWorld game,
        int era) {
    public Launch(String name, Motive loader, History history, Path folder, int threads) {
        this(name, loader, history, folder, threads, null, 0);
    }

    public static Launch attachedTo(LiveWorld game, String name, Motive loader, Path folder) {
        return game.withHistory(
                real -> new Launch(name, loader, real.copy(), folder, real.threads(), game, game.era()));
    }
}
