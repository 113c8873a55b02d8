package dev.motive.rules;

import dev.motive.input.TextFile;
import java.util.List;

/**
 * The text of a world's rules.
 *
 * @param layers each is laid over those before it
 * @param without rungs, rules and files to switch off at the end
 */
public record RuleSources(List<List<TextFile>> layers, List<String> without) {}
