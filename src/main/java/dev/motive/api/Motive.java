package dev.motive.api;

import dev.motive.format.WorldFiles;
import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import dev.motive.rules.CompiledRules;
import dev.motive.rules.Packs;
import dev.motive.rules.RuleCompiler;
import dev.motive.rules.RuleSources;
import dev.motive.world.Blueprint;
import dev.motive.world.WorldBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Says what to load.
 *
 * <pre>{@code
 * Simulation town = Motive.world("town-square").load().start(7);
 * town.say("@fox the goblin is east");
 * town.step();
 * town.frame().agents().forEach(agent -> System.out.println(agent.id() + ": " + agent.goal()));
 * }</pre>
 */
public final class Motive {
    private final List<Consumer<WorldFiles>> layers = new ArrayList<>();
    private final List<Path> overlays = new ArrayList<>();
    private final List<TextFile> ruleTexts = new ArrayList<>();
    private final List<String> without = new ArrayList<>();

    private @Nullable Setting earlier;

    private Motive() {}

    /** A file, or a shipped world's name. */
    public static Motive world(String fileOrName) {
        return new Motive().with(fileOrName);
    }

    /** A world written out in sentences. */
    public static Motive sentences(String text) {
        return new Motive().withSentences(text);
    }

    /** Lays more facts over the world. */
    public Motive with(String fileOrName) {
        layers.add(files -> files.add(fileOrName));
        return this;
    }

    public Motive withSentences(String text) {
        TextFile unfiled = new TextFile("text-" + (layers.size() + 1) + ".world", text);
        layers.add(files -> files.add(unfiled));
        return this;
    }

    /** Lays a rule file, or a folder of them, over the world's rules. Rules are code: load only what you trust. */
    public Motive rules(Path fileOrFolder) {
        overlays.add(fileOrFolder);
        return this;
    }

    /** Lays DRL over all the rule files. */
    public Motive ruleText(String drl) {
        ruleTexts.add(new TextFile("text-" + (ruleTexts.size() + 1) + ".drl", drl));
        return this;
    }

    /** Switches off a rung, a rule or a rule file, by name. */
    public Motive without(String name) {
        without.add(name);
        return this;
    }

    /** Spares compiling the rules again, if their text is the same as this setting's. */
    public Motive reusing(@Nullable Setting setting) {
        earlier = setting;
        return this;
    }

    /**
     * Reads the facts alone.
     *
     * @throws dev.motive.input.BadInput with every problem found, if any is an error
     */
    public Blueprint blueprint() {
        Problems problems = new Problems();
        Blueprint world = read(problems);
        WorldBuilder.build(world, 0, problems);
        problems.stopIfErrors();
        return world;
    }

    /**
     * Reads the world and compiles its rules.
     *
     * @throws dev.motive.input.BadInput with every problem found, if any is an error
     */
    public Setting load() {
        Problems problems = new Problems();
        Blueprint world = read(problems);
        Problems inRules = new Problems();
        List<List<TextFile>> ruleLayers = new ArrayList<>(Packs.layersFor(world, overlays, inRules));
        ruleTexts.forEach(text -> ruleLayers.add(List.of(text)));
        RuleSources sources = new RuleSources(ruleLayers, List.copyOf(without));
        CompiledRules rules = earlier != null && earlier.compiled().sources().equals(sources)
                ? earlier.compiled()
                : RuleCompiler.compile(sources);
        inRules.addAll(rules.problems());
        return Setting.checked(world, rules, problems, inRules);
    }

    private Blueprint read(Problems problems) {
        WorldFiles files = new WorldFiles(problems);
        layers.forEach(layer -> layer.accept(files));
        return files.blueprint();
    }
}
