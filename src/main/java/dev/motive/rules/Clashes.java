package dev.motive.rules;

import dev.motive.input.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.PatternDescr;

/** Drools has one name space for all the files, so a function's name could change what other code means. */
final class Clashes {
    static final String REPLACE = "replace";

    private final Program program;
    private final Problems problems;
    private final List<Passage> code = new ArrayList<>();

    private Clashes(Program program, Problems problems) {
        this.program = program;
        this.problems = problems;
        program.rules().forEach(live -> live.ancestry().forEach(link -> code.add(link.passage())));
        program.helpers().forEach(helper -> code.add(helper.passage()));
    }

    /** Returns the functions that Drools must not be given. */
    static Set<Helper> check(Program program, Problems problems) {
        Clashes clashes = new Clashes(program, problems);
        clashes.checkReplacements();
        Set<String> names = new HashSet<>();
        clashes.code.forEach(passage -> names.addAll(Code.namesIn(passage.text())));
        Set<String> members = Vocabulary.members();
        Set<Helper> refused = new HashSet<>();
        for (Helper helper : program.helpers()) {
            Optional<String> harm = !(helper.descr() instanceof FunctionDescr)
                    ? Optional.empty()
                    : names.contains(helper.className()) && !helper.className().equals(helper.name())
                            ? Optional.of("Drools would make a class of it, which would hide " + helper.className())
                            : members.contains(helper.name()) ? clashes.memberHiddenBy(helper) : Optional.empty();
            harm.ifPresent(why -> {
                problems.error(
                        helper.passage().origin(),
                        "a function cannot be called " + helper.name() + ": " + why,
                        "Give it another name.");
                refused.add(helper);
            });
        }
        return refused;
    }

    /** The rule that says that these functions are meant to replace earlier ones. */
    static String directiveFor(List<String> functions) {
        return "rule \"my own " + String.join(", ", functions) + "\" @" + REPLACE + "(" + String.join(", ", functions)
                + ") when then end";
    }

    private void checkReplacements() {
        Map<String, Helper> latest = new HashMap<>();
        for (RuleFile file : program.files()) {
            List<String> meant = file.rules().stream()
                    .flatMap(rule -> Code.items(rule.annotations().getOrDefault(REPLACE, "")).stream())
                    .toList();
            for (Helper helper : file.helpers()) {
                Helper older = latest.put(helper.name(), helper);
                if (older != null && !meant.contains(helper.name()) && !isCopy(helper.passage(), older.passage())) {
                    refuseIfCalledEarlier(helper, older, file);
                }
            }
        }
    }

    /** Whoever has edited a copy of a whole file means its functions to be used. */
    private static boolean isCopy(Passage copy, Passage original) {
        return copy.text().equals(original.text()) || copy.fileName().equals(original.fileName());
    }

    private void refuseIfCalledEarlier(Helper helper, Helper older, RuleFile file) {
        List<String> earlier = program.files().subList(0, program.files().indexOf(file)).stream()
                .map(each -> each.file().name())
                .toList();
        code.stream()
                .filter(passage -> earlier.contains(passage.file().name()))
                .filter(passage -> Code.calledIn(passage.text()).contains(helper.name()))
                .findFirst()
                .ifPresent(caller -> problems.error(
                        helper.passage().origin(),
                        helper.name() + " is already defined at "
                                + older.passage().origin() + ", and is called from " + caller.origin(),
                        "Give this one another name. To have every rule call it, add: "
                                + directiveFor(List.of(helper.name()))));
    }

    /** In a pattern, a function comes before a method of the same name. Its own file may mean it to. */
    private Optional<String> memberHiddenBy(Helper function) {
        return program.rules().stream()
                .flatMap(live -> live.ancestry().stream())
                .filter(rule -> !rule.file().equals(function.passage().file()))
                .flatMap(rule -> callsOfMember(rule, function.name()))
                .findFirst()
                .map(member -> "it would be called in place of " + member);
    }

    private static Stream<String> callsOfMember(WrittenRule rule, String name) {
        return rule.parts().stream()
                .filter(PatternDescr.class::isInstance)
                .map(PatternDescr.class::cast)
                .filter(pattern -> pattern.getObjectType() != null
                        && Vocabulary.membersOf(pattern.getObjectType()).contains(name))
                .filter(pattern -> pattern.getDescrs().stream()
                        .anyMatch(test -> Code.calledIn(test.getText()).contains(name)))
                .map(pattern ->
                        "the " + name + " of a " + pattern.getObjectType() + ", as at " + rule.originOf(pattern));
    }
}
