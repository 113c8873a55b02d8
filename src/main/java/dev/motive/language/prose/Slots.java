package dev.motive.language.prose;

import dev.motive.input.Problems;
import dev.motive.input.Spelling;
import dev.motive.mind.Stage;
import dev.motive.world.Blueprint;
import dev.motive.world.Fact;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Warns of a slot that nothing fills, which would leave a gap in its phrase without a word. */
public final class Slots {
    private Slots() {}

    /** {@code typed} has the names that the templates of commands give to their details. */
    public static void check(Blueprint world, Stage stage, Set<String> typed, Problems problems) {
        Set<String> known = new TreeSet<>(typed);
        Phrasebook.shippedEnglish().stream().flatMap(Slots::namesIn).forEach(known::add);
        for (Fact fact : world.facts()) {
            if (fact.subject().startsWith(PhraseFile.SUBJECT)) {
                namesIn(fact.object())
                        .filter(name ->
                                !known.contains(name) && !stage.rulebook().mentions(name))
                        .forEach(name -> problems.warning(
                                fact.origin(),
                                "nothing fills the slot " + name,
                                Spelling.suggest(
                                        name,
                                        known,
                                        "A rule gives an event that detail with .with(\"" + name + "\", value).")));
            }
        }
    }

    private static Stream<String> namesIn(String phrase) {
        return Template.lenient(phrase).pieces().stream()
                .flatMap(piece -> piece instanceof Template.Slot slot ? Stream.of(slot.name()) : Stream.empty());
    }
}
