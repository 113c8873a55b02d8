package dev.motive.explain;

import dev.motive.input.Origin;
import dev.motive.world.Cells;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints explanations. Each cause stands indented under what it explains. */
public final class Prose {
    private static final int MOST_LISTED = 6;

    private final List<String> lines = new ArrayList<>();

    private Prose() {}

    static String of(Explanation explanation) {
        Prose prose = new Prose();
        Account chosen = explanation.chosen();
        String heading = explanation.agent() + " at tick " + explanation.tick();
        prose.lines.add(chosen == null ? heading : heading + ": " + explanation.goal());
        if (chosen != null) {
            prose.line(1, chosen.rung() + ", by " + quoted(chosen.rule()), chosen.origin());
            prose.reasons(2, chosen.because());
        }
        boolean rollsShown = chosen != null && showRolls(chosen.because());
        prose.section("Its teams", rollsShown ? List.of() : explanation.teams());
        prose.section("It has been told", explanation.hearsay());
        if (explanation.asked() != null) {
            List<Reason> last = List.of();
            for (Account account : explanation.whyNot()) {
                prose.account(account, account.because().equals(last));
                last = account.because();
            }
        } else if (chosen == null
                && explanation.whyNot().stream().allMatch(rule -> rule.on().isEmpty())) {
            prose.line(1, "It made no decision.", Origin.NOWHERE);
            explanation.whyNot().stream().limit(1).forEach(rule -> prose.reasons(1, rule.because()));
        } else {
            prose.ladder("It beat", explanation.whyNot(), Verdict.OUTRANKED);
            prose.ladder("Not in the running", explanation.whyNot(), Verdict.UNMATCHED);
        }
        if (explanation.asked() == null) {
            prose.section("Its attempts", explanation.attempts());
        }
        return String.join("\n", prose.lines);
    }

    private static boolean showRolls(List<Reason> reasons) {
        return reasons.stream().anyMatch(reason -> reason instanceof Reason.Rolled || showRolls(reason.because()));
    }

    private void section(String heading, List<Reason> reasons) {
        lines.addAll(reasons.isEmpty() ? List.of() : List.of("", heading));
        reasons(1, reasons);
    }

    private void account(Account account, boolean likeTheLast) {
        String became =
                switch (account.verdict()) {
                    case CHOSEN -> account.rung() == null ? " fired" : " was chosen";
                    case OUTRANKED -> " was outranked";
                    case UNMATCHED -> account.rung() == null ? " did not fire" : " was not chosen";
                };
        lines.add("");
        // The causes say it all where they name the rule, or there is none to name.
        if (account.file().isEmpty()
                || (account.rung() == null
                        && account.because().stream()
                                .limit(1)
                                .anyMatch(cause -> cause instanceof Reason.Sensed || cause instanceof Reason.Fired))) {
            reasons(0, account.because());
            return;
        }
        if (likeTheLast) {
            line(0, quoted(account.rule()) + became + ", for the same reason", account.origin());
            return;
        }
        line(
                0,
                quoted(account.rule())
                        + became
                        + (account.on().isEmpty() || account.rung() != null || account.verdict() == Verdict.CHOSEN
                                ? ""
                                : " on " + account.on()),
                account.because().stream().anyMatch(cause -> cause.origin().equals(account.origin()))
                        ? Origin.NOWHERE
                        : account.origin());
        reasons(1, account.because());
    }

    private void ladder(String heading, List<Account> others, Verdict verdict) {
        List<Account> rows =
                others.stream().filter(other -> other.verdict() == verdict).toList();
        int width =
                others.stream().mapToInt(other -> rungOf(other).length()).max().orElse(1);
        lines.addAll(rows.isEmpty() ? List.of() : List.of("", heading));
        for (Account row : rows) {
            String why = row.because().get(0) instanceof Reason.Outranked lost ? lost.how() : row.summary();
            line(
                    1,
                    rungOf(row) + " ".repeat(width + 2 - rungOf(row).length()) + quoted(row.rule()) + ": " + why,
                    row.origin());
        }
    }

    private static String rungOf(Account account) {
        return account.rank() + " " + account.rung();
    }

    private void reasons(int depth, List<Reason> reasons) {
        for (Reason reason : reasons) {
            line(depth, reason.text(), reason.origin());
            reasons(depth + 1, reason.because());
        }
    }

    private void line(int depth, String text, Origin origin) {
        lines.add("  ".repeat(depth) + text + (origin.file().isEmpty() ? "" : "  (" + origin + ")"));
    }

    public static String quoted(String rule) {
        return '"' + rule + '"';
    }

    /** A loyalty or a roll, to three decimals. */
    static String share(double number) {
        return Value.of(Math.floor(number * 1000 + 1e-6) / 1000).text();
    }

    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    static String listOf(Map<String, String> values) {
        return values.entrySet().stream()
                .map(term -> term.getKey() + " = " + term.getValue())
                .collect(Collectors.joining(", "));
    }

    /** The value of a term. */
    static String valueOf(@Nullable Object value) {
        if (value instanceof Collection<?> several) {
            return several.stream()
                    .limit(MOST_LISTED)
                    .map(Prose::valueOf)
                    .collect(Collectors.joining(
                            ", ",
                            "[",
                            several.size() > MOST_LISTED ? " and " + (several.size() - MOST_LISTED) + " more]" : "]"));
        }
        if (value instanceof Integer distance && distance >= Cells.FAR) {
            return distance + " (as for no way there)";
        }
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return Value.of(number.doubleValue()).text();
        }
        return value instanceof String text
                ? quoted(text)
                : String.valueOf(value).replace("Infinity", "infinity");
    }

    /** The value of a fact, or null if it has none. */
    static @Nullable String factOf(@Nullable List<Value> values) {
        if (values == null) {
            return null;
        }
        return values.isEmpty() ? "none" : values.stream().map(Value::text).collect(Collectors.joining(", "));
    }
}
