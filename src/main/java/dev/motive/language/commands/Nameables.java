package dev.motive.language.commands;

import dev.motive.language.Nouns;
import dev.motive.language.View;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Names;
import dev.motive.world.Predicates;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a command can speak of, and the words for each. It knows only the view, so nothing hidden can show through it. */
final class Nameables {
    /** How well some words fit a thing, the best first. */
    private enum Fit {
        ID,
        NAME,
        NOUN,
        PLURAL,
        ADJECTIVES,
        NONE
    }

    /**
     * One thing's words.
     *
     * @param names the first is what it is called
     * @param states the adjectives that may tell it from another of the same name
     */
    private record Entry(
            Entity thing,
            List<String> id,
            List<List<String>> names,
            Set<String> nouns,
            Set<String> words,
            List<String> states) {}

    /** Whether the words were a plural, and so mean them all. */
    record Match(List<Entity> things, boolean plural) {}

    private static final Set<String> AFTER_THE_HEAD = Set.of("of", "with", "in", "on", "and", "from", "for", "to");
    private static final Nouns NOUNS = new Nouns();

    final View view;
    private final SmallWords small;
    private final Map<Entity, Entry> entries = new LinkedHashMap<>();
    private final Set<String> words = new TreeSet<>();
    private final Set<List<String>> runs = new HashSet<>();

    Nameables(View view, SmallWords small) {
        this.view = view;
        this.small = small;
        view.things().forEach(this::add);
        if (view.room() != null && view.seesRoom()) {
            add(view.room());
        }
    }

    private void add(Entity thing) {
        List<List<String>> names = new ArrayList<>(List.of(small.tidy(Names.of(thing))));
        thing.values("also-called").forEach(name -> names.add(small.tidy(name.text())));
        Set<String> nouns = new HashSet<>();
        List<String> states = statesOf(thing);
        Set<String> own = new HashSet<>(states);
        names.forEach(name -> nouns.addAll(headOf(name, Names.of(thing))));
        names.forEach(own::addAll);
        for (String kind : thing.lineage().chain()) {
            // Nothing shows who is a player.
            if (!kind.equals(Predicates.PLAYER)) {
                nouns.addAll(headOf(small.tidy(kind), kind));
                own.addAll(small.tidy(kind));
            }
        }
        List<String> id = small.tidy(thing.id());
        entries.put(thing, new Entry(thing, id, names, nouns, own, states));
        words.addAll(own);
        words.addAll(id);
        nouns.forEach(noun -> words.add(NOUNS.plural(noun)));
        featuresOf(thing).forEach(words::addAll);
        Stream.concat(names.stream(), Stream.of(id)).forEach(this::addRuns);
    }

    /** Any stretch of a name is one word to the scan, whatever small words it holds. */
    private void addRuns(List<String> name) {
        runs.add(name);
        for (int from = 0; from < name.size() && name.size() <= Scan.LONGEST_NAME; from++) {
            for (int to = from + 2; to <= name.size(); to++) {
                if (!AFTER_THE_HEAD.contains(name.get(from)) && !AFTER_THE_HEAD.contains(name.get(to - 1))) {
                    runs.add(name.subList(from, to));
                }
            }
        }
    }

    private List<String> statesOf(Entity thing) {
        List<String> states = new ArrayList<>();
        thing.values("adjective").forEach(adjective -> states.addAll(small.tidy(adjective.text())));
        small.of("states").stream().filter(state -> thing.is("is-" + state)).forEach(states::add);
        if ((thing.is("is-container") || View.isDoor(thing)) && !thing.is("is-open") && !thing.is("is-lidless")) {
            states.add("closed");
        }
        Direction way = View.isDoor(thing) ? view.wayThrough(thing) : null;
        if (way != null) {
            states.add(way.word());
        }
        return states;
    }

    /** "bag" in "bag of nails", and both words of "Olaf the Bold". */
    private static List<String> headOf(List<String> name, String asWritten) {
        List<String> start =
                name.stream().takeWhile(word -> !AFTER_THE_HEAD.contains(word)).toList();
        return start.isEmpty() || asWritten.matches("(?i).+[ -]the[ -].+")
                ? start
                : start.subList(start.size() - 1, start.size());
    }

    /** What it is said to have that is no thing: "ginger hair". */
    private List<List<String>> featuresOf(Entity thing) {
        return thing.values("hasA").stream()
                .filter(feature -> view.stage().state().find(feature.text()) == null)
                .map(feature -> small.tidy(feature.text()))
                .toList();
    }

    boolean knows(String word) {
        return words.contains(word);
    }

    Set<String> words() {
        return words;
    }

    boolean isName(List<String> run) {
        return runs.contains(run);
    }

    /** An exact name beats a partial one, and a noun beats an adjective. */
    Match match(List<String> typed, Predicate<Entity> allowed) {
        Map<Fit, List<Entity>> byFit = new EnumMap<>(Fit.class);
        for (Entry entry : entries.values()) {
            if (allowed.test(entry.thing())) {
                byFit.computeIfAbsent(fit(entry, typed), any -> new ArrayList<>())
                        .add(entry.thing());
            }
        }
        byFit.remove(Fit.NONE);
        return byFit.entrySet().stream()
                .findFirst()
                .map(best -> new Match(best.getValue(), best.getKey() == Fit.PLURAL))
                .orElse(new Match(List.of(), false));
    }

    private static Fit fit(Entry entry, List<String> typed) {
        if (typed.equals(entry.id()) && !entry.words().containsAll(typed)) {
            return Fit.ID;
        }
        if (entry.names().contains(typed)) {
            return Fit.NAME;
        }
        List<String> head = headOf(typed, "");
        if (typed.isEmpty() || head.isEmpty()) {
            return Fit.NONE;
        }
        List<String> rest = new ArrayList<>(typed);
        rest.remove(head.get(0));
        if (!entry.words().containsAll(rest)) {
            return Fit.NONE;
        }
        if (entry.nouns().contains(head.get(0))) {
            return Fit.NOUN;
        }
        if (entry.nouns().stream().anyMatch(noun -> NOUNS.plural(noun).equals(head.get(0)))) {
            return Fit.PLURAL;
        }
        return entry.words().contains(head.get(0)) ? Fit.ADJECTIVES : Fit.NONE;
    }

    /** Whether "one LINK other" is so: the man in the box, the farmer with the daughter. */
    boolean relates(Entity one, String link, Entity other) {
        return (small.is(link, "inside") && isWithin(one, other))
                || (small.is(link, "upon") && (other.equals(view.supportOf(one)) || other.equals(view.holderOf(one))))
                || (small.is(link, "having") && (one.equals(view.supportOf(other)) || one.equals(view.holderOf(other))))
                || (small.is(link, "having") && one.values("hasA").stream().anyMatch(name -> other.isA(name.text())))
                || (link.equals("in") && one.equals(other.holder()) && other.is("is-worn"))
                || (link.equals("of") && other.equals(view.holderOf(one)));
    }

    private boolean isWithin(Entity one, Entity other) {
        return one.isInside(other) || other.equals(view.holderOf(one));
    }

    boolean hasFeature(Entity thing, String link, List<String> typed) {
        return small.is(link, "having") && featuresOf(thing).stream().anyMatch(feature -> feature.containsAll(typed));
    }

    /** Things with the same label cannot be told apart, so nobody is asked to. */
    String labelOf(Entity thing) {
        Entry entry = entries.get(thing);
        List<String> label = new ArrayList<>(entry == null ? List.of() : entry.states());
        label.removeIf(state -> entry != null && entry.names().get(0).contains(state));
        label.add(Names.of(thing));
        return String.join(" ", label);
    }

    /** Words that mean this thing when typed, and no other. */
    String nameFor(Entity thing) {
        String name = Names.of(thing);
        boolean isPlain = Token.wordsOf(Token.sentenceAt(name, 0)).equals(Names.wordsIn(name));
        List<Entity> meant = match(small.tidy(name), any -> true).things();
        boolean isClear = meant.contains(thing)
                && meant.stream().allMatch(other -> labelOf(other).equals(labelOf(thing)));
        if (thing.equals(view.viewer())) {
            return small.of("self").get(0);
        }
        return isPlain && isClear ? name : thing.id();
    }
}
