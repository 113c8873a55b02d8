package dev.motive.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.drools.base.rule.Declaration;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;

/**
 * The first few matches of a condition that agree with what is already bound. They go by the text of their variables,
 * so Drools' order does not show. There may be millions, and most are passed over at their first variable.
 */
final class Shortlist {
    /** How many of the things that failed a constraint are shown. */
    private static final int LONGEST = 3;

    /** The text is its part of "$a=fox-1, $b=goblin-2}". */
    private record Binding(String name, @Nullable Object value, String text) {}

    /** One match after another is mostly of the same facts, so it is read again only for another. */
    private static final class Variable {
        private final Declaration declaration;
        private final String ending;
        private final @Nullable String wanted;
        private @Nullable Object fact;
        private @Nullable Binding binding;

        Variable(Declaration declaration, boolean isLast, Map<String, Object> given) {
            this.declaration = declaration;
            ending = isLast ? "}" : ", ";
            String name = declaration.getIdentifier();
            wanted = given.containsKey(name) ? textOf(given.get(name)) : null;
        }

        @SuppressWarnings("ReferenceEquality") // Two views of one thing are equal, and may yet read differently.
        Binding in(TupleImpl match) {
            Object next = match.getObject(declaration);
            if (binding == null || next != fact) {
                Object value = declaration.getValue(null, next);
                binding = new Binding(declaration.getIdentifier(), value, textOf(value));
                fact = next;
            }
            return binding;
        }

        /** Views are made afresh for each match, so they are compared by name. */
        boolean agreesIn(TupleImpl match) {
            return wanted == null || wanted.equals(in(match).text);
        }

        private String textOf(@Nullable Object value) {
            return declaration.getIdentifier() + "=" + value + ending;
        }
    }

    private final Map<String, Object> given;
    private final List<List<Binding>> kept = new ArrayList<>();

    /** Each branch of an {@code or} has its own. */
    private final IdentityHashMap<RuleTerminalNode, Variable[]> variables = new IdentityHashMap<>(2);

    Shortlist(Map<String, Object> given) {
        this.given = given;
    }

    void offer(Match offered) {
        TupleImpl match = (TupleImpl) offered;
        Variable[] own = variables.computeIfAbsent((RuleTerminalNode) match.getSink(), this::variablesOf);
        for (Variable variable : own) {
            if (!variable.agreesIn(match)) {
                return;
            }
        }
        int place = kept.size();
        while (place > 0 && precedes(own, match, kept.get(place - 1))) {
            place--;
        }
        if (place < LONGEST) {
            kept.add(place, Arrays.stream(own).map(each -> each.in(match)).toList());
            kept.subList(Math.min(LONGEST, kept.size()), kept.size()).clear();
        }
    }

    private Variable[] variablesOf(RuleTerminalNode end) {
        Declaration[] declared = end.getAllDeclarations().clone();
        Arrays.sort(declared, Comparator.comparing(Declaration::getIdentifier));
        Variable[] all = new Variable[declared.length];
        Arrays.setAll(all, at -> new Variable(declared[at], at == all.length - 1, given));
        return all;
    }

    private static boolean precedes(Variable[] variables, TupleImpl match, List<Binding> other) {
        for (int at = 0; at < Math.min(variables.length, other.size()); at++) {
            String text = variables[at].in(match).text;
            if (!text.equals(other.get(at).text)) {
                return text.compareTo(other.get(at).text) < 0;
            }
        }
        return variables.length > other.size();
    }

    /** Each match's variables, by name. */
    List<Map<String, Object>> matches() {
        List<Map<String, Object>> matches = new ArrayList<>();
        for (List<Binding> bindings : kept) {
            Map<String, Object> bound = new TreeMap<>();
            bindings.forEach(binding -> bound.put(binding.name, binding.value));
            matches.add(bound);
        }
        return matches;
    }
}
