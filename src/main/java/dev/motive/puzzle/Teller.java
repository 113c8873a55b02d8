package dev.motive.puzzle;

import dev.motive.input.Origin;
import dev.motive.language.Wording;
import dev.motive.mind.Puzzle;
import dev.motive.mind.Reason;
import dev.motive.mind.Revision;
import dev.motive.mind.Rule;
import dev.motive.world.Blueprint;
import dev.motive.world.Fact;
import dev.motive.world.Predicates;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a puzzle's facts into sentences, and finds where each was written. */
final class Teller {
    private final Wording wording;
    private final Map<Fact, Origin> origins = new HashMap<>();

    Teller(Puzzle puzzle, Blueprint written) {
        List<Fact> facts = new ArrayList<>();
        puzzle.lots()
                .forEach((id, lot) -> lot.facts()
                        .forEach((predicate, values) ->
                                values.forEach(value -> facts.add(new Fact(id, predicate, value.text())))));
        wording = new Wording(facts);
        written.facts().forEach(fact -> origins.put(fact.withoutOrigin(), fact.origin()));
    }

    String sentence(Fact fact) {
        return wording.sentence(fact);
    }

    /** A line of chat that makes a change. */
    String chat(Revision change) {
        Stream<Fact> denied =
                change.deleted().stream().filter(old -> change.added().stream().noneMatch(fact -> replaces(fact, old)));
        return Stream.concat(denied.map(this::denial), change.added().stream().map(this::sentence))
                .collect(Collectors.joining(". "));
    }

    /** In chat, only a list of classes is added to. */
    private static boolean replaces(Fact added, Fact old) {
        return added.subject().equals(old.subject())
                && added.predicate().equals(old.predicate())
                && Predicates.sortOf(old.predicate()) != Predicates.Sort.CLASSES;
    }

    private String denial(Fact fact) {
        return sentence(fact).replaceFirst("^(an? )?(\"[^\"]*\"|\\S+)", "$0 no longer");
    }

    List<Point> points(List<Reason> reasons) {
        return reasons.stream().map(this::point).toList();
    }

    private Point point(Reason reason) {
        Rule rule = reason.rule();
        Fact fact = reason.fact();
        Origin origin = rule != null ? rule.origin() : origins.getOrDefault(fact, Origin.NOWHERE);
        return new Point(
                fact == null ? reason.text() : sentence(fact),
                rule == null ? null : rule.name(),
                origin.file().isEmpty() ? null : origin.file(),
                origin.line(),
                points(reason.because()));
    }

    static String counted(int count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
