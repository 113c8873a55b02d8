package dev.motive.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import dev.motive.mind.Step;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.rule.LineMappings;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.io.ByteArrayResource;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.kie.api.KieBase;
import org.kie.api.io.Resource;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.CompositeKnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import org.kie.internal.builder.conf.PropertySpecificOption;

/** Compiles rule files into one KieBase for each step. Each is built whole: Drools' incremental update can miss edits. */
public final class RuleCompiler {
    private RuleCompiler() {}

    /** What it returns lists every problem that it found and, if any is an error, has no rules that can fire. */
    public static CompiledRules compile(RuleSources sources) {
        Problems problems = new Problems();
        Program program = Overlay.of(sources, problems);
        KnowledgeBuilderImpl builder = build(program);
        Map<String, LineMappings> lines = new HashMap<>();
        for (InternalKnowledgePackage built : builder.getPackages()) {
            lines.putAll(built.getDialectRuntimeRegistry().getLineMappings());
        }
        new CompileErrors(program, problems).report(List.copyOf(builder.getErrors()));
        Map<Step, KieBase> bases = new EnumMap<>(Step.class);
        for (Step step : Step.values()) {
            if (!problems.hasErrors() && !program.rulesOf(step).isEmpty()) {
                bases.put(step, baseOf(builder, StepSource.packageOf(step)));
            }
        }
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
        return StepSource.of(program, step, rules, helpers);
    }

    static KnowledgeBuilderImpl newBuilder() {
        ClassLoader ours = RuleCompiler.class.getClassLoader();
        KnowledgeBuilderConfiguration options = KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(null, ours);
        options.setOption(PropertySpecificOption.DISABLED);
        options.setOption(ParallelRulesBuildThresholdOption.get(-1));
        return (KnowledgeBuilderImpl) KnowledgeBuilderFactory.newKnowledgeBuilder(options);
    }

    private static KnowledgeBuilderImpl build(Program program) {
        KnowledgeBuilderImpl builder = newBuilder();
        CompositeKnowledgeBuilder batch = builder.batch();
        for (Step step : Step.values()) {
            for (TextFile text : sourcesOf(program, step)) {
                Resource resource = new ByteArrayResource(text.text().getBytes(UTF_8), UTF_8.name());
                batch.add(resource.setSourcePath(text.name()), ResourceType.DRL);
            }
        }
        batch.build();
        return builder;
    }

    static KieBase baseOf(KnowledgeBuilderImpl builder, String packageName) {
        BaseOptions options = new BaseOptions(builder.getRootClassLoader());
        InternalKnowledgeBase base = KnowledgeBaseFactory.newKnowledgeBase(RuleBaseFactory.newRuleBase(options));
        base.addPackages(List.of(builder.getPackage(packageName)));
        return base;
    }
}
