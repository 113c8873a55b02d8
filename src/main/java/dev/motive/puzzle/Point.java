package dev.motive.puzzle;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.motive.input.Origin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of an explanation, and those that it rests on.
 *
 * @param rule the rule that says so; a fact has none
 * @param file where the rule or the fact is written, unless it was typed in chat
 */
@JsonInclude(Include.NON_DEFAULT)
public record Point(
        String text, @Nullable String rule, @Nullable String file, int line, List<Point> because) {
    /** As an indented outline. */
    public static List<String> outline(List<Point> points) {
        List<String> lines = new ArrayList<>();
        for (Point point : points) {
            String rule = point.rule == null || point.rule.equals(point.text) ? "" : '"' + point.rule + "\", ";
            lines.add(point.text + (point.file == null ? "" : "  (" + rule + new Origin(point.file, point.line) + ")"));
            outline(point.because).forEach(line -> lines.add("  " + line));
        }
        return lines;
    }
}
