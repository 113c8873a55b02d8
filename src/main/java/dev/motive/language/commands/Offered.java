package dev.motive.language.commands;

import org.jspecify.annotations.Nullable;

/** A command that would work if typed, with the id of its target and the way that it goes. */
public record Offered(
        String text,
        String verb,
        @Nullable String target,
        @Nullable String way) {}
