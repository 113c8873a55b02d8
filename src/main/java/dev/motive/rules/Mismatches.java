package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.input.Spelling;
import dev.motive.mind.Action;
import dev.motive.world.Blueprint;
import dev.motive.world.Cells;
import dev.motive.world.Fact;
import dev.motive.world.Predicates;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A misspelt name matches nothing, and nothing says so. This does. */
final class Mismatches {
    private static final Set<String> TAKE_A_NAME = Set.of(
            "isA",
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
            "forget",
            "members",
            "contents",
            "company",
            "on",
            "by",
            "stepsTo",
            "canReach",
            "distanceTo");
    private static final Set<String> MAKE_A_NAME = Set.of("spawn", "suspect", "glimpse", "signal");
    private static final Set<String> READ_A_FACT = Set.of(
            "has",
            "unset",
            "number",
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

    private record Use(Code.Literal literal, Passage passage) {
        Origin origin() {
            return passage.originAt(literal.offset());
        }

        /** Shipped packs speak of much that any one world lacks. */
        boolean isShipped() {
            return passage.file().name().matches("rules/(actions/|puzzles/)?[^/]+\\.drl");
        }
    }

    private final Program program;
    private final Blueprint world;
    private final Problems problems;
    private final List<Use> uses = new ArrayList<>();

    Mismatches(Program program, Blueprint world, Problems problems) {
        this.program = program;
        this.world = world;
        this.problems = problems;
        List<Passage> passages = new ArrayList<>();
        program.rules().forEach(live -> passages.add(live.written().passage()));
        program.helpers().forEach(helper -> passages.add(helper.passage()));
        passages.forEach(passage -> Code.literals(passage.text()).forEach(word -> uses.add(new Use(word, passage))));
    }

    void report() {
        reportPredicates();
        reportNames();
        reportVerbs();
    }

    private void reportPredicates() {
        Set<String> read = new HashSet<>(Predicates.known());
        read.addAll(wordsGivenTo(READ_A_FACT));
        Set<String> given = new HashSet<>(Predicates.known());
        given.addAll(wordsGivenTo(WRITE_A_FACT));
        Set<String> mentioned = uses.stream().map(use -> use.literal().text()).collect(Collectors.toSet());
        for (Fact fact : world.facts()) {
            boolean isProse = fact.object().contains(" ");
            if (!isProse && given.add(fact.predicate()) && !mentioned.contains(fact.predicate())) {
                Spelling.nearest(fact.predicate(), read)
                        .ifPresent(meant -> problems.warning(
                                fact.origin(),
                                "nothing reads the predicate " + fact.predicate(),
                                "Did you mean " + meant + "?"));
            }
        }
        for (Use use : usesOf(READ_A_FACT)) {
            String predicate = use.literal().text();
            if (!given.contains(predicate)) {
                Spelling.nearest(predicate, given)
                        .ifPresent(meant -> problems.warning(
                                use.origin(),
                                "no fact or rule gives anything a " + predicate,
                                "Did you mean " + meant + "?"));
            }
        }
    }

    private void reportNames() {
        Set<String> known = new HashSet<>(program.labels());
        known.addAll(wordsGivenTo(MAKE_A_NAME));
        known.add("wall");
        for (Fact fact : world.facts()) {
            known.add(fact.subject());
            known.add(fact.object());
        }
        for (Use use : usesOf(TAKE_A_NAME)) {
            checkName(use.literal().text(), use.origin(), known);
        }
        for (LiveRule live : program.rules()) {
            checkName(live.rule().scope().targetClass(), live.rule().origin(), known);
            checkName(live.rule().scope().actorClass(), live.rule().origin(), known);
        }
    }

    private void checkName(String name, Origin origin, Set<String> known) {
        boolean isKnown = known.contains(name) || known.contains(name.replaceFirst("-\\d+$", ""));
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
                if (!attempted.contains(verb) && !live.rule().origin().file().startsWith("rules/")) {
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
                .filter(use -> calls.contains(use.literal().call()) && !use.isShipped())
                .toList();
    }

    private Set<String> wordsGivenTo(Set<String> calls) {
        return uses.stream()
                .filter(use -> calls.contains(use.literal().call()))
                .map(use -> use.literal().text())
                .collect(Collectors.toSet());
    }
}
