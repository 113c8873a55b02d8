package dev.motive.language.commands;

import dev.motive.language.Nouns;
import dev.motive.world.Predicates;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One thing's words.
 *
 * @param names the first is what it is called
 * @param states the adjectives that may tell it from another of the same name
 * @param runs any stretch of a name is one word to the scan, whatever small words it holds
 * @param vocabulary its words, with those of its id and its plurals
 */
record Naming(
        List<String> id,
        List<List<String>> names,
        Set<String> nouns,
        Set<String> plurals,
        Set<String> words,
        List<String> states,
        Set<List<String>> runs,
        List<String> vocabulary) {
    private static final Set<String> AFTER_THE_HEAD = Set.of("of", "with", "in", "on", "and", "from", "for", "to");
    private static final Pattern HAS_EPITHET = Pattern.compile("(?i).+[ -]the[ -].+");
    private static final Nouns NOUNS = new Nouns();

    /** All that a naming is made from. */
    record Source(String id, String name, List<String> otherNames, List<String> classes, List<String> states) {}

    static Naming of(Source thing, SmallWords small) {
        List<List<String>> names = Stream.concat(Stream.of(thing.name), thing.otherNames.stream())
                .map(small::tidy)
                .toList();
        Set<String> nouns = new HashSet<>();
        Set<String> words = new HashSet<>(thing.states);
        names.forEach(name -> nouns.addAll(headOf(name, thing.name)));
        names.forEach(words::addAll);
        for (String kind : thing.classes) {
            // Nothing shows who is a player.
            if (!kind.equals(Predicates.PLAYER)) {
                nouns.addAll(headOf(small.tidy(kind), kind));
                words.addAll(small.tidy(kind));
            }
        }
        List<String> id = small.tidy(thing.id);
        Set<String> plurals = nouns.stream().map(NOUNS::plural).collect(Collectors.toSet());
        Set<List<String>> runs = new HashSet<>();
        Stream.concat(names.stream(), Stream.of(id)).forEach(name -> addRuns(name, runs));
        List<String> vocabulary = Stream.of(words, id, plurals)
                .flatMap(Collection::stream)
                .distinct()
                .toList();
        return new Naming(id, names, nouns, plurals, words, thing.states, runs, vocabulary);
    }

    private static void addRuns(List<String> name, Set<List<String>> runs) {
        runs.add(name);
        for (int from = 0; from < name.size() && name.size() <= Scan.LONGEST_NAME; from++) {
            for (int to = from + 2; to <= name.size(); to++) {
                if (!AFTER_THE_HEAD.contains(name.get(from)) && !AFTER_THE_HEAD.contains(name.get(to - 1))) {
                    runs.add(name.subList(from, to));
                }
            }
        }
    }

    /** "bag" in "bag of nails", and both words of "Olaf the Bold". */
    static List<String> headOf(List<String> name, String asWritten) {
        List<String> start =
                name.stream().takeWhile(word -> !AFTER_THE_HEAD.contains(word)).toList();
        return start.isEmpty() || HAS_EPITHET.matcher(asWritten).matches()
                ? start
                : start.subList(start.size() - 1, start.size());
    }
}
