package dev.motive.rules;

import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import dev.motive.mind.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes an edit of a rule file as an overlay, so that the file itself can stay as it is. */
public final class Amendment {
    private static final String RULE = "rule ";

    private Amendment() {}

    /**
     * The rules, functions and queries that are new or changed, and a switch for each rule that is gone. An edit of a
     * rule that a later file replaces had no effect, and is kept as a comment so that it still has none.
     */
    public static String between(TextFile original, TextFile edited, List<Rule> inForce) {
        Set<String> replaced = inForce.stream()
                .filter(rule -> !rule.origin().file().equals(edited.name()))
                .map(rule -> RULE + rule.name())
                .collect(Collectors.toSet());
        RuleFile before = RuleFile.parse(original, new Problems());
        RuleFile after = RuleFile.parse(edited, new Problems());
        Map<String, String> old = partsOf(before);
        List<String> parts = new ArrayList<>(List.of("// Changes to " + original.name() + "."));
        parts.addAll(after.imports());
        partsOf(after).forEach((name, text) -> {
            if (!text.equals(old.get(name))) {
                parts.add(replaced.contains(name) ? text.replaceAll("(?m)^", "// ") : text);
            }
        });
        List<String> redefined = after.helpers().stream()
                .filter(helper -> before.helpers().stream()
                        .anyMatch(was -> was.name().equals(helper.name())
                                && !was.passage().text().equals(helper.passage().text())))
                .map(Helper::name)
                .toList();
        if (!redefined.isEmpty()) {
            parts.add(Clashes.directiveFor(redefined));
        }
        before.rules().stream()
                .filter(rule -> !replaced.contains(RULE + rule.name()))
                .filter(rule ->
                        after.rules().stream().noneMatch(kept -> kept.name().equals(rule.name())))
                .forEach(rule -> parts.add(RULE + Code.quote(rule.name()) + " when eval(false) then end"));
        return String.join("\n\n", parts) + "\n";
    }

    /** Each with the comments above it. */
    private static Map<String, String> partsOf(RuleFile file) {
        Map<String, String> parts = new LinkedHashMap<>();
        file.helpers().forEach(helper -> parts.put("helper " + helper.name(), withComments(helper.passage())));
        file.rules().forEach(rule -> parts.put(RULE + rule.name(), withComments(rule.passage())));
        return parts;
    }

    private static String withComments(Passage passage) {
        List<String> above =
                passage.file().text().substring(0, passage.start()).lines().toList();
        int first = above.size();
        while (first > 0 && above.get(first - 1).strip().startsWith("//")) {
            first--;
        }
        return (String.join("\n", above.subList(first, above.size())) + "\n" + passage.text()).strip();
    }
}
