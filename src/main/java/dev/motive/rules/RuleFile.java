package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.jspecify.annotations.Nullable;
import org.kie.api.io.Resource;

/**
 * A parsed rule file.
 *
 * @param imports its import statements, as written
 */
record RuleFile(TextFile file, List<WrittenRule> rules, List<Helper> helpers, List<String> imports) {
    static final Pattern DECLARATION = Pattern.compile("(?m)^[ \\t]*(rule|query|function)\\b");
    /** Drools' lexer has no words of its own for this, and throws. */
    private static final String UNREADABLE = "it has a character that cannot stand where it does";

    private static final Pattern SALIENCE = Pattern.compile("\\bsalience\\s+-?\\d+");
    private static final Pattern PARSER_NOISE =
            Pattern.compile("\\[ERR \\d+] Line \\d+:-?\\d+ | in (rule|query|pattern)\\b.*");

    /** Its quoted words. */
    List<Code.Literal> literals() {
        List<Code.Literal> literals = new ArrayList<>();
        rules.forEach(rule -> literals.addAll(rule.literals()));
        helpers.forEach(helper -> literals.addAll(helper.literals()));
        return literals;
    }

    static List<RuleFile> parseAll(List<TextFile> files, Problems problems) {
        List<Map.Entry<RuleFile, Problems>> parsed = Cores.map(files, file -> {
            Problems own = new Problems();
            return Map.entry(parse(file, own), own);
        });
        parsed.forEach(each -> problems.addAll(each.getValue().all()));
        return parsed.stream().map(Map.Entry::getKey).toList();
    }

    /** A declaration that does not parse is reported and left out, so that the rest can still be checked. */
    static RuleFile parse(TextFile file, Problems problems) {
        PackageDescr stored = StoredParses.find(file.text());
        if (stored != null) {
            return of(file, stored, problems);
        }
        if (!Bounds.check(file, problems)) {
            return new RuleFile(new TextFile(file.name(), ""), List.of(), List.of(), List.of());
        }
        List<DroolsError> errors = new ArrayList<>();
        PackageDescr parsed = parse(file.text(), errors);
        TextFile sound = file;
        if (!errors.isEmpty()) {
            sound = withoutBrokenDeclarations(file, problems);
            errors.clear();
            parsed = parse(sound.text(), errors);
            errors.stream().limit(1).forEach(error -> report(error, file, 1, problems));
        }
        return of(sound, parsed, problems);
    }

    private static RuleFile of(TextFile file, PackageDescr parsed, Problems problems) {
        refuseState(file, parsed, problems);
        List<WrittenRule> rules = new ArrayList<>();
        List<Helper> helpers = new ArrayList<>();
        parsed.getFunctions().forEach(each -> helpers.add(new Helper(each.getName(), Passage.of(file, each), each)));
        for (RuleDescr rule : parsed.getRules()) {
            if (rule.isQuery()) {
                helpers.add(new Helper(rule.getName(), Passage.of(file, rule), rule));
            } else {
                rules.add(WrittenRule.of(file, rule));
            }
        }
        List<String> imports = Stream.of(
                        parsed.getImports(), parsed.getFunctionImports(), parsed.getAccumulateImports())
                .flatMap(List::stream)
                .map(statement -> Passage.of(file, statement).text())
                .toList();
        return new RuleFile(file, rules, helpers, imports);
    }

    static PackageDescr parse(String text, List<DroolsError> errors) {
        return parse(null, text, errors);
    }

    /** Errors in compiling it will name the resource. */
    static PackageDescr parse(@Nullable Resource resource, String text, List<DroolsError> errors) {
        DrlParser parser = new DrlParser();
        PackageDescr parsed;
        try {
            parsed = parser.parse(resource, Code.withCellsRespelt(text));
        } catch (DroolsParserException alsoInItsErrors) {
            parsed = null;
        }
        errors.addAll(parser.getErrors());
        if (parsed == null) {
            return new PackageDescr();
        }
        if (errors.isEmpty()) {
            Arithmetic.correct(parsed);
        }
        return parsed;
    }

    private static TextFile withoutBrokenDeclarations(TextFile file, Problems problems) {
        String text = file.text();
        StringBuilder sound = new StringBuilder();
        Matcher next = DECLARATION.matcher(Code.withoutStringsOrComments(text));
        while (sound.length() < text.length()) {
            int start = sound.length();
            String piece = text.substring(start, next.find() ? next.start() : text.length());
            List<DroolsError> errors = new ArrayList<>();
            Matcher salience = SALIENCE.matcher(Code.withoutStringsOrComments(piece));
            if (salience.find()) {
                // Drools wants it after the annotations. It is refused wherever it stands.
                Refusals.refuseAttribute(
                        new AttributeDescr("salience"), file.originAt(start + salience.start()), problems);
                piece = piece.substring(0, salience.start())
                        + Code.blank(salience.group())
                        + piece.substring(salience.end());
            }
            parse(piece.stripTrailing(), errors);
            if (!errors.isEmpty()) {
                Slips.in(new Passage(file, start, start + piece.length()))
                        .ifPresentOrElse(
                                slip -> problems.addAll(List.of(slip)),
                                () -> report(
                                        errors.get(0),
                                        file,
                                        file.originAt(start).line(),
                                        problems));
            }
            sound.append(errors.isEmpty() ? piece : Code.blank(piece));
        }
        return new TextFile(file.name(), sound.toString());
    }

    private static void report(DroolsError error, TextFile file, int firstLine, Problems problems) {
        int line = firstLine + Math.max(1, error.getLines().length == 0 ? 1 : error.getLines()[0]) - 1;
        String said = PARSER_NOISE
                .matcher(error.getMessage().lines().findFirst().orElse(""))
                .replaceAll("")
                .replaceFirst("^(mismatched input|no viable alternative at input)", "unexpected")
                .replace("unexpected '<eof>'", "it stops too soon")
                .replaceFirst("^Unexpected error.*", UNREADABLE)
                .replaceFirst("^Line \\d+:\\d+ unexpected exception at input ('.*?').*", "unexpected $1");
        problems.error(new Origin(file.name(), line), "this is not valid DRL: " + said, adviceOn(said));
    }

    private static String adviceOn(String mistake) {
        return switch (mistake.strip()) {
            case "unexpected 'and'", "unexpected 'or'" -> "Inside a pattern, \"and\" is a comma and \"or\" is ||.";
            case UNREADABLE -> "In text, write a backslash as \\\\.";
            case "unexpected '='" -> "Compare with ==, and bind with a colon: $it : target.";
            default ->
                mistake.startsWith("unexpected '@'")
                        ? "Annotations follow the name: rule \"name\" @rung(hide) @rank(650) when ..."
                        : "A rule reads: rule \"name\" when CONDITIONS then STATEMENTS end. Check its brackets and quotes.";
        };
    }

    private static void refuseState(TextFile file, PackageDescr parsed, Problems problems) {
        Stream.<List<? extends BaseDescr>>of(
                        parsed.getGlobals(),
                        parsed.getClassAndEnumDeclarationDescrs(),
                        List.copyOf(parsed.getEntryPointDeclarations()),
                        List.copyOf(parsed.getWindowDeclarations()))
                .flatMap(List::stream)
                .forEach(declared -> problems.error(
                        new Origin(file.name(), Math.max(1, declared.getLine())),
                        "rules cannot declare globals or types, since Drools forgets everything after each batch",
                        "Keep state in facts: $me.set(\"name\", value), or world.set(...) for the whole world."));
        parsed.getAttributes()
                .forEach(attribute -> Refusals.refuseAttribute(
                        attribute, new Origin(file.name(), Math.max(1, attribute.getLine())), problems));
    }
}
