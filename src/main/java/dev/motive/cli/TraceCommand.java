package dev.motive.cli;

import dev.motive.explain.Names;
import dev.motive.explain.TickLog;
import dev.motive.mind.Evidence;
import dev.motive.mind.Firing;
import dev.motive.mind.Rule;
import dev.motive.mind.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "trace", description = "List every firing, tick by tick; by default for 10 ticks.")
final class TraceCommand extends StretchCommand {
    private static final int USUAL_TICKS = 10;

    @Option(
            names = "--agent",
            paramLabel = "WHO",
            description = "Only what this id or class does or undergoes. Repeatable.")
    private List<String> agents = new ArrayList<>();

    @Option(names = "--rule", paramLabel = "NAME", description = "Only this rule, rung or verb. Repeatable.")
    private List<String> rules = new ArrayList<>();

    @Option(names = "--step", paramLabel = "STEP", description = "Only this step, such as decide. Repeatable.")
    private List<String> steps = new ArrayList<>();

    @Option(names = "--won", description = "Leave out what was outranked.")
    private boolean wonOnly;

    private int headed = -1;

    @Override
    public void run() {
        Rerun rerun = open(USUAL_TICKS);
        Predicate<Firing> wanted = filter(rerun);
        rerun.play(
                (stage, work) -> TickLog.of(stage, work).entries(wanted).forEach(this::print),
                false,
                run -> !console.isOpen());
        if (headed < 0 && !console.json) {
            console.line("Nothing of the kind fired by tick " + rerun.last
                    + ". \"motive why --not\" says what stops a rule.");
        }
    }

    private Predicate<Firing> filter(Rerun rerun) {
        List<String> who = agents.stream()
                .map(name -> Names.known(rerun.opening().stage(), name))
                .toList();
        Set<String> named = rules.stream()
                .flatMap(name -> Names.rules(rerun.setting().rules(), name).stream())
                .map(Rule::name)
                .collect(Collectors.toSet());
        List<Step> within = steps.stream().map(Names::step).toList();
        return firing -> (named.isEmpty() || named.contains(firing.rule().name()))
                && (within.isEmpty() || within.contains(firing.rule().step()))
                && (!named.isEmpty() || !within.isEmpty() || !TickLog.isHousekeeping(firing))
                && (!wonOnly || firing.prevailed())
                && (who.isEmpty() || who.stream().anyMatch(name -> Evidence.isAbout(firing.owner(), name)));
    }

    private void print(TickLog.Entry entry) {
        if (console.json) {
            console.json(entry);
            return;
        }
        if (entry.tick() != headed) {
            headed = entry.tick();
            console.line("tick " + headed);
        }
        console.line(lineOf(entry));
    }

    static String lineOf(TickLog.Entry entry) {
        return String.format(Locale.ROOT, "  %-10s %-8s  %s", entry.agent(), entry.step(), entry.text());
    }
}
