package dev.motive.language;

import dev.motive.world.Fact;

/** A fact that a sentence asserts or, with "no longer" or "does not", denies. */
public record Statement(Fact fact, boolean denied) {}
