package dev.motive.format;

import dev.motive.input.TextFile;
import java.util.List;

/**
 * The text of a world.
 *
 * @param roots the names of the files that were asked for, each laid over those before it
 * @param files those, and all that they include
 */
public record WorldSources(List<String> roots, List<TextFile> files) {}
