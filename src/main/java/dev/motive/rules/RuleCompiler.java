package dev.motive.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.motive.input.BadInput;
import dev.motive.input.Problems;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.mind.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.drools.base.rule.LineMappings;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.drl.parser.DroolsError;
import org.drools.io.ByteArrayResource;
import org.drools.io.DescrResource;
import org.kie.api.KieBase;
import org.kie.api.io.Resource;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.CompositeKnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import org.kie.internal.builder.conf.PropertySpecificOption;

/** Compiles rule files into one KieBase for each step. */
public final class RuleCompiler {
    private RuleCompiler() {}

    /**
     * Loads, on another core, the rules that nearly every world begins with. Most of that work is Drools' own start, which
     * a command would otherwise wait for once it had read its arguments and its world.
     */
    public static void warmUp() {
        Cores.meanwhile(() ->
                compile(new RuleSources(List.of(List.of(TextFile.read(Shipped.path("rules/traits.drl")))), List.of())));
    }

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
        List<Step> steps = Stream.of(Step.values())
                // A step with a designer's rules is the likeliest to need compiling, and so to take longest.
                .sorted(Comparator.comparing(step -> program.rulesOf(step).stream()
                        .allMatch(live -> program.isShipped(live.written().file()))))
                .toList();
        List<StepBuild.Outcome> outcomes = Cores.map(
                steps,
                step -> StepBuild.of(
                        program, program.rulesOf(step), step == Step.START ? program.spareHelpers() : List.of()));
        new CompileErrors(program, problems)
                .report(outcomes.stream()
                        .flatMap(each -> each.errors().stream())
                        .toList());
        Map<String, LineMappings> lines = new HashMap<>();
        Map<Step, KieBase> bases = new EnumMap<>(Step.class);
        for (int at = 0; at < steps.size() && !problems.hasErrors(); at++) {
            Linker.Built built = outcomes.get(at).built();
            if (built != null) {
                lines.putAll(built.lines());
                bases.put(steps.get(at), built.base());
            }
        }
        return new CompiledRules(sources, program, bases, lines, problems.all());
    }

    static KnowledgeBuilderImpl compile(List<TextFile> drl) {
        KnowledgeBuilderImpl builder = newBuilder();
        CompositeKnowledgeBuilder batch = builder.batch();
        for (TextFile text : drl) {
            Resource source =
                    new ByteArrayResource(text.text().getBytes(UTF_8), UTF_8.name()).setSourcePath(text.name());
            List<DroolsError> errors = new ArrayList<>();
            Resource parsed = new DescrResource(RuleFile.parse(source, text.text(), errors)).setSourcePath(text.name());
            // What does not parse is left for Drools to report with the rest.
            batch.add(errors.isEmpty() ? parsed : source, ResourceType.DRL);
        }
        batch.build();
        return builder;
    }

    static KnowledgeBuilderImpl newBuilder() {
        KnowledgeBuilderConfiguration options =
                KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(null, OurClasses.LOADER);
        options.setOption(PropertySpecificOption.DISABLED);
        options.setOption(ParallelRulesBuildThresholdOption.get(-1));
        return (KnowledgeBuilderImpl) KnowledgeBuilderFactory.newKnowledgeBuilder(options);
    }
}
