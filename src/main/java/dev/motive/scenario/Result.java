package dev.motive.scenario;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * How a scenario went, as {@code test --json} prints it.
 *
 * @param line of the expectation that was missed, or else of the scenario
 * @param message one line on what went wrong, or ""
 * @param detail all of it, with the explanation
 */
public record Result(
        String name,
        String file,
        int line,
        Status status,
        int seeds,
        int seedsPassed,
        String message,
        String detail,
        double seconds) {

    /** An error is a scenario, a world or a rule that could not be read. */
    public enum Status {
        PASSED,
        FAILED,
        ERROR;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
