package dev.motive.scenario;

import dev.motive.input.Problems;
import dev.motive.scenario.Scenario.Line;
import java.util.List;

/** Finds what would pass without testing anything. */
final class Vacancies {
    private Vacancies() {}

    static void report(Scenario scenario, Problems problems) {
        List<Line> lines = scenario.lines();
        if (lines.stream().allMatch(line -> onlyActs(line.step()))) {
            problems.error(
                    scenario.origin(), "the scenario \"" + scenario.name() + "\" expects nothing", Steps.EXAMPLES);
        }
        for (int at = 0; at < lines.size(); at++) {
            Step step = lines.get(at).step();
            if (step instanceof Step.Throughout standing
                    && standing.ticks() == 0
                    && lines.stream().skip(at).noneMatch(line -> mayTick(line.step()))) {
                problems.error(
                        lines.get(at).origin(),
                        "this holds from here on, but no tick is run after it",
                        "Move it above the lines that run, or add: for 100 ticks.");
            }
            int typedBy = step instanceof Step.NeverSays ? lines.size() : at;
            if (isAboutReplies(step)
                    && lines.stream().limit(typedBy).noneMatch(line -> line.step() instanceof Step.Type)) {
                problems.error(
                        lines.get(at).origin(),
                        "this is about a reply, but nothing has been typed",
                        "Type a line first, as in: say drop food at cell-2-2.");
            }
        }
    }

    private static boolean onlyActs(Step step) {
        return step instanceof Step.Run || step instanceof Step.RunTo || step instanceof Step.Type;
    }

    private static boolean mayTick(Step step) {
        return onlyActs(step)
                || step instanceof Step.Within
                || (step instanceof Step.Throughout standing && standing.ticks() > 0);
    }

    private static boolean isAboutReplies(Step step) {
        return step instanceof Step.Says || step instanceof Step.NeverSays || step instanceof Step.Accepted;
    }
}
