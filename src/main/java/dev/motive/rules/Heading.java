package dev.motive.rules;

import dev.motive.input.Problems;
import dev.motive.input.Spelling;
import dev.motive.mind.Attempt;
import dev.motive.mind.Belief;
import dev.motive.mind.Body;
import dev.motive.mind.Command;
import dev.motive.mind.Contact;
import dev.motive.mind.Event;
import dev.motive.mind.Item;
import dev.motive.mind.Kind;
import dev.motive.mind.Landing;
import dev.motive.mind.Memory;
import dev.motive.mind.Mind;
import dev.motive.mind.Nearby;
import dev.motive.mind.Owner;
import dev.motive.mind.Pair;
import dev.motive.mind.Rule;
import dev.motive.mind.Sensation;
import dev.motive.mind.Signal;
import dev.motive.mind.State;
import dev.motive.mind.Step;
import dev.motive.mind.Way;
import dev.motive.mind.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/** Works out a rule's step, rung and rank from its annotations and from what it begins by matching. */
final class Heading {
    static final String RUNG = "rung";
    static final String RANK = "rank";
    static final String RANGE = "range";
    private static final String ON = "on";
    private static final String FOR = "for";
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1,9}");

    /** The steps in which each owner is shown. The first is taken for granted, where that is safe. */
    private static final Map<Class<? extends Owner>, List<Step>> STEPS = new LinkedHashMap<>();

    private static final Map<String, Step> STEP_ANNOTATIONS = Arrays.stream(Step.values())
            .collect(Collectors.toMap(step -> step == Step.DECIDE ? RUNG : step.word(), step -> step));

    static {
        List.of(Kind.class, Pair.class).forEach(type -> STEPS.put(type, List.of(Step.TRAITS)));
        List.of(Nearby.class, Memory.class, Sensation.class, Way.class)
                .forEach(type -> STEPS.put(type, List.of(Step.PERCEIVE)));
        STEPS.put(Belief.class, List.of(Step.APPRAISE));
        STEPS.put(Mind.class, List.of(Step.DECIDE, Step.APPRAISE));
        STEPS.put(Attempt.class, List.of(Step.CHECK, Step.CARRY_OUT, Step.REPORT, Step.REFUSED));
        List.of(Contact.class, Landing.class, Body.class, Item.class, Event.class, Signal.class, Command.class)
                .forEach(type -> STEPS.put(type, List.of(Step.SETTLE)));
        STEPS.put(World.class, List.of(Step.SETTLE, Step.START));
        STEPS.put(State.class, List.of(Step.JUDGE, Step.OFFER, Step.POSE, Step.RELAX));
    }

    final WrittenRule written;

    /** The rule whose conditions come first: this one, or the furthest that it extends. */
    final WrittenRule root;

    final Map<String, String> annotations;
    private final Problems problems;
    private final Set<Class<? extends Owner>> ownerTypes = new HashSet<>();

    Heading(WrittenRule written, WrittenRule root, Map<String, String> annotations, Problems problems) {
        this.written = written;
        this.root = root;
        this.annotations = annotations;
        this.problems = problems;
    }

    /** A rule that names another step or rung starts afresh. */
    static Map<String, String> inherit(Map<String, String> older, Map<String, String> own) {
        Map<String, String> merged = new TreeMap<>();
        own.forEach((name, value) -> merged.put(
                name, name.equals(RUNG) && !value.isEmpty() ? Code.items(value).get(0) : value));
        boolean afresh = merged.entrySet().stream()
                .anyMatch(entry -> STEP_ANNOTATIONS.containsKey(entry.getKey())
                        && !entry.getValue().equals(older.get(entry.getKey())));
        if (!afresh) {
            older.forEach((name, value) -> {
                if (!name.equals(RANGE)) {
                    merged.putIfAbsent(name, value);
                }
            });
        }
        return merged;
    }

    Set<Class<? extends Owner>> ownerTypes() {
        return ownerTypes;
    }

    /** Null, with the reason reported, if it is in no step. */
    @Nullable
    Rule toRule(Map<String, String> ranksOfRungs) {
        checkSpelling();
        Step step = findOwners() ? step() : null;
        if (step == null) {
            return null;
        }
        String rung = annotations.getOrDefault(RUNG, "");
        String rank = annotations.getOrDefault(RANK, ranksOfRungs.getOrDefault(rung, step == Step.DECIDE ? "" : "0"));
        if (step == Step.DECIDE && (rung.isEmpty() || rank.isEmpty())) {
            return refuse(
                    rung.isEmpty() ? "@rung needs a name" : "the rung " + rung + " is new, and has no rank",
                    Spelling.suggest(
                            rung,
                            ranksOfRungs.keySet(),
                            "Write @rung(name) @rank(450). \"motive rules\" shows the ladder."));
        }
        if (!WHOLE_NUMBER.matcher(rank).matches()) {
            return refuse("@rank takes a whole number, and not " + rank, "Write @rank(450).");
        }
        if (step.isAction() == verbs(step).isEmpty() || (!step.isAction() && !(only(ON) + only(FOR)).isEmpty())) {
            return step.isAction()
                    ? refuse("@" + step.word() + " needs a verb", "Write @" + step.word() + "(go), or (any) for all.")
                    : refuse("@on and @for are for rules about an Attempt", "Test the class with isA(\"class\").");
        }
        Rule.Reach reach = new Rule.Reach(verbs(step), only(ON), only(FOR));
        return new Rule(written.name(), written.origin(), step, rung, Integer.parseInt(rank), reach);
    }

    /** A rule in which to compile it for the sake of its errors, when it has no proper place. */
    Rule standIn() {
        return new Rule(written.name(), written.origin(), Step.SETTLE, "", 0, new Rule.Reach(List.of(), "", ""));
    }

    /** The constraints that its annotations stand for. */
    List<String> guards() {
        List<String> guards = new ArrayList<>();
        List<String> verbs = STEP_ANNOTATIONS.values().stream()
                .flatMap(step -> verbs(step).stream())
                .toList();
        if (!verbs.isEmpty() && !verbs.contains(Rule.Reach.ANY_VERB)) {
            guards.add(verbs.stream().map(verb -> "verb == " + Code.quote(verb)).collect(Collectors.joining(" || ")));
        }
        if (!only(ON).isEmpty()) {
            guards.add("on(" + Code.quote(only(ON)) + ")");
        }
        if (!only(FOR).isEmpty()) {
            guards.add("by(" + Code.quote(only(FOR)) + ")");
        }
        if (annotations.containsKey(RANGE)) {
            guards.add("distance <= ("
                    + Arithmetic.corrected(annotations.get(RANGE).replace('\n', ' ')) + ")");
        }
        return guards;
    }

    private List<String> verbs(Step step) {
        return step.isAction() ? Code.items(annotations.getOrDefault(step.word(), "")) : List.of();
    }

    private String only(String annotation) {
        return Code.items(annotations.getOrDefault(annotation, "")).stream()
                .findFirst()
                .orElse("");
    }

    private void checkSpelling() {
        Set<String> known = new HashSet<>(STEP_ANNOTATIONS.keySet());
        known.addAll(List.of(RANK, RANGE, ON, FOR, Overlay.SWITCH_OFF, Clashes.REPLACE));
        for (String name : written.annotations().keySet()) {
            if (!known.contains(name)) {
                Spelling.nearest(name, known)
                        .ifPresent(meant -> refuse("there is no annotation @" + name, "Did you mean @" + meant + "?"));
            }
        }
        for (String name : List.of(ON, FOR, RUNG)) {
            if (Code.items(written.annotations().getOrDefault(name, "")).size() > 1) {
                refuse("@" + name + " takes one name", "Write a rule for each.");
            }
        }
    }

    private boolean findOwners() {
        List<String> names = STEPS.keySet().stream().map(Class::getSimpleName).toList();
        String advice = "Begin with one of: " + String.join(", ", names) + ". World() runs once a tick.";
        if (root.openings().isEmpty()) {
            refuse("the rule is in no step, since it does not begin with a pattern for its owner", advice);
            return false;
        }
        for (PatternDescr opening : root.openings()) {
            int at = names.indexOf(opening.getObjectType());
            if (at < 0) {
                problems.error(
                        root.originOf(opening),
                        "the rule is in no step, since no step is shown a " + opening.getObjectType(),
                        Spelling.suggest(opening.getObjectType(), names, advice));
                return false;
            }
            ownerTypes.add(List.copyOf(STEPS.keySet()).get(at));
        }
        return true;
    }

    private @Nullable Step step() {
        List<Step> possible = new ArrayList<>(List.of(Step.values()));
        ownerTypes.forEach(type -> possible.retainAll(STEPS.getOrDefault(type, List.of())));
        List<Step> named = annotations.keySet().stream()
                .filter(STEP_ANNOTATIONS::containsKey)
                .map(STEP_ANNOTATIONS::get)
                .toList();
        String owner = root.openings().get(0).getObjectType();
        boolean mustSay = ownerTypes.contains(Mind.class) || ownerTypes.contains(Attempt.class);
        if (possible.isEmpty() || named.size() > 1) {
            refuse("the rule is in more than one step", "Write a rule for each.");
        } else if (named.isEmpty() && mustSay) {
            refuse(
                    "the rule is in no step",
                    ownerTypes.contains(Mind.class)
                            ? "Add @rung(name) @rank(number) to make it decide, or @appraise to have it always run."
                            : "Add @check(verb), @carryOut(verb), @report(verb) or @refused(verb).");
        } else if (named.isEmpty() || possible.contains(named.get(0))) {
            return (named.isEmpty() ? possible : named).get(0);
        } else {
            String owners = STEPS.entrySet().stream()
                    .filter(entry -> entry.getValue().contains(named.get(0)))
                    .map(entry -> entry.getKey().getSimpleName())
                    .collect(Collectors.joining(" or "));
            refuse(
                    "the " + named.get(0).word() + " step is never shown a " + owner,
                    "Begin the rule with " + owners + ".");
        }
        return null;
    }

    private @Nullable Rule refuse(String message, String advice) {
        problems.error(written.origin(), message, advice);
        return null;
    }
}
