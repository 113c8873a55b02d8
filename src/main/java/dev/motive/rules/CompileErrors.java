package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.input.Spelling;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.drools.compiler.compiler.DescrBuildError;
import org.drools.compiler.compiler.FunctionError;
import org.drools.compiler.compiler.ImportError;
import org.drools.drl.ast.descr.RuleDescr;
import org.kie.internal.builder.KnowledgeBuilderError;
import org.kie.internal.jci.CompilationProblem;

/** Turns what Drools, MVEL and the Java compiler say into problems that a designer can act on. */
final class CompileErrors {
    private static final Pattern NO_PROPERTY =
            Pattern.compile("unable to resolve method using strict-mode: (?:\\w+\\.)*(\\w+)\\.([\\w$]+)\\(([^)]*)\\)");
    private static final Pattern NO_METHOD =
            Pattern.compile("The method (\\w+)\\(.*?\\) (?:is undefined for|in) the type (\\w+)");
    private static final Pattern NOT_A_FIELD =
            Pattern.compile("(\\w+) cannot be resolved or is not a field|The field \\w+\\.(\\w+) is not visible");
    private static final Pattern NO_TYPE = Pattern.compile("Unable to resolve (?:ObjectType '|type )(\\w+)(<)?");
    private static final Pattern HEAD_OF_FUNCTION = Pattern.compile("[^{]*\\{\\s*");
    private static final Pattern NAME_CALLED = Pattern.compile("[\\w$]++(?=\\()");
    private static final Pattern NOT_BOUND = Pattern.compile("^(\\$\\w+) cannot be resolved");
    private static final Pattern NO_ACCUMULATOR = Pattern.compile("Unknown accumulate function: '(\\w+)'");
    private static final Pattern NAME_AT_FAULT =
            Pattern.compile("(?<=The method )\\w+|[\\w$]+(?= cannot be resolved| is not visible)");
    private static final List<String> ACCUMULATORS =
            List.of("count", "sum", "min", "max", "average", "collectList", "collectSet");
    private static final Pattern QUOTED_EXPRESSION =
            Pattern.compile("(?s)(?<=^Predicate ').+(?=' must)|(?<=^Unable to analyze expression ').+(?=')"
                    + "|(?<=^Unable to Analyse Expression ).+?(?=:\\s*\\n)");
    private static final Pattern MVEL_REASON = Pattern.compile("\\[Error: (.*)]");

    private static final String CHECK_THE_CALL = "Check the name, and how many it takes, of which types.";
    private static final String WIDEN = " In a pattern, make a whole number fit a double with 1.0 * distance.";

    private final Program program;
    private final Problems problems;
    private final Set<String> brokenFunctions = new HashSet<>();
    private final Set<Origin> reported = new HashSet<>();
    private boolean anyImportFailed;

    CompileErrors(Program program, Problems problems) {
        this.program = program;
        this.problems = problems;
    }

    void report(List<KnowledgeBuilderError> errors) {
        for (KnowledgeBuilderError error : errors) {
            anyImportFailed |=
                    error instanceof ImportError failed && !failed.getGlobal().startsWith(Unit.PACKAGES);
            if (error instanceof FunctionError function) {
                brokenFunctions.add(function.getFunctionDescr().getName());
            }
        }
        errors.forEach(this::report);
        if (!problems.hasErrors()) {
            // None may be taken for an echo of another, or rules with classes missing would be run.
            errors.forEach(error -> problems.error(Origin.NOWHERE, error.getMessage(), ""));
        }
    }

    private void report(KnowledgeBuilderError error) {
        String file = error.getResource() == null ? "" : error.getResource().getSourcePath();
        if (error instanceof ImportError unknown) {
            reportImport(unknown.getGlobal());
        } else if (error instanceof DescrBuildError build
                && build.getObject() instanceof CompilationProblem[] found
                && build.getDescr() instanceof RuleDescr rule) {
            for (CompilationProblem problem : found) {
                int line = Blame.lineOf(problem.getStartLine(), rule.getConsequenceOffset(), rule.getConsequenceLine());
                report(within(new Origin(file, line), rule, problem.getMessage()), problem.getMessage());
            }
        } else if (error instanceof FunctionError function
                && function.getObject() instanceof CompilationProblem[] found) {
            for (int at = 0; at < found.length; at++) {
                report(
                        new Origin(
                                file,
                                function.getLines()[at]
                                        + linesAboveBodyOf(
                                                function.getFunctionDescr().getName())),
                        found[at].getMessage());
            }
        } else if (!error.getMessage().contains("Unable to generate rule invoker")) {
            int[] lines = error.getLines();
            Origin origin = new Origin(file, lines.length == 0 ? 0 : Math.max(0, lines[0]));
            if (error instanceof DescrBuildError build && build.getParentDescr() instanceof RuleDescr rule) {
                reportAsWritten(origin, rule, error.getMessage());
            } else {
                report(origin, error.getMessage());
            }
        }
    }

    /** Drools quotes a constraint as {@link Arithmetic} has rewritten it, and gives the line where its pattern begins. */
    private void reportAsWritten(Origin origin, RuleDescr rule, String said) {
        Matcher quoted = QUOTED_EXPRESSION.matcher(said);
        Optional<Passage> written = program.knownAs(rule.getName())
                .filter(live -> quoted.find(0))
                .flatMap(live -> live.passagesHolding(quoted.group()))
                // An earlier pattern, of another type, may have the same constraint.
                .min(Comparator.comparing(passage -> passage.origin().line() < origin.line()));
        report(
                pinned(written.map(Passage::origin).orElse(origin), rule, said),
                written.map(own -> quoted.replaceFirst(Matcher.quoteReplacement(own.text())))
                        .orElse(said));
    }

    /** Drools numbers a function's lines as if its first statement stood on the line where it begins. */
    private int linesAboveBodyOf(String function) {
        return program.helpers().stream()
                .filter(helper -> helper.name().equals(function))
                .map(helper -> HEAD_OF_FUNCTION.matcher(Code.withoutComments(SpinGuard.helper(program, helper))))
                .filter(Matcher::lookingAt)
                .mapToInt(head -> StringUtils.countMatches(head.group(), '\n'))
                .sum();
    }

    /** Every file is given every import, so Drools blames them all. */
    private void reportImport(String name) {
        for (RuleFile parsed : program.files()) {
            parsed.imports().stream()
                    .filter(statement -> statement.contains(name))
                    .forEach(statement -> problems.error(
                            parsed.file().originAt(parsed.file().text().indexOf(statement)),
                            "there is no " + name + " to import",
                            "Motive's own types need no import."));
        }
    }

    /** Drools gives the line where a pattern begins, or none. The name that it could not find gives the true one. */
    private Origin pinned(Origin origin, RuleDescr rule, String said) {
        Matcher unknown = NO_PROPERTY.matcher(said);
        List<Passage> conditions = program.knownAs(rule.getName())
                .filter(live -> unknown.find(0))
                .flatMap(live -> live.ancestry().stream().map(WrittenRule::conditionText))
                .toList();
        for (Passage passage : conditions) {
            Matcher name = Pattern.compile("(?<![\\w$])" + Pattern.quote(unknown.group(2)) + "\\b")
                    .matcher(Code.withoutStringsOrComments(passage.text()));
            while (name.find()) {
                if (!passage.spans(origin.line())
                        || passage.originAt(name.start()).line() >= origin.line()) {
                    return passage.originAt(name.start());
                }
            }
        }
        return origin.line() > 0 ? origin : origin.atLine(rule.getLine());
    }

    /** What calls a broken function fails too, and has nothing of its own to fix. */
    private boolean isEcho(String said) {
        return ((anyImportFailed || said.contains(Unit.PACKAGES)) && said.contains("mport"))
                || !Collections.disjoint(
                        brokenFunctions,
                        NAME_CALLED
                                .matcher(said)
                                .results()
                                .map(MatchResult::group)
                                .toList());
    }

    /** An error above the consequence is in an {@code eval} or an {@code accumulate}, whose line Drools does not keep. */
    private Origin within(Origin origin, RuleDescr rule, String said) {
        if (origin.line() >= rule.getConsequenceLine()) {
            return origin.atLine(Math.min(origin.line(), rule.getEndLine()));
        }
        Matcher name = NAME_AT_FAULT.matcher(said);
        return program.knownAs(rule.getName())
                .map(live -> Blame.javaCondition(
                        live,
                        (number, eval) -> name.find(0) && Code.namesIn(eval).contains(name.group())))
                .findFirst()
                .orElse(origin.atLine(rule.getLine()));
    }

    private void report(Origin origin, String said) {
        if (!reported.add(origin) && said.startsWith("Unable to analyze expression")) {
            return; // Drools has just said why.
        }
        Matcher property = NO_PROPERTY.matcher(said);
        Matcher method = NO_METHOD.matcher(said);
        Matcher field = NOT_A_FIELD.matcher(said);
        Matcher type = NO_TYPE.matcher(said);
        Matcher mvel = MVEL_REASON.matcher(said);
        Matcher variable = NOT_BOUND.matcher(said);
        Matcher accumulator = NO_ACCUMULATOR.matcher(said);
        if (isEcho(said)) {
            return;
        }
        if (property.find()) {
            reportUnknown(origin, property.group(1), property.group(2));
        } else if (method.find()) {
            reportUnknown(origin, method.group(2), method.group(1));
        } else if (variable.find()) {
            reportUnknown(origin, "", variable.group(1));
        } else if (accumulator.find()) {
            problems.error(
                    rulesAt(origin)
                            .map(live -> live.written().passage())
                            .map(rule -> rule.originAt(Math.max(0, rule.text().indexOf(accumulator.group(1)))))
                            .findFirst()
                            .orElse(origin),
                    "accumulate has no function called " + accumulator.group(1),
                    Spelling.suggest(
                            accumulator.group(1), ACCUMULATORS, "It has " + String.join(", ", ACCUMULATORS) + "."));
        } else if (field.find()) {
            String name = field.group(field.group(1) != null ? 1 : 2);
            problems.error(
                    origin,
                    name + " is not a field",
                    "After \"then\" is Java, where a property needs brackets: " + name + "().");
        } else if (type.find() && type.group(2) != null) {
            problems.error(
                    origin,
                    "Drools cannot read the <...> in the type of a function's parameter",
                    "Write only " + type.group(1) + ".");
        } else if (type.find(0)) {
            problems.error(
                    origin,
                    "there is no type called " + type.group(1),
                    Spelling.suggest(type.group(1), Vocabulary.types().keySet(), "docs/reference.md lists the types."));
        } else {
            String reason = mvel.find() ? said.lines().findFirst().orElse("") + " " + mvel.group(1) : said.strip();
            problems.error(
                    origin,
                    reason.replaceAll(
                                    "\\b(dev\\.motive\\.mind|java\\.lang|" + Unit.PACKAGES
                                            + "\\d+)\\.|\\s*\\[Line: \\d+, Column: \\d+]",
                                    "")
                            .replaceAll(" (in|on) (the )?rule 'r\\d+x'", "")
                            .replaceAll("\\s+", " "),
                    "");
        }
    }

    private Stream<LiveRule> rulesAt(Origin origin) {
        return program.rules().stream()
                .filter(live -> live.rule().origin().file().equals(origin.file())
                        && live.written().passage().spans(origin.line()));
    }

    /** The variables of the rule that a line is in. */
    private List<String> boundNear(Origin origin) {
        return rulesAt(origin)
                .flatMap(live ->
                        Pattern.compile("\\$\\w+(?=\\s*:)").matcher(live.code()).results())
                .map(MatchResult::group)
                .toList();
    }

    private void reportUnknown(Origin origin, String type, String member) {
        List<String> usages = Vocabulary.usagesOf(type, member);
        if (!usages.isEmpty()) {
            problems.error(
                    origin, member + " is given the wrong arguments", "Write " + String.join(" or ", usages) + ".");
        } else if (program.helpers().stream().anyMatch(helper -> helper.name().equals(member))) {
            problems.error(
                    origin, member + " is given the wrong arguments", "Compare them with its definition." + WIDEN);
        } else if (member.startsWith("$")) {
            problems.error(
                    origin,
                    member + " is not bound",
                    Spelling.suggest(
                            member, boundNear(origin), "Bind it in an earlier pattern, as " + member + " : ..."));
        } else if (type.equals("Subject") && Vocabulary.membersOf("World").contains(member)) {
            problems.error(
                    origin,
                    "a Mind knows the world's own facts, and cannot ask it for " + member,
                    "Use its beliefs, or have a World rule set a fact for it to read.");
        } else if (Vocabulary.types().containsKey(type)) {
            problems.error(
                    origin,
                    "a " + type + " has no " + member,
                    Spelling.nearest(member, Vocabulary.membersOf(type))
                                    .map(meant -> "Did you mean " + meant + "?")
                                    .orElse("A name needs quotes.")
                            + " To read a fact, write has(\"" + member + "\"), number(\"" + member
                            + "\") or text(...). docs/reference.md lists the rest.");
        } else if (type.equals("Math") || type.equals(Extremes.class.getSimpleName())) {
            problems.error(origin, "Math has no " + member + " for these arguments", CHECK_THE_CALL + WIDEN);
        } else if (type.startsWith("Rule_")
                || program.helpers().stream()
                        .anyMatch(helper -> helper.className().equals(type))) {
            List<String> functions =
                    program.helpers().stream().map(Helper::name).toList();
            problems.error(
                    origin,
                    "there is no function called " + member,
                    Spelling.suggest(member, functions, "Call it on something, as $me." + member + "(...)."));
        } else {
            problems.error(origin, "a " + type + " has no " + member + " for these arguments", CHECK_THE_CALL);
        }
    }
}
