package dev.motive.cli;

import dev.motive.mind.Rule;
import dev.motive.mind.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "rules", description = "List a world's rules, step by step, with the ladder in order of rank.")
final class RulesCommand implements Runnable {
    private record Row(String rule, String step, String rung, int rank, List<String> verbs, String file, int line) {}

    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final Console console = new Console();

    @Override
    public void run() {
        List<Rule> rules = options.load(console).rules().stream()
                .sorted(Comparator.comparing(Rule::step).thenComparing(rule -> -rule.rank()))
                .toList();
        int width = rules.stream().mapToInt(rule -> rule.name().length()).max().orElse(1);
        Step step = null;
        for (Rule rule : rules) {
            if (console.json) {
                console.json(new Row(
                        rule.name(),
                        rule.step().word(),
                        rule.rung(),
                        rule.rank(),
                        rule.scope().verbs(),
                        rule.origin().file(),
                        rule.origin().line()));
                continue;
            }
            if (rule.step() != step) {
                step = rule.step();
                console.line(step.word());
            }
            String heading = step == Step.DECIDE
                    ? rule.rank() + " " + rule.rung()
                    : String.join(", ", rule.scope().verbs());
            console.line(
                    String.format(Locale.ROOT, "  %-16s %-" + width + "s  %s", heading, rule.name(), rule.origin()));
        }
    }
}
