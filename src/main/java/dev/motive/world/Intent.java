package dev.motive.world;

import org.jspecify.annotations.Nullable;

/** What a character last chose, which rules read so that it need not dither. */
public record Intent(String rung, String rule, @Nullable String target) {}
