package dev.motive.cli;

import dev.motive.sweep.Recipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The arguments that lay facts and rules over a world. */
final class Layers {
    @Option(names = "--with", paramLabel = "FILE", description = "More facts, laid over the world. Repeatable.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--set", paramLabel = "SENTENCE", description = "A fact, in place of the world's own. Repeatable.")
    private List<String> facts = new ArrayList<>();

    @Option(
            names = "--rules",
            paramLabel = "PATH",
            description = "A rule file or folder, laid over the world's rules. Repeatable.")
    List<Path> rules = new ArrayList<>();

    @Option(
            names = "--without",
            paramLabel = "NAME",
            description = "Switch off a rung, a rule or a rule file. Repeatable.")
    private List<String> without = new ArrayList<>();

    Recipe over(String world) {
        return Recipe.of(world)
                .plus(Recipe.Option.WITH, files)
                .plus(Recipe.Option.SET, facts)
                .plus(Recipe.Option.RULES, rules)
                .plus(Recipe.Option.WITHOUT, without);
    }

    boolean changesRules() {
        return !rules.isEmpty() || !without.isEmpty();
    }

    /** The same facts, under other rule files and with nothing switched off. */
    Layers withOnly(List<Path> otherRules) {
        Layers other = new Layers();
        other.files = files;
        other.facts = facts;
        other.rules = otherRules;
        return other;
    }
}
