package dev.motive.rules;

import java.util.List;
import java.util.Map;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.rule.LineMappings;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.kie.api.KieBase;

/** A package that Drools has compiled, as a base of its own, and the loader of its classes. */
record Built(KieBase base, Map<String, LineMappings> lines, ClassLoader loader) {
    static Built of(InternalKnowledgePackage compiled, ClassLoader loader) {
        InternalKnowledgeBase base =
                KnowledgeBaseFactory.newKnowledgeBase(RuleBaseFactory.newRuleBase(new BaseOptions(loader)));
        base.addPackages(List.of(compiled));
        return new Built(base, Map.copyOf(compiled.getDialectRuntimeRegistry().getLineMappings()), loader);
    }
}
