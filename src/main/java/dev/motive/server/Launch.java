package dev.motive.server;

import dev.motive.api.History;
import dev.motive.api.Motive;
import java.nio.file.Path;

/**
 * What the viewer starts with.
 *
 * @param name the world, as it was named
 * @param loader knows where its files are
 * @param folder the project's own, where recordings and copies of shipped files are saved
 */
public record Launch(String name, Motive loader, History history, Path folder, int threads) {}
