package dev.motive.rules;

import dev.motive.input.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a condition, and its value: {@code observer.number("speed")}.
 *
 * @param receiver what the last member was asked of
 * @param member the last property or method
 * @param arguments what that was given, less any that is null
 * @param body if it calls one of the rules' own functions
 */
public record Term(
        String text,
        @Nullable Object value,
        @Nullable Object receiver,
        String member,
        List<Object> arguments,
        @Nullable Body body) {

    /** What a function asks of its arguments, whether or not it came to ask it in this call. */
    public record Body(Origin origin, List<Term> terms) {}

    /** The arguments that are text. */
    public List<String> words() {
        return arguments.stream()
                .filter(String.class::isInstance)
                .map(String.class::cast)
                .toList();
    }
}
