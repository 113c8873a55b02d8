package dev.motive.server;

import dev.motive.language.Orders;
import dev.motive.language.Word;
import dev.motive.language.Wording;
import dev.motive.world.Entity;
import dev.motive.world.Fact;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A fact that a character has or inherits, as a sentence.
 *
 * @param key stays the same while a number changes
 * @param denial the line of chat that deletes it, or "" if it already says "none"
 * @param replaces whether saying it again with another value is enough to change it
 */
record Trait(String key, String owner, String sentence, String denial, boolean replaces) {
    /** They say how many there are, or are shown in another way. */
    private static final Set<String> LEFT_OUT = Set.of(
            Predicates.TYPE,
            Predicates.SUBCLASS,
            Predicates.FACING,
            Orders.PLAYED,
            "starts-with",
            "population-cap",
            "arrives-every");

    /** Its own first, and then those of each class that nothing nearer has overridden. */
    static List<Trait> allOf(WorldState state, Entity character, Wording wording) {
        List<Entity> owners = new ArrayList<>(List.of(character));
        character.lineage().chain().stream()
                .map(state::find)
                .filter(Objects::nonNull)
                .forEach(owners::add);
        Set<String> given = new HashSet<>(LEFT_OUT);
        List<Trait> traits = new ArrayList<>();
        for (Entity owner : owners) {
            new TreeMap<>(owner.ownFacts()).forEach((predicate, values) -> {
                if (!given.add(predicate)) {
                    return;
                }
                if (Predicates.sortOf(predicate) == Predicates.Sort.CLASSES && !values.isEmpty()) {
                    values.forEach(value -> traits.add(of(owner.id(), predicate, List.of(value), false, wording)));
                } else {
                    traits.add(of(owner.id(), predicate, values, true, wording));
                }
            });
        }
        return traits;
    }

    private static Trait of(String owner, String predicate, List<Value> values, boolean replaces, Wording wording) {
        String first = (values.isEmpty() ? Value.NONE : values.get(0)).text();
        String rest = values.stream()
                .skip(1)
                .map(value -> ", " + Wording.spelt(value.text()))
                .collect(Collectors.joining());
        String sentence = wording.sentence(new Fact(owner, predicate, first)) + rest;
        Matcher subject =
                Pattern.compile("(an? )?" + Pattern.quote(owner) + " (?!is )").matcher(sentence);
        String denial = subject.lookingAt()
                ? subject.group() + "no longer " + sentence.substring(subject.end())
                : Wording.spelt(owner) + " no longer has " + Word.quote(predicate) + " " + Wording.spelt(first) + rest;
        return new Trait(
                predicate + (replaces ? "" : " " + first), owner, sentence, values.isEmpty() ? "" : denial, replaces);
    }
}
