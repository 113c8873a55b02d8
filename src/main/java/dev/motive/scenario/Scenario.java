package dev.motive.scenario;

import dev.motive.input.Origin;
import dev.motive.input.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/**
 * One test: a world, what to do in it, and what to expect.
 *
 * @param worlds the file with all but some of its facts blanked: those that its scenarios share, then this one's own
 * @param rules the rule files and folders that it asks for
 * @param resumption the moment that it begins at, unless that is the start
 */
public record Scenario(
        String name,
        Origin origin,
        List<TextFile> worlds,
        List<RulePath> rules,
        List<String> without,
        Seeds seeds,
        @Nullable Resumption resumption,
        List<Line> lines) {

    /** A rule file or folder, and the line that asks for it. */
    public record RulePath(Path path, Origin origin) {}

    /**
     * The seeds to try, and how many of them must pass.
     *
     * @param wanted as it was written
     */
    public record Seeds(long first, int count, DoublePredicate enough, String wanted) {}

    /** A step, and where and how it was written. */
    public record Line(Step step, Origin origin, String text) {}
}
