package dev.motive.cli;

import dev.motive.api.Simulation;
import dev.motive.input.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The chat lines to type during a run. */
final class Script {
    private static final Pattern TIMED = Pattern.compile("(?s)\\s*(\\d{1,9})\\s*:(.*)");

    @Option(names = "--say", paramLabel = "T:LINE", description = "Type a line of chat just before tick T. Repeatable.")
    private List<String> given = new ArrayList<>();

    private final Map<Integer, List<String>> lines = new TreeMap<>();

    /** Call before the run. */
    void read(int lastTick) {
        for (String say : given) {
            Matcher timed = TIMED.matcher(say);
            int tick = timed.matches() ? Integer.parseInt(timed.group(1)) : 0;
            if (tick < 1) {
                throw new BadInput(
                        "--say \"" + say + "\" needs a tick, from 1", "Write, say: --say '1:@fox the goblin is east'.");
            }
            if (tick > lastTick) {
                throw new BadInput("--say \"" + say + "\" comes after the last tick, " + lastTick, "Run for longer.");
            }
            lines.computeIfAbsent(tick, key -> new ArrayList<>())
                    .add(timed.group(2).strip());
        }
    }

    /** Types the lines that come before the next tick, and says whether there were any. */
    boolean typeInto(Simulation simulation) {
        List<String> due = lines.getOrDefault(simulation.tick() + 1, List.of());
        due.forEach(simulation::say);
        return !due.isEmpty();
    }
}
