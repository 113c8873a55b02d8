package dev.motive.mind;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One move of a puzzle.
 *
 * @param who what it takes
 * @param changes the new lot of each subject that it changes
 * @param rule the rule that offered it
 */
public record Turn(
        String text,
        String verb,
        @Nullable String actor,
        List<String> who,
        @Nullable String to,
        Map<String, Lot> changes,
        Rule rule) {}
