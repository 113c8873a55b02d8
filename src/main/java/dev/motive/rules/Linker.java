package dev.motive.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.LineMappings;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.kie.api.KieBase;

/** Makes one base of rules that are picked from some units. Which units they were compiled in does not show in it. */
final class Linker {
    /** A base, where the lines of its generated classes come from, and their loader. */
    record Built(KieBase base, Map<String, LineMappings> lines, ClassLoader loader) {}

    private final ClassLoader loader = new Mender();
    private final Map<List<String>, InternalKnowledgePackage> packages = new LinkedHashMap<>();
    private final List<RuleImpl> picked = new ArrayList<>();

    /** Takes a rule or a query. {@link Hooks} reads the number back as the rule fires. */
    RuleImpl pick(Unit unit, String name, int number) {
        RuleImpl rule =
                packages.computeIfAbsent(unit.keys(), keys -> unit.open(loader)).getRule(name);
        rule.setLoadOrder(number);
        picked.add(rule);
        return rule;
    }

    Built link() {
        Map<String, LineMappings> lines = new HashMap<>();
        for (InternalKnowledgePackage compiled : packages.values()) {
            lines.putAll(compiled.getDialectRuntimeRegistry().getLineMappings());
            rulesOf(compiled).clear();
        }
        InternalKnowledgeBase base =
                KnowledgeBaseFactory.newKnowledgeBase(RuleBaseFactory.newRuleBase("motive", new BaseOptions(loader)));
        base.addPackages(packages.values());
        base.addRules(picked);
        Froms.keepOnlyMatches(base);
        return new Built(base, lines, loader);
    }

    /** A base would add them all, package by package. Drools' own way to remove one removes its classes too. */
    private static Map<?, ?> rulesOf(InternalKnowledgePackage compiled) {
        try {
            return (Map<?, ?>) FieldUtils.readField(compiled, "rules", true);
        } catch (IllegalAccessException closed) {
            throw new LinkageError("cannot read the rules of Drools' package", closed);
        }
    }
}
