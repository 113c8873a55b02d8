package dev.motive.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.motive.api.Frame;
import dev.motive.api.Motive;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.input.BadInput;
import dev.motive.input.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A run for a test to drive and question. Every tick is played at two batch sizes, which must agree. */
public final class Play {
    /** Foxes and goblins with the seed's traits, on an open board of 12 by 12. */
    public static final String FIELD = """
            foxes chase goblins. foxes eat goblins. goblins eat food. a goblin sees 3 cells. a crumb is a kind of food
            """ + board(12, 12);

    private static final Map<String, Setting> COMPILED = new ConcurrentHashMap<>();

    private final Simulation usual;
    private final Simulation oneByOne;
    private final List<Frame> frames = new ArrayList<>();

    private Play(Setting setting, long seed) {
        usual = setting.start(seed, 2);
        oneByOne = setting.start(seed, 1, 1);
        record();
    }

    public static Play of(String world) {
        return of(world, "");
    }

    public static Play of(String world, String drl) {
        return new Play(load(world, drl), 0);
    }

    public static Play of(Setting setting, long seed) {
        return new Play(setting, seed);
    }

    public static Play shipped(String name, String moreFacts) {
        return new Play(load("include " + name + "\n" + moreFacts, ""), 0);
    }

    public static Setting load(String world, String drl) {
        String packs = world.lines()
                        .filter(line -> line.matches("board|include .*|.*uses the rules.*"))
                        .toList()
                + drl;
        Motive motive = Motive.sentences(world).reusing(COMPILED.get(packs));
        Setting setting = (drl.isEmpty() ? motive : motive.ruleText(drl)).load();
        COMPILED.put(packs, setting);
        return setting;
    }

    /** Each as "file:line: severity: message", and then its advice. */
    public static List<String> problems(String world, String drl) {
        List<Problem> warnings = new ArrayList<>();
        BadInput bad = catchThrowableOfType(
                BadInput.class, () -> warnings.addAll(load(world, drl).warnings()));
        return (bad == null ? warnings : bad.problems())
                .stream().map(Problem::toString).toList();
    }

    public static String board(int width, int height) {
        return "board\n" + (".".repeat(width) + "\n").repeat(height) + "end\n";
    }

    /** Sentences that put things at cells: {@code at("fox-1 2 3", "goblin-1 4 5")}. */
    public static String at(String... placings) {
        StringBuilder text = new StringBuilder("\n");
        for (String placing : placings) {
            String[] parts = placing.split(" ", -1);
            text.append("%1$s is a %2$s. %1$s is at cell-%3$s-%4$s\n"
                    .formatted(parts[0], parts[0].replaceFirst("-\\d+$", ""), parts[1], parts[2]));
        }
        return text.toString();
    }

    public String say(String line) {
        oneByOne.say(line);
        return usual.say(line).text();
    }

    public Play tick() {
        return ticks(1);
    }

    public Play ticks(int count) {
        for (int done = 0; done < count; done++) {
            usual.step();
            oneByOne.step();
            record();
        }
        return this;
    }

    private void record() {
        Frame frame = usual.frame();
        assertThat(oneByOne.frame()).as("one at a time").isEqualTo(frame);
        frames.add(frame);
    }

    public Frame now() {
        return frames.get(frames.size() - 1);
    }

    /** From tick 0. */
    public List<Frame> frames() {
        return frames;
    }

    public Frame.Agent agent(String id) {
        return now().agent(id);
    }

    public List<String> living() {
        return Stream.concat(
                        now().agents().stream().map(Frame.Agent::id),
                        now().things().stream().map(Frame.Thing::id))
                .toList();
    }

    /** An agent at each tick from 1, while it lives. */
    public List<Frame.Agent> life(String id) {
        return frames.stream()
                .skip(1)
                .flatMap(frame -> frame.agents().stream())
                .filter(agent -> agent.id().equals(id))
                .toList();
    }

    /** The rungs that an agent has taken, each run of one counted once. */
    public List<String> rungs(String id) {
        List<String> rungs = new ArrayList<>();
        for (Frame.Agent agent : life(id)) {
            if (agent.rung() != null
                    && (rungs.isEmpty() || !rungs.get(rungs.size() - 1).equals(agent.rung()))) {
                rungs.add(agent.rung());
            }
        }
        return rungs;
    }

    /** Every event of a type so far, as "tick actor target". */
    public List<String> events(String type) {
        return frames.stream()
                .flatMap(frame -> frame.events().stream()
                        .filter(event -> event.type().equals(type))
                        .map(event -> frame.tick() + " " + event.actor()
                                + (event.target() == null ? "" : " " + event.target())))
                .toList();
    }
}
