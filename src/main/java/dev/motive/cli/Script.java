package dev.motive.cli;

import dev.motive.api.History;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.history.Input;
import dev.motive.input.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What to type during a run: the lines given, after the inputs of any recording that it follows. */
final class Script {
    private static final Pattern TIMED = Pattern.compile("(?s)\\s*(\\d{1,9})\\s*:(.*)");

    @Option(names = "--say", paramLabel = "T:LINE", description = "Type a line of chat just before tick T. Repeatable.")
    private List<String> given = new ArrayList<>();

    private final NavigableMap<Integer, List<String>> lines = new TreeMap<>();

    private @Nullable History recording;
    private UnaryOperator<Setting> overlay = UnaryOperator.identity();

    /** The same lines, for a second run. */
    Script copy() {
        Script copy = new Script();
        copy.given = given;
        return copy;
    }

    /** Call before the run. */
    void read(int lastTick) {
        lines.clear();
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

    /** The tick before which the first line is typed, or the largest number. */
    int firstTick() {
        return lines.isEmpty() ? Integer.MAX_VALUE : lines.firstKey();
    }

    /** From now on it gives a recording's inputs too, with the user's own files laid over each of its edits. */
    void follow(History recorded, UnaryOperator<Setting> ownFiles) {
        recording = recorded;
        overlay = ownFiles;
    }

    /** Types what comes before the next tick, and says whether there was anything but a game's reports. */
    boolean typeInto(Simulation simulation) {
        int tick = simulation.tick();
        return give(tick + 1, simulation::use, input -> simulation.enterAgain(input, tick));
    }

    /** As for a simulation, but a line may run ticks of its own. */
    boolean typeInto(History history) {
        return give(history.lastTick() + 1, history::accept, input -> history.enter(input.kind(), input.text()));
    }

    private boolean give(int tick, Consumer<Setting> edit, Consumer<Input> type) {
        List<String> own = lines.getOrDefault(tick, List.of());
        List<Input> recorded = recording == null ? List.of() : recording.inputsAt(tick);
        for (Input input : recorded) {
            if (recording != null && input.isEdit()) {
                edit.accept(overlay.apply(recording.settingAfter(input)));
            } else {
                type.accept(input);
            }
        }
        own.forEach(line -> type.accept(new Input(tick, 0, Input.SAY, line, 0)));
        return !own.isEmpty() || !recorded.stream().allMatch(Input::isReport);
    }
}
