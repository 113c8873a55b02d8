package dev.motive.rules;

import dev.motive.input.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one of a rule's conditions came out.
 *
 * @param text the condition as it is written
 * @param subject what a constraint was tested on
 * @param typeWanted for a {@code from}, the type of its pattern; otherwise ""
 * @param within for a group, the conditions inside it that settled the matter
 */
public record Reading(
        Origin origin,
        String text,
        boolean held,
        @Nullable Object subject,
        String typeWanted,
        List<Term> terms,
        List<Reading> within) {}
