package dev.motive.rules;

import dev.motive.mind.Rule;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The events that some rules can make, as their text spells them. */
public final class Signals {
    private Signals() {}

    /** The rules that send each type. A type stays when its rule is switched off, with none. */
    public static Map<String, List<Rule>> sendersIn(CompiledRules rules) {
        Program program = rules.program();
        Map<String, List<Rule>> senders = new TreeMap<>();
        for (RuleFile file : program.files()) {
            typesIn(file.file().text()).forEach(type -> senders.put(type, List.of()));
        }
        senders.replaceAll((type, none) -> program.rules().stream()
                .filter(live -> typesIn(live.code()).contains(type))
                .map(LiveRule::rule)
                .toList());
        return senders;
    }

    private static List<String> typesIn(String code) {
        return Code.literals(code).stream()
                .filter(literal ->
                        literal.call().equals("signal") || literal.call().equals("announce"))
                .map(Code.Literal::text)
                .toList();
    }
}
