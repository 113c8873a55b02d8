package dev.motive.explain;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.motive.input.Origin;
import dev.motive.mind.Rule;
import dev.motive.rules.Quote;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one rule, for one agent in one tick, and why.
 *
 * @param rung null unless it decides
 * @param line that of the condition, if one failed, and otherwise the rule's
 * @param condition as it is written on that line
 * @param on the owner that it came nearest to matching, or "" if it was shown none
 */
public record Account(
        @Nullable String rung,
        String rule,
        String step,
        int rank,
        Verdict verdict,
        String file,
        int line,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String condition,
        String on,
        List<Reason> because) {

    static Account of(Rule rule, Verdict verdict, @Nullable Quote failed, String on, List<Reason> because) {
        Origin origin = failed == null ? rule.origin() : failed.origin();
        return new Account(
                rule.rung().isEmpty() ? null : rule.rung(),
                rule.name(),
                rule.step().word(),
                rule.rank(),
                verdict,
                origin.file(),
                origin.line(),
                failed == null ? null : failed.firstLine(),
                on,
                because);
    }

    /** The chief cause, in one line. */
    @JsonProperty
    public String summary() {
        return because.isEmpty() || verdict == Verdict.CHOSEN
                ? ""
                : because.get(0).gist();
    }

    public Origin origin() {
        return new Origin(file, line);
    }
}
