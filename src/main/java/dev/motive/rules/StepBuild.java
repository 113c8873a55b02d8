package dev.motive.rules;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.KnowledgeBuilderError;

/**
 * Makes one step's base. It compiles only what has not been compiled before, in this or any other mix of rules, and takes
 * the rest from the units that those were compiled in.
 */
final class StepBuild {
    /** Enough for a few sets of rules. An edit usually changes one step, and the rest need not be linked again. */
    private static final Recent<Linker.Built> LINKED = new Recent<>(50);

    /** Nothing is built if there are errors, or no rules. */
    record Outcome(Linker.@Nullable Built built, List<KnowledgeBuilderError> errors) {}

    private final Program program;
    private final Map<String, Unit> units = new HashMap<>();
    private final List<KnowledgeBuilderError> errors = new ArrayList<>();

    private StepBuild(Program program) {
        this.program = program;
    }

    /** The spare helpers are compiled only so that their mistakes are reported. */
    static Outcome of(Program program, List<LiveRule> rules, List<Helper> spare) {
        StepBuild build = new StepBuild(program);
        build.compileNew(spare);
        return new Outcome(rules.isEmpty() ? null : build.baseOf(rules), build.errors);
    }

    private void compileNew(List<Helper> spare) {
        spare.stream()
                .filter(helper -> !find(program.keyOf(helper)))
                .collect(partitioningBy(helper -> program.isShipped(List.of(), List.of(helper))))
                .forEach((shipped, helpers) -> compile(List.of(), helpers));
    }

    private Linker.@Nullable Built baseOf(List<LiveRule> rules) {
        Map<Integer, String> keys = new HashMap<>();
        rules.forEach(live -> keys.put(live.number(), program.keyOf(live)));
        String whole = keys.toString();
        Linker.Built built = LINKED.get(whole);
        if (built != null) {
            return built;
        }
        rules.stream()
                .filter(live -> !find(Objects.requireNonNull(keys.get(live.number()))))
                .collect(groupingBy(this::companyOf, TreeMap::new, toList()))
                .forEach((company, some) -> compile(some, List.of()));
        if (errors.isEmpty()) {
            built = link(rules, keys);
            LINKED.put(List.of(whole), built);
        }
        return built;
    }

    /**
     * Which rules it may be compiled with, so that they make no difference to it. Drools gives a unit's imports and
     * functions to all its rules, and a function would hide a property of the same name.
     */
    private String companyOf(LiveRule live) {
        List<Helper> called = program.helpersOf(List.of(live));
        Set<String> names = Code.namesIn(String.join(" ", live.guards()));
        live.ancestry()
                .forEach(link -> names.addAll(Code.namesIn(link.conditionText().text())));
        called.stream()
                .filter(Helper::isQuery)
                .forEach(query -> names.addAll(Code.namesIn(query.passage().text())));
        List<String> hidden = program.helpersNamed(names).stream()
                .filter(helper -> !called.contains(helper))
                .map(Helper::name)
                .toList();
        return program.isShipped(List.of(live), List.of()) + " " + hidden;
    }

    private boolean find(String key) {
        Unit unit = units.containsKey(key) ? null : BuildCache.find(key);
        if (unit != null) {
            add(unit);
        }
        return units.containsKey(key);
    }

    private void add(Unit unit) {
        unit.keys().forEach(key -> units.putIfAbsent(key, unit));
    }

    private void compile(List<LiveRule> rules, List<Helper> wanted) {
        List<Helper> helpers = program.helpersOf(rules, wanted);
        List<String> keys = Stream.concat(
                        rules.stream().map(program::keyOf), helpers.stream().map(program::keyOf))
                .toList();
        if (keys.isEmpty()) {
            return;
        }
        KnowledgeBuilderImpl builder =
                RuleCompiler.compile(StepSource.of(program, Unit.packageOf(keys), rules, helpers));
        if (builder.hasErrors()) {
            errors.addAll(builder.getErrors());
        } else {
            add(BuildCache.keep(Unit.of(keys, builder)));
        }
    }

    private Linker.Built link(List<LiveRule> rules, Map<Integer, String> keys) {
        Linker linker = new Linker();
        for (Helper helper : program.helpersOf(rules)) {
            if (helper.isQuery()) {
                linker.pick(Objects.requireNonNull(units.get(program.keyOf(helper))), helper.name(), 0);
            }
        }
        for (LiveRule live : rules) {
            String key = Objects.requireNonNull(keys.get(live.number()));
            linker.pick(Objects.requireNonNull(units.get(key)), StepSource.aliasOf(key), live.number());
        }
        return linker.link();
    }
}
