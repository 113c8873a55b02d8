package dev.motive.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.motive.input.BadInput;
import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import dev.motive.mind.Step;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.drools.base.rule.LineMappings;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.io.ByteArrayResource;
import org.kie.api.KieBase;
import org.kie.api.io.Resource;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.CompositeKnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import org.kie.internal.builder.conf.PropertySpecificOption;

/**
 * Compiles rule files into one KieBase for each step. A step whose DRL has changed is built whole: Drools' incremental
 * update can miss edits.
 */
public final class RuleCompiler {
    private RuleCompiler() {}

    /** What it returns lists every problem that it found and, if any is an error, has no rules that can fire. */
    public static CompiledRules compile(RuleSources sources) {
        try {
            return compileAll(sources);
        } catch (StackOverflowError tooDeep) {
            throw new BadInput(
                    "a rule has an expression too long for the compiler",
                    "Look for a chain of thousands of operators or calls, and split it up.");
        }
    }

    private static CompiledRules compileAll(RuleSources sources) {
        Problems problems = new Problems();
        Program program = Overlay.of(sources, problems);
        Map<Step, Built> steps = new EnumMap<>(Step.class);
        Map<Step, List<TextFile>> changed = new EnumMap<>(Step.class);
        for (Step step : Step.values()) {
            List<TextFile> drl = sourcesOf(program, step);
            Built known = drl.isEmpty() ? null : BuiltSteps.of(drl);
            if (known != null) {
                steps.put(step, known);
            } else if (!drl.isEmpty()) {
                changed.put(step, drl);
            }
        }
        steps.putAll(changed.isEmpty() ? Map.of() : build(changed, program, problems));
        Map<String, LineMappings> lines = new HashMap<>();
        Map<Step, KieBase> bases = new EnumMap<>(Step.class);
        steps.forEach((step, built) -> {
            lines.putAll(built.lines());
            if (!problems.hasErrors() && !program.rulesOf(step).isEmpty()) {
                bases.put(step, built.base());
            }
        });
        return new CompiledRules(sources, program, bases, new Blame(program, lines), problems.all());
    }

    /** The DRL that Drools is given for a step, which any Drools compiler should accept. */
    static List<TextFile> sourcesOf(Program program, Step step) {
        List<LiveRule> rules = program.rulesOf(step);
        List<Helper> helpers = program.helpersOf(rules);
        if (step == Step.START) {
            // What nothing calls yet is still compiled, somewhere, so that its mistakes are reported.
            List<Helper> unused = new ArrayList<>(program.helpers());
            unused.removeAll(program.helpersOf(program.rules()));
            helpers = unused.isEmpty() ? helpers : program.helpers();
        }
        return StepSource.of(program, step, rules, helpers).stream()
                .map(drl -> new TextFile(drl.name(), Code.withCellsRespelt(drl.text())))
                .toList();
    }

    static KnowledgeBuilderImpl newBuilder() {
        ClassLoader ours = RuleCompiler.class.getClassLoader();
        KnowledgeBuilderConfiguration options = KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(null, ours);
        options.setOption(PropertySpecificOption.DISABLED);
        options.setOption(ParallelRulesBuildThresholdOption.get(-1));
        return (KnowledgeBuilderImpl) KnowledgeBuilderFactory.newKnowledgeBuilder(options);
    }

    /** Builds them all or, if there is any error, none. */
    private static Map<Step, Built> build(Map<Step, List<TextFile>> steps, Program program, Problems problems) {
        KnowledgeBuilderImpl builder = newBuilder();
        CompositeKnowledgeBuilder batch = builder.batch();
        for (TextFile text : steps.values().stream().flatMap(List::stream).toList()) {
            Resource resource = new ByteArrayResource(text.text().getBytes(UTF_8), UTF_8.name());
            batch.add(resource.setSourcePath(text.name()), ResourceType.DRL);
        }
        batch.build();
        new CompileErrors(program, problems).report(List.copyOf(builder.getErrors()));
        Map<Step, Built> built = new EnumMap<>(Step.class);
        if (!problems.hasErrors()) {
            steps.forEach((step, drl) -> {
                Built one = BuildCache.keep(drl, builder, StepSource.packageOf(step));
                BuiltSteps.keep(drl, one);
                built.put(step, one);
            });
        }
        return built;
    }
}
