package dev.motive.explain;

import static dev.motive.explain.Prose.quoted;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.motive.input.Origin;
import dev.motive.world.Cells;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One link in a chain of causes. In JSON, its {@code kind} is the name of its record. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
@JsonIgnoreProperties("origin")
@JsonInclude(JsonInclude.Include.NON_EMPTY)
@JsonPropertyOrder(
        value = {"text", "file", "line"},
        alphabetic = true)
public sealed interface Reason {
    @JsonProperty
    String text();

    default List<Reason> because() {
        return List.of();
    }

    /** Where it is written, in a rule file or a world file. */
    default Origin origin() {
        return Origin.NOWHERE;
    }

    @JsonProperty
    default String file() {
        return origin().file();
    }

    @JsonProperty
    default @Nullable Integer line() {
        return origin().line() == 0 ? null : origin().line();
    }

    /** It and its chief cause, in one line. */
    default String gist() {
        return text();
    }

    private static String withCause(Reason reason) {
        return reason.text()
                + reason.because().stream()
                        .limit(1)
                        .map(cause -> ": " + cause.gist())
                        .collect(Collectors.joining());
    }

    /**
     * A condition was tested.
     *
     * @param on what it was tested on, unless that is the rule's owner
     * @param values each of its terms, with the value that it had
     */
    record Tested(
            String condition, Origin origin, boolean held, String on, Map<String, String> values, List<Reason> because)
            implements Reason {
        @Override
        public String text() {
            return condition.replaceAll("\\s+", " ")
                    + (held ? " holds" : condition.startsWith("from") ? " gives nothing to match" : " fails")
                    + (on.isEmpty() ? "" : " for " + on)
                    + (values.isEmpty() ? "" : ": ")
                    + Prose.listOf(values);
        }

        @Override
        public String gist() {
            return because.stream()
                    .filter(cause -> !(cause instanceof Called))
                    .filter(cause -> values.isEmpty() || !(cause instanceof Given))
                    .findFirst()
                    .map(Reason::gist)
                    .orElse(text());
        }
    }

    /** A condition called a function, which asks these things of what it was given. */
    record Called(String function, Origin origin, Map<String, String> values, List<Reason> because) implements Reason {
        @Override
        public String text() {
            return "in " + function + ", " + Prose.listOf(values);
        }
    }

    /** A rule matched, and said these things. */
    record Fired(String rule, Origin origin, String on, List<String> said, List<Reason> because) implements Reason {
        @Override
        public String text() {
            return quoted(rule)
                    + (on.isEmpty() ? "" : " matched " + on)
                    + (said.isEmpty() ? "" : ": " + String.join("; ", said));
        }
    }

    /** A rule was tried, and a condition stopped it. */
    record Stopped(String rule, Origin origin, String on, List<Reason> because) implements Reason {
        @Override
        public String text() {
            return quoted(rule) + " did not match " + on;
        }

        @Override
        public String gist() {
            return because.isEmpty() ? text() : because.get(0).gist();
        }
    }

    /**
     * Another rule had its way.
     *
     * @param how what put it ahead
     */
    record Outranked(String rule, Origin origin, String rung, String how) implements Reason {
        @Override
        public String text() {
            return "it lost to " + (rung.isEmpty() ? "" : rung + ", ") + quoted(rule) + ": " + how;
        }
    }

    /** A rule matched, and there turned out to be nothing to go to, flee or act on. */
    record Fruitless(String proposal, Origin origin, List<Reason> because) implements Reason {
        @Override
        public String text() {
            return proposal.isEmpty()
                    ? "it matched, and proposed nothing"
                    : "it matched, and its proposal came to nothing";
        }

        @Override
        public String gist() {
            return withCause(this);
        }
    }

    /**
     * Where a fact comes from.
     *
     * @param value null if nothing gives it one
     * @param from the class that gives it, or "" if it is the subject's own
     * @param usual the number that stands in for a missing value, if that was asked for
     */
    record Given(
            String subject,
            String predicate,
            @Nullable String value,
            String from,
            @Nullable String usual,
            Origin origin,
            List<Reason> because)
            implements Reason {
        @Override
        public String text() {
            if (value == null) {
                return subject + " has no " + predicate + (usual == null ? "" : ", which then counts as " + usual);
            }
            return subject + " has " + predicate + " " + value + (from.isEmpty() ? "" : ", from the class " + from);
        }
    }

    /**
     * A fact changed.
     *
     * @param value null if it was taken away
     * @param rule "" unless a rule did it
     * @param on that rule's owner
     * @param said that rule's effects on the fact
     */
    record Changed(
            int tick,
            String subject,
            String predicate,
            @JsonInclude @Nullable String value,
            Cause cause,
            String rule,
            String on,
            List<String> said,
            Origin origin)
            implements Reason {
        /** What can change a fact. */
        public enum Cause {
            @JsonProperty("start")
            START,
            @JsonProperty("input")
            INPUT,
            @JsonProperty("rule")
            RULE,
            @JsonProperty("timer")
            TIMER
        }

        @Override
        public String text() {
            return (value == null ? "cleared" : "made " + value) + " at tick " + tick + ", " + how();
        }

        public String how() {
            return switch (cause) {
                case START -> "to begin with";
                case INPUT -> "by a typed line, an edit or the game";
                case RULE ->
                    "by " + quoted(rule) + (on.equals(subject) ? "" : " on " + on)
                            + (said.isEmpty() ? "" : ": " + String.join("; ", said));
                case TIMER -> "as its time ran out";
            };
        }
    }

    /** A rule that could have brought something about. */
    record Source(String rule, Origin origin, String can) implements Reason {
        @Override
        public String text() {
            return quoted(rule) + " can " + can;
        }
    }

    /**
     * A character holds a belief.
     *
     * @param claim what it believes of the subject: "at cell-2-3"
     */
    record Believed(
            String holder,
            String subject,
            String claim,
            String source,
            int age,
            List<String> tellers,
            List<Reason> because)
            implements Reason {
        @Override
        public String text() {
            if (source.equals("seen") && age == 0) {
                return holder + " sees " + subject + " " + claim;
            }
            return holder + " believes in " + subject + " " + claim + ": " + source
                    + (tellers.isEmpty() ? "" : " by " + String.join(", then ", tellers))
                    + (age == 0 ? " just now" : ", " + Prose.counted(age, "tick") + " old");
        }
    }

    /** A rule gave a character a memory. */
    record Taught(int tick, String rule, String on, Origin origin) implements Reason {
        @Override
        public String text() {
            return "it learnt that at tick " + tick + ", by " + quoted(rule) + " on " + on;
        }
    }

    /**
     * A team, or a pool of them, was tested for a character's obedience.
     *
     * @param roll null if an earlier one had passed
     */
    record Rolled(
            List<String> leaders,
            double loyalty,
            String goal,
            @Nullable Double roll,
            @Nullable Double odds,
            List<Reason> because)
            implements Reason {
        @Override
        public String text() {
            String outcome = roll == null || odds == null
                    ? "was not tested"
                    : "rolled " + Prose.share(roll) + (odds == loyalty ? "" : " against " + Prose.share(odds))
                            + (roll < odds ? ", and passed" : ", and failed");
            return String.join(" and ", leaders) + (leaders.size() > 1 ? ", pooled at " : ", at ")
                    + Prose.share(loyalty) + (goal.isEmpty() ? "" : " (" + goal + ")") + ", " + outcome;
        }
    }

    /** What came of a character's tests of loyalty. */
    record Obeyed(String text, List<Reason> because) implements Reason {}

    /**
     * A character has a claim in mind.
     *
     * @param standing believed, not believed, checked or disproved
     */
    record Heard(String subject, String claim, int age, String standing, List<Reason> because) implements Reason {
        @Override
        public String text() {
            return "that " + subject + " " + claim + ": " + Prose.counted(age, "tick") + " old, and " + standing;
        }
    }

    /**
     * One character passed a claim to another.
     *
     * @param tick null if no rule is known to have done it
     */
    record Told(
            String teller,
            String listener,
            boolean first,
            @Nullable Integer tick,
            String rule,
            Origin origin) implements Reason {
        @Override
        public String text() {
            return teller
                    + (first ? ", its first teller, told " : " told ")
                    + listener
                    + (tick == null ? "" : " at tick " + tick + ", by " + quoted(rule));
        }
    }

    /** A character believes in nothing of a label, class or id. */
    record Unbelieved(String holder, String name, boolean inSight, List<Reason> because) implements Reason {
        @Override
        public String text() {
            return "no " + name + (inSight ? " in sight" : " believed");
        }

        @Override
        public String gist() {
            return withCause(this);
        }
    }

    /**
     * Something is there, and was not seen.
     *
     * @param vision how far the observer sees, if the thing is beyond that
     */
    record Unseen(
            String observer,
            String thing,
            String at,
            int distance,
            @Nullable String vision,
            List<Reason> because) implements Reason {
        @Override
        public String text() {
            String where = distance >= Cells.FAR ? "in " + at : Prose.counted(distance, "cell") + " away";
            return thing + " is " + where + ", and " + observer
                    + (vision == null ? " does not see it" : " sees " + vision);
        }

        @Override
        public String gist() {
            return vision == null ? withCause(this) : text();
        }
    }

    /**
     * Something has a label, or lacks it.
     *
     * @param beholder "" if that is so for everyone
     */
    record Labelled(String thing, String label, String beholder, boolean has, List<Reason> because) implements Reason {
        @Override
        public String text() {
            return thing
                    + (has ? " counts as " : " does not count as ")
                    + label
                    + (beholder.isEmpty() ? "" : " for " + beholder);
        }

        @Override
        public String gist() {
            return withCause(this);
        }
    }

    /** Something is of a class, or is not. */
    record Classed(String thing, String name, boolean has, List<String> classes) implements Reason {
        @Override
        public String text() {
            return thing
                    + (has ? " is of the class " : " is no ")
                    + name
                    + (classes.isEmpty() ? "" : " (its classes: " + String.join(", ", classes) + ")");
        }
    }

    /**
     * An action was attempted.
     *
     * @param refusal null if it was carried out
     * @param rule the rule that asked for it, or ""
     */
    record Attempted(
            String attempt, String verb, @Nullable String refusal, String rule, Origin origin, List<Reason> because)
            implements Reason {
        @Override
        public String text() {
            return attempt
                    + (rule.isEmpty() ? "" : ", by " + quoted(rule) + ",")
                    + (refusal == null ? " was allowed" : " was refused: " + refusal);
        }
    }

    /** A character got a part of an event, or did not. */
    record Sensed(String observer, String event, String actor, String part, boolean got, List<Reason> because)
            implements Reason {
        String what() {
            return "the " + part + " of the " + event + " from " + actor;
        }

        @Override
        public String text() {
            return observer + (got ? " got " : " did not get ") + what();
        }

        @Override
        public String gist() {
            return withCause(this);
        }
    }

    /** Something that was needed was not there, or did not happen. */
    record Absent(String what, List<Reason> because) implements Reason {
        @Override
        public String text() {
            return what;
        }

        /** Labels under it are only examples. */
        @Override
        public String gist() {
            return because.stream().anyMatch(Labelled.class::isInstance) ? what : withCause(this);
        }
    }
}
