package dev.motive.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * Has whatever could go on for ever count its {@link Laps}. It adds no line ends, and nothing at all to code that cannot
 * spin.
 */
final class SpinGuard {
    private static final String HOOKS = Hooks.class.getName();
    private static final String ENTER = " int motiveDepth = " + HOOKS + ".enter(); try { ";
    private static final String LEAVE = " } finally { " + HOOKS + ".leave(motiveDepth); } ";
    private static final Pattern LOOP = Pattern.compile(
            "(?<![\\w$.@])(?:(while|for)\\s*\\(|(do)\\b(?!\\s*\\[))|Stream\\s*\\.\\s*(?:iterate|generate|range\\w*)\\s*\\(");
    private static final Pattern FROM = Pattern.compile("(?<![\\w$.])from\\s+(?!accumulate\\b|collect\\b)");
    private static final Pattern EMPTY_BODY = Pattern.compile("\\s*;");
    private static final Pattern BLOCK = Pattern.compile("\\s*\\{");

    /** Two make pairs, which a rule may well want of a whole world. */
    private static final int UNGUARDED_FROMS = 2;

    private record Insertion(int at, String text) {}

    private final String text;
    private final String code;
    private final int site;
    private final int firstLine;
    private final List<Insertion> insertions = new ArrayList<>();

    private SpinGuard(String text, int site, int firstLine) {
        this.text = text;
        this.site = site;
        this.firstLine = firstLine;
        code = Code.withoutStringsOrComments(text);
        guardLoops();
    }

    /** What a guard knows its rule by. It counts lines from the rule's first, so that it is the same wherever that is. */
    static int siteOf(LiveRule live) {
        return siteOf("rule " + live.written().name());
    }

    static int siteOf(Helper helper) {
        return siteOf("helper " + helper.name());
    }

    private static int siteOf(String name) {
        return (int) Fingerprint.bitsOf(name) >>> 1;
    }

    static String consequence(LiveRule live) {
        Passage written = live.written().consequenceText();
        SpinGuard guard =
                new SpinGuard(Code.withoutComments(written.text()), siteOf(live), live.linesTo(written.origin()));
        return guard.insertions.isEmpty() ? guard.text : ENTER + guard.guarded() + LEAVE;
    }

    /** Each {@code from} multiplies the matches that Drools holds at once. */
    static String conditions(String text, LiveRule live, WrittenRule link) {
        WrittenRule place = link.file().equals(live.written().file()) ? link : live.written();
        SpinGuard guard = new SpinGuard(
                text, siteOf(live), live.linesTo(place.conditionText().origin()));
        live.ancestry().stream()
                .flatMap(each -> each.conditions().stream())
                .flatMap(condition -> sourcesIn(condition).stream())
                .skip(UNGUARDED_FROMS)
                .distinct()
                .forEach(guard::guardSource);
        return guard.guarded();
    }

    static String helper(Program program, Helper helper) {
        Passage written = helper.passage();
        SpinGuard guard = new SpinGuard(written.text(), siteOf(helper), 0);
        int body = helper.descr() instanceof RuleDescr query
                ? Math.max(0, query.getLhs().getStartCharacter() - written.start())
                : guard.code.indexOf('{') + 1;
        String inside = guard.code.substring(body);
        List<Helper> callees = program.helpersNamed(Code.calledIn(inside));
        boolean mayRecur = !callees.isEmpty();
        if (helper.isQuery() && mayRecur) {
            guard.insertions.add(new Insertion(body, "eval( " + guard.lapAt(0) + " ) "));
        } else if (!helper.isQuery() && (mayRecur || !guard.insertions.isEmpty())) {
            guard.insertions.add(new Insertion(body, ENTER + guard.lapAt(0) + "; "));
            guard.insertions.add(new Insertion(guard.code.lastIndexOf('}'), LEAVE));
            callees.stream()
                    .filter(other -> !other.equals(helper) && other.name().endsWith(helper.name()))
                    .forEach(other -> guard.qualify(other, body));
        }
        return guard.guarded();
    }

    /** Drools does not import into a function any other whose name ends as its own does: "recount" into "count". */
    private void qualify(Helper callee, int from) {
        Matcher call = Pattern.compile("(?<![\\w$.])" + Pattern.quote(callee.name()) + "\\s*\\(")
                .matcher(code);
        call.region(from, code.length())
                .results()
                .forEach(found -> insertions.add(new Insertion(found.start(), callee.className() + ".")));
    }

    private static List<String> sourcesIn(BaseDescr condition) {
        List<String> sources = new ArrayList<>();
        if (condition instanceof PatternDescr pattern && pattern.getSource() instanceof FromDescr from) {
            sources.add(Arithmetic.asWritten(from));
        }
        Refusals.partsOf(condition).forEach(part -> sources.addAll(sourcesIn(part)));
        return sources;
    }

    private void guardSource(String expression) {
        for (Matcher from = FROM.matcher(code); from.find(); ) {
            int end = from.end() + expression.length();
            if (text.startsWith(expression, from.end())
                    && !code.substring(end).matches("(?s)[\\w$]+.*|\\s*[.(\\[].*")) {
                insertions.add(new Insertion(from.end(), HOOKS + ".each(" + site + ", " + lineAt(from.end()) + ", "));
                insertions.add(new Insertion(end, ")"));
            }
        }
    }

    /** The guard goes before the body, since one in the test would change what Java takes to be reachable. */
    private void guardLoops() {
        Set<Integer> endsOfDo = new HashSet<>();
        for (Matcher loop = LOOP.matcher(code); loop.find(); ) {
            String lap = lapAt(loop.start());
            if (loop.group(2) != null) {
                Matcher block = BLOCK.matcher(code).region(loop.end(), code.length());
                if (block.lookingAt()) {
                    endsOfDo.add(code.indexOf("while", Code.closing(code, block.end() - 1)));
                    insertions.add(new Insertion(block.end(), " " + lap + "; "));
                }
                continue;
            }
            int closing = Code.closing(code, loop.end() - 1);
            if (loop.group(1) == null) {
                insertions.add(new Insertion(closing + 1, ".peek(motiveItem -> " + lap + ")"));
            } else if (loop.group(1).equals("for")
                    || !EMPTY_BODY
                            .matcher(code)
                            .region(closing + 1, code.length())
                            .lookingAt()) {
                insertions.add(new Insertion(closing + 1, " if (!" + lap + ") throw new Error(); else "));
            } else if (!endsOfDo.contains(loop.start())) {
                insertions.add(new Insertion(loop.end(), lap + " && ("));
                insertions.add(new Insertion(closing, ")"));
            }
        }
    }

    /** Always true, unless it throws. */
    private String lapAt(int offset) {
        return HOOKS + ".lap(" + site + ", " + lineAt(offset) + ")";
    }

    private long lineAt(int offset) {
        return firstLine + text.chars().limit(offset).filter(c -> c == '\n').count();
    }

    private String guarded() {
        StringBuilder guarded = new StringBuilder(text);
        insertions.sort(Comparator.comparingInt(Insertion::at));
        for (int last = insertions.size() - 1; last >= 0; last--) {
            guarded.insert(insertions.get(last).at, insertions.get(last).text);
        }
        return guarded.toString();
    }
}
