package dev.motive.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a condition, and its value: {@code observer.number("speed")}.
 *
 * @param receiver what the last member was asked of
 * @param member the last property or method
 * @param words the arguments of that, where they are text
 */
public record Term(
        String text, @Nullable Object value, @Nullable Object receiver, String member, List<String> words) {}
