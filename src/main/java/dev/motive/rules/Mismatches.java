package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.input.Spelling;
import dev.motive.mind.Action;
import dev.motive.world.Blueprint;
import dev.motive.world.Cells;
import dev.motive.world.Fact;
import dev.motive.world.Names;
import dev.motive.world.Predicates;
import dev.motive.world.Recollection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A misspelt name matches nothing, and nothing says so. This does. */
final class Mismatches {
    private static final Set<String> TAKE_A_NAME = Set.of(
            "isA",
            "isAnyOf",
            "believesIn",
            "beliefsIn",
            "sees",
            "count",
            "nearest",
            "closest",
            "newest",
            "find",
            "goTo",
            "seek",
            "follow",
            "flee",
            "stepAwayFrom",
            "keepDistance",
            "standsWith",
            "standingWith",
            "forget",
            "members",
            "contents",
            "company",
            "on",
            "by",
            "stepsTo",
            "canReach",
            "distanceTo");
    private static final Set<String> ASK_FOR_A_BELIEF =
            Set.of("believesIn", "beliefsIn", "sees", "nearest", "closest", "newest", "flee");
    private static final Set<String> MAKE_A_NAME = Set.of("spawn", "suspect", "glimpse", "signal");
    private static final Set<String> READ_A_FACT = Set.of(
            "has",
            "unset",
            "number",
            "trait",
            "text",
            "texts",
            "chance",
            "thing",
            "things",
            "placeOf",
            "thoseWith",
            "notice",
            "least",
            "piece");
    private static final Set<String> WRITE_A_FACT = Set.of("set", "add", "include", "with");
    private static final Set<String> TAKE_A_VERB = Set.of("attempt", "andAttempt");

    private static final Pattern COMPARED =
            Pattern.compile("(?<![\\w$])(kind|type|source|rung|lastRung)\\s*[!=]=\\s*$");

    private static final Pattern GENERAL_PACK = Pattern.compile("rules/(actions/|puzzles/)?[\\w-]+\\.drl");

    private static final Pattern JOINED = Pattern.compile("\"[^\"]*\"\\s*\\+");

    private record Use(Code.Literal literal, Passage passage, boolean isShipped) {
        Origin origin() {
            return passage.originAt(literal.offset());
        }

        /** As in {@code "fox-" + number}. */
        boolean isOnlyABeginning() {
            return JOINED.matcher(passage.text().substring(literal.offset())).lookingAt();
        }
    }

    private final Program program;
    private final Blueprint world;
    private final Problems problems;
    private final List<Use> uses = new ArrayList<>();

    /** The files of general packs, which speak of much that any one world lacks. */
    private final Set<String> shipped = new HashSet<>();

    Mismatches(Program program, Blueprint world, Problems problems) {
        this.program = program;
        this.world = world;
        this.problems = problems;
        program.shipped().stream().filter(GENERAL_PACK.asMatchPredicate()).forEach(shipped::add);
        program.rules().stream().map(LiveRule::written).forEach(rule -> addUses(rule.literals(), rule.passage()));
        program.helpers().forEach(helper -> addUses(helper.literals(), helper.passage()));
    }

    private void addUses(List<Code.Literal> words, Passage passage) {
        boolean isShipped = shipped.contains(passage.file().name());
        words.forEach(word -> uses.add(new Use(word, passage, isShipped)));
    }

    private Stream<LiveRule> ownRules() {
        return program.rules().stream()
                .filter(live -> !shipped.contains(live.rule().origin().file()));
    }

    void report() {
        reportPredicates();
        Set<String> stated = namesInFacts();
        Set<String> names = knownNames(stated);
        reportNames(stated, names);
        reportVerbs();
        reportComparisons(names);
        reportIdleRoutes();
    }

    /** Nobody believes in scenery, so to ask is a mistake. */
    void reportScenery(Predicate<String> isScenery) {
        for (Use use : usesOf(ASK_FOR_A_BELIEF)) {
            String name = use.literal().text();
            if (isScenery.test(name)) {
                problems.warning(
                        use.origin(),
                        use.literal().call() + " never finds " + name
                                + ", which is scenery: it is on the map, and not perceived",
                        "Use find(\"" + name + "\"), or distanceTo(\"" + name + "\") <= vision.");
            }
        }
    }

    private void reportPredicates() {
        Set<String> read = new HashSet<>(Predicates.known());
        read.addAll(wordsGivenTo(READ_A_FACT));
        Set<String> given = new HashSet<>(Predicates.known());
        given.addAll(wordsGivenTo(WRITE_A_FACT));
        Set<String> mentioned = uses.stream().map(use -> use.literal().text()).collect(Collectors.toSet());
        // A rule may build a predicate, as with "needs-" + direction.
        List<String> stems = mentioned.stream()
                .filter(word -> word.length() > 3 && word.endsWith("-"))
                .toList();
        for (Fact fact : world.facts()) {
            boolean isProse = fact.object().contains(" ");
            if (!isProse
                    && given.add(fact.predicate())
                    && !mentioned.contains(fact.predicate())
                    && stems.stream().noneMatch(fact.predicate()::startsWith)) {
                lookalike(fact.predicate(), read)
                        .ifPresent(meant -> problems.warning(
                                fact.origin(),
                                "nothing reads the predicate " + fact.predicate(),
                                "Did you mean " + meant + "?"));
            }
        }
        checkPredicates(Set.of("set", "add", "include"), read, "nothing reads the predicate ");
        checkPredicates(READ_A_FACT, given, "no fact or rule gives anything a ");
    }

    private void checkPredicates(Set<String> calls, Set<String> known, String complaint) {
        for (Use use : usesOf(calls)) {
            String predicate = use.literal().text();
            if (!known.contains(predicate)) {
                lookalike(predicate, known)
                        .ifPresent(meant ->
                                problems.warning(use.origin(), complaint + predicate, "Did you mean " + meant + "?"));
            }
        }
    }

    /** As well as a slip of the keys: mass for hasMass, solid for is-solid, vision for vision-radius. */
    private static Optional<String> lookalike(String predicate, Set<String> known) {
        String bare = Predicates.respell(predicate);
        return Spelling.nearest(predicate, known)
                .or(() -> known.stream()
                        .filter(name -> !name.equals(predicate))
                        .filter(name -> name.equals(bare)
                                || name.equals("is-" + bare)
                                || name.equalsIgnoreCase("has" + bare)
                                || (Predicates.sortOf(name).isNumeric() && name.startsWith(bare + "-")))
                        .min(Comparator.naturalOrder()));
    }

    /** A name that a condition compares with, where no call says what it is. */
    private void reportComparisons(Set<String> names) {
        Set<String> rungs = new HashSet<>();
        program.rules().forEach(live -> rungs.add(live.rule().rung()));
        Set<String> types = wordsGivenTo(Set.of("signal", "announce"));
        for (Use use : uses.stream().filter(each -> !each.isShipped()).toList()) {
            String word = use.literal().text();
            String before = use.passage().text().substring(0, use.literal().offset());
            Matcher compared = COMPARED.matcher(before);
            if (word.isEmpty() || !before.stripTrailing().endsWith("=") || !compared.find()) {
                continue;
            }
            switch (compared.group(1)) {
                case "kind" -> checkName(word, use.origin(), names);
                case "type" -> checkAmong(use, types, "no rule makes an event of the type ");
                case "source" -> checkSource(use);
                default -> checkAmong(use, rungs, "there is no rung called ");
            }
        }
    }

    /** What was seen or known is "remembered" only once it is a belief. */
    private void checkSource(Use use) {
        boolean ofMemory = Code.calledIn(use.passage().text()).contains("Memory");
        checkAmong(
                use,
                Set.of(
                        Recollection.SEEN,
                        Recollection.TOLD,
                        Recollection.HEARD,
                        Recollection.CHECKED,
                        Recollection.DISPROVED,
                        ofMemory ? Recollection.KNOWN : Recollection.REMEMBERED),
                "no " + (ofMemory ? "Memory" : "Belief") + " has the source ");
    }

    private void checkAmong(Use use, Set<String> known, String complaint) {
        String word = use.literal().text();
        if (!known.contains(word)) {
            List<String> all =
                    known.stream().filter(each -> !each.isEmpty()).sorted().toList();
            problems.warning(
                    use.origin(),
                    complaint + word,
                    Spelling.suggest(word, known, "There are: " + String.join(", ", all) + "."));
        }
    }

    private void reportIdleRoutes() {
        boolean walked = program.rules().stream().anyMatch(live -> live.code().contains("patrol"))
                || uses.stream().anyMatch(use -> use.literal().text().equals("route"));
        world.factsOf("route").stream()
                .limit(walked ? 0 : 1)
                .forEach(fact -> problems.warning(
                        fact.origin(),
                        fact.subject() + " has a route, but no rule proposes to walk it",
                        "Write \"the world uses the rules board and patrol\", or a rule that calls $me.patrol()."));
    }

    private Set<String> knownNames(Set<String> stated) {
        Set<String> known = new HashSet<>(stated);
        known.addAll(program.labels());
        known.addAll(wordsGivenTo(MAKE_A_NAME));
        if (!world.factsOf(Predicates.SHARED).isEmpty()) {
            known.add(Predicates.PLAYER);
        }
        return known;
    }

    private Set<String> namesInFacts() {
        Set<String> known = new HashSet<>();
        known.addAll(List.of("wall", "sight", "sound", "smell", "touch", "vibration"));
        for (Fact fact : world.facts()) {
            known.add(fact.subject());
            known.add(fact.object());
        }
        return known;
    }

    private void reportNames(Set<String> stated, Set<String> known) {
        for (Use use : usesOf(Set.of("spawn"))) {
            String made = use.literal().text();
            if (!stated.contains(made) && Spelling.nearest(made, stated).isPresent()) {
                checkName(made, use.origin(), stated);
            }
        }
        for (Use use : usesOf(TAKE_A_NAME)) {
            checkName(use.literal().text(), use.origin(), known);
        }
        ownRules().map(LiveRule::rule).forEach(rule -> {
            checkName(rule.scope().targetClass(), rule.origin(), known);
            checkName(rule.scope().actorClass(), rule.origin(), known);
        });
    }

    private void checkName(String name, Origin origin, Set<String> known) {
        boolean isKnown = known.contains(name) || known.contains(Names.stemOf(name));
        if (!name.isEmpty() && !isKnown && Cells.parse(name) == Cells.NOWHERE) {
            problems.warning(
                    origin,
                    "\"" + name + "\" is not a label, or a class or id in this world",
                    Spelling.suggest(name, known, "Nothing will match it."));
        }
    }

    private void reportVerbs() {
        Set<String> defined = program.rules().stream()
                .flatMap(live -> live.rule().scope().verbs().stream())
                .collect(Collectors.toSet());
        // A puzzle's verb is the first word of a move that it offers.
        Set<String> offered = wordsGivenTo(Set.of("offer")).stream()
                .map(Mismatches::firstWord)
                .collect(Collectors.toSet());
        for (Use use : usesOf(TAKE_A_VERB)) {
            checkVerb(use.literal().text(), use.origin(), defined);
        }
        Set<String> declared = new HashSet<>();
        for (Blueprint.Verb verb : world.verbs()) {
            if (declared.add(verb.name()) && !offered.contains(firstWord(verb.name()))) {
                checkVerb(verb.name(), verb.origin(), defined);
            }
        }
        Set<String> attempted = new HashSet<>(wordsGivenTo(TAKE_A_VERB));
        attempted.add(Action.GO);
        for (LiveRule live : program.rules()) {
            for (String verb : live.rule().scope().verbs()) {
                if (!attempted.contains(verb)
                        && !program.isShipped(live.written().file())) {
                    Spelling.nearest(verb, attempted)
                            .ifPresent(meant -> problems.warning(
                                    live.rule().origin(),
                                    "nothing attempts to " + verb,
                                    "Did you mean " + meant + "?"));
                }
            }
        }
    }

    private static String firstWord(String words) {
        return words.split(" ", 2)[0];
    }

    private void checkVerb(String verb, Origin origin, Set<String> defined) {
        if (!defined.contains(verb)) {
            problems.warning(
                    origin,
                    "no rule defines the verb " + verb + ", so attempting it does nothing",
                    Spelling.suggest(verb, defined, "Write a rule with @carryOut(" + verb + ")."));
        }
    }

    private List<Use> usesOf(Set<String> calls) {
        return uses.stream()
                .filter(use -> calls.contains(use.literal().call()) && !use.isShipped() && !use.isOnlyABeginning())
                .toList();
    }

    private Set<String> wordsGivenTo(Set<String> calls) {
        return uses.stream()
                .filter(use -> calls.contains(use.literal().call()))
                .map(use -> use.literal().text())
                .collect(Collectors.toSet());
    }
}
