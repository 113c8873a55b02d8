package dev.motive.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.motive.api.Debugger;
import dev.motive.api.Simulation;
import dev.motive.explain.Breakpoint;
import dev.motive.explain.Explanation;
import dev.motive.explain.Names;
import dev.motive.explain.TickLog;
import dev.motive.explain.Watch;
import dev.motive.input.BadInput;
import dev.motive.mind.Rule;
import dev.motive.mind.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "until",
        description = "Run until something happens, and explain it; by default for up to 10,000 ticks.")
final class UntilCommand extends StretchCommand {
    private static final int USUAL_TICKS = 10_000;

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Answer(
            boolean reached,
            int tick,
            String text,
            @Nullable String agent,
            @Nullable String rule,
            @Nullable Explanation why) {}

    @Parameters(
            index = "1..*",
            paramLabel = "SENTENCE",
            description = "Stop when this is true: \"fox-1 eats a goblin\".")
    private List<String> words = new ArrayList<>();

    @Option(names = "--rule", paramLabel = "NAME", description = "Stop when this rule has its effect. Repeatable.")
    private List<String> rules = new ArrayList<>();

    @Option(names = "--rung", paramLabel = "NAME", description = "Stop when an agent takes this rung. Repeatable.")
    private List<String> rungs = new ArrayList<>();

    @Option(names = "--event", paramLabel = "TYPE", description = "Stop at such an event. Repeatable.")
    private List<String> events = new ArrayList<>();

    @Option(names = "--agent", paramLabel = "WHO", description = "Confine those three to an id or a class.")
    private @Nullable String agent;

    private TickLog log = new TickLog();
    private Breakpoint.@Nullable Hit hit;

    @Override
    public void run() {
        if (words.isEmpty() && rules.isEmpty() && rungs.isEmpty() && events.isEmpty()) {
            throw new BadInput("there is nothing to wait for", "Give --rule, --rung, --event or a sentence.");
        }
        Rerun rerun = open(USUAL_TICKS);
        List<Breakpoint> breakpoints = breakpoints(rerun.opening());
        Watch logging = (stage, work) -> Watch.by(log).over(stage, work);
        Simulation end = rerun.play(
                breakpoints.stream().anyMatch(Breakpoint::needsLog) ? logging : Watch.NONE,
                true,
                run -> run.tick() >= rerun.first && reached(breakpoints, run));
        Answer answer = hit == null
                ? new Answer(false, end.tick(), "That had not happened by tick " + end.tick() + ".", null, null, null)
                : answerTo(hit, rerun, end);
        if (console.json) {
            console.json(answer);
        } else {
            console.line(answer.text()
                    + (answer.why() == null ? "" : "\n\n" + answer.why().text()));
        }
    }

    private List<Breakpoint> breakpoints(Simulation opening) {
        List<Rule> known = opening.setting().rules();
        String who = agent == null ? null : Names.known(opening.stage(), agent);
        List<Breakpoint> breakpoints = new ArrayList<>();
        rules.forEach(name ->
                Names.rules(known, name).forEach(rule -> breakpoints.add(new Breakpoint.Fires(rule.name(), who))));
        rungs.forEach(name -> breakpoints.add(new Breakpoint.Takes(Names.rung(known, name), who)));
        events.forEach(type -> breakpoints.add(
                new Breakpoint.Happens(Names.event(opening.setting().events().keySet(), type), who)));
        if (!words.isEmpty()) {
            breakpoints.add(new Breakpoint.Becomes(opening.proposition(String.join(" ", words))));
        }
        return breakpoints;
    }

    private boolean reached(List<Breakpoint> breakpoints, Simulation run) {
        hit = breakpoints.stream()
                .flatMap(breakpoint -> breakpoint.hit(run.stage(), run.outcome(), log).stream())
                .findFirst()
                .orElse(null);
        log = new TickLog();
        return hit != null;
    }

    private static Answer answerTo(Breakpoint.Hit hit, Rerun rerun, Simulation end) {
        Step step = end.setting().rules().stream()
                .filter(rule -> rule.name().equals(hit.rule()))
                .map(Rule::step)
                .findFirst()
                .orElse(null);
        boolean decided = end.outcome().decisions().stream()
                .anyMatch(decision -> decision.agent().id().equals(hit.agent()));
        Explanation why = null;
        if (step != null || decided) {
            Debugger debugger = rerun.debuggerAt(hit.tick());
            why = step == null || step == Step.DECIDE
                    ? debugger.why(hit.agent())
                    : debugger.whyNot(hit.agent().isEmpty() ? "world" : hit.agent(), hit.rule());
        }
        return new Answer(
                true,
                hit.tick(),
                "Tick " + hit.tick() + ": " + hit.text(),
                hit.agent().isEmpty() ? null : hit.agent(),
                hit.rule().isEmpty() ? null : hit.rule(),
                why);
    }
}
