package dev.motive.language;

import org.jspecify.annotations.Nullable;

/**
 * The answer to a line of chat.
 *
 * @param accepted false if the line changed nothing
 * @param listener who was told something, if anyone
 */
public record Reply(boolean accepted, String text, @Nullable String listener) {}
