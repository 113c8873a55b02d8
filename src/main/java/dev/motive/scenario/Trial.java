package dev.motive.scenario;

import dev.motive.api.Simulation;
import dev.motive.input.BadInput;
import dev.motive.input.Problem;
import dev.motive.input.Problems;
import dev.motive.language.Proposition;
import dev.motive.language.Reply;
import dev.motive.scenario.Scenario.Line;
import dev.motive.sim.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a scenario, on one seed. */
final class Trial {
    /** The first expectation that was not met: with the sentence that it turned on, if any, and those to ask why. */
    static final class Miss extends RuntimeException {
        final Line line;
        final int tick;
        final @Nullable Proposition proposition;
        final List<String> witnesses;

        private Miss(Line line, int tick, String found, @Nullable Proposition proposition, List<String> witnesses) {
            super(found, null, false, false);
            this.line = line;
            this.tick = tick;
            this.proposition = proposition;
            this.witnesses = witnesses;
        }
    }

    /** A scenario's sentences, each read once for all of its seeds. */
    static final class Sentences {
        private final Map<Line, Proposition> read = new ConcurrentHashMap<>();

        /** Refuses slips before anything runs. A name that a typed line may bring in has to wait for that line. */
        Sentences(Scenario scenario, Simulation start) {
            Problems problems = new Problems();
            boolean typed = false;
            for (Line line : scenario.lines()) {
                typed |= line.step().isTyped();
                if (line.step().sentence() != null) {
                    (typed ? new Problems() : problems).gather(() -> of(line, start));
                }
            }
            problems.stopIfErrors();
        }

        Proposition of(Line line, Simulation simulation) {
            try {
                return read.computeIfAbsent(
                        line,
                        key -> simulation.proposition(
                                Objects.requireNonNull(key.step().sentence())));
            } catch (BadInput unread) {
                Problem problem = unread.problems().get(0);
                throw new BadInput(line.origin(), problem.message(), problem.advice());
            }
        }
    }

    private final List<Line> lines;
    private final Sentences sentences;
    private final Simulation simulation;
    private final Consumer<Simulation> onChange;
    private final List<Line> standing = new ArrayList<>();
    private final Commands commands;
    private final Players players;
    private @Nullable Reply reply;

    /** {@code onChange} sees the run at its start, and after each tick and each typed line. */
    Trial(Scenario scenario, Sentences sentences, Simulation simulation, Consumer<Simulation> onChange) {
        lines = scenario.lines();
        this.sentences = sentences;
        this.simulation = simulation;
        this.onChange = onChange;
        commands = new Commands(simulation, () -> onChange.accept(simulation), this::afterTick);
        players = new Players(commands);
    }

    /** Null if every expectation was met. */
    @Nullable
    Miss run() {
        onChange.accept(simulation);
        try {
            for (int at = 0; at < lines.size(); at++) {
                take(lines.get(at), at);
                checkNeverRead();
            }
            return null;
        } catch (Miss miss) {
            return miss;
        }
    }

    private void take(Line line, int at) {
        Step step = line.step();
        if (step instanceof Step.Run run) {
            advance(run.ticks());
        } else if (step instanceof Step.RunTo run) {
            if (run.tick() < simulation.tick()) {
                throw miss(line, "that tick is already past");
            }
            advance(run.tick() - simulation.tick());
        } else if (step instanceof Step.Type type) {
            players.forgetNews();
            answered(line, type.line(), commands.type(type), at);
        } else if (step instanceof Step.Join join) {
            answered(line, line.text(), players.join(join, line.origin()), at);
        } else if (step instanceof Step.Play play) {
            commands.forgetAttempt();
            answered(line, play.line(), players.play(play), at);
        } else if (step instanceof Step.Disconnect lost) {
            players.disconnect(lost.name());
        } else if (step instanceof Step.End) {
            players.end(line.origin());
        } else if (step instanceof Step.Reads reads
                && has(players.lately(reads.name()), reads.text()) != reads.wanted()) {
            String read = players.lately(reads.name());
            throw miss(
                    line,
                    reads.name() + (read.isEmpty() ? " has read nothing since the last line" : " reads: " + read));
        } else if (step instanceof Step.Expect) {
            require(line, true, "");
        } else if (step instanceof Step.Within within) {
            await(line, within.ticks());
        } else if (step instanceof Step.Throughout throughout) {
            sentences.of(line, simulation);
            standing.add(line);
            if (throughout.ticks() > 0) {
                advance(throughout.ticks());
                standing.remove(line);
            }
        } else if (step instanceof Step.Says says && says(says.text()) != says.wanted()) {
            throw miss(line, "it says: " + lastReply().text());
        } else if (step instanceof Step.Accepted accepted && lastReply().accepted() != accepted.wanted()) {
            throw miss(
                    line,
                    accepted.wanted()
                            ? refusal()
                            : "it is accepted: " + lastReply().text());
        }
    }

    private void checkNeverRead() {
        for (Line line : lines) {
            if (line.step() instanceof Step.NeverReads never && has(players.lately(never.name()), never.text())) {
                throw miss(line, never.name() + " reads: " + players.lately(never.name()));
            }
        }
    }

    private void afterTick() {
        players.catchUp();
        standing.forEach(line -> require(line, ((Step.Throughout) line.step()).wanted(), ""));
    }

    private void advance(int ticks) {
        for (int done = 0; done < ticks; done++) {
            commands.step();
        }
    }

    private void await(Line line, int ticks) {
        Proposition wanted = sentences.of(line, simulation);
        for (int done = 0; done < ticks; done++) {
            commands.step();
            if (wanted.holds(simulation.stage(), commands.lately())) {
                return;
            }
        }
        require(line, true, "it has not happened, and ");
    }

    private void answered(Line line, String typed, Reply answer, int at) {
        reply = answer;
        boolean answerIsChecked = lines.stream()
                .skip(at + 1L)
                .map(Line::step)
                .takeWhile(step -> !step.isTyped())
                .anyMatch(step -> step instanceof Step.Accepted);
        if (!reply.accepted() && !answerIsChecked) {
            throw miss(line, refusal() + "\nIf it should be refused, add the line: it is refused");
        }
        for (Line other : standing) {
            // A command that spends no turn is followed by no tick.
            boolean forbidsEvent = !((Step.Throughout) other.step()).wanted()
                    && sentences.of(other, simulation).event() != null;
            if (forbidsEvent) {
                require(other, false, "", commands.sinceTick());
            }
        }
        for (Line other : lines) {
            if (other.step() instanceof Step.NeverSays never && says(never.text())) {
                throw miss(other, "to \"" + typed + "\" it says: " + lastReply().text());
            }
        }
    }

    private Reply lastReply() {
        return Objects.requireNonNull(reply);
    }

    private boolean says(String text) {
        return has(lastReply().text(), text);
    }

    private static boolean has(String whole, String part) {
        return plain(whole).contains(plain(part));
    }

    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replace('’', '\'').replaceAll("(?U)\\s+", " ");
    }

    private void require(Line line, boolean wanted, String lead) {
        require(line, wanted, lead, commands.lately());
    }

    private void require(Line line, boolean wanted, String lead, Outcome outcome) {
        Proposition proposition = sentences.of(line, simulation);
        if (proposition.holds(simulation.stage(), outcome) != wanted) {
            Proposition.Verdict verdict = proposition.check(simulation.stage(), outcome);
            List<String> witnesses = verdict.witnesses().stream()
                    .filter(id -> !commands.isPlayer(id))
                    .toList();
            throw new Miss(line, simulation.tick(), lead + verdict.found(), proposition, witnesses);
        }
    }

    private String refusal() {
        return "it is refused: " + lastReply().text()
                + commands.explanation().map(why -> "\n\n" + why.strip() + "\n").orElse("");
    }

    private Miss miss(Line line, String found) {
        return new Miss(line, simulation.tick(), found, null, List.of());
    }
}
