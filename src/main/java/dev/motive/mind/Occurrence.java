package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened, as a rule reported it.
 *
 * @param range how far it carries; below 0, nowhere
 * @param addressee one who gets it at any distance
 */
public record Occurrence(
        String type,
        Entity actor,
        @Nullable Entity target,
        int place,
        Map<String, List<Value>> details,
        int range,
        @Nullable Entity addressee,
        Rule rule) {}
