package dev.motive.world;

import dev.motive.input.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A world as its files state it, before anything has run.
 *
 * @param rows the board as drawn, or none
 * @param verbs the verbs that the files say the world needs
 */
public record Blueprint(String opening, List<String> rows, List<Fact> facts, List<Verb> verbs) {
    public static final Blueprint EMPTY = new Blueprint("", List.of(), List.of(), List.of());

    /** A declared verb, and the row that declared it, kept whole for export. */
    public record Verb(String name, String row, Origin origin) {}

    /** A subject's predicate, with every kind of placement counted as one. */
    record Slot(String subject, String predicate) {
        static Slot of(Fact fact) {
            boolean placement = Predicates.isPlacement(fact.predicate());
            return new Slot(fact.subject(), placement ? Predicates.CURRENTLY_IN : fact.predicate());
        }
    }

    /** A fact that is stated twice is kept once. */
    public Blueprint {
        Map<Fact, Fact> distinct = new LinkedHashMap<>();
        facts.forEach(fact -> distinct.putIfAbsent(fact.withoutOrigin(), fact));
        facts = List.copyOf(distinct.values());
    }

    /** Lays another file over this. Its lists add to these; its numbers, single values and {@code none} replace. */
    public Blueprint under(Blueprint later) {
        if (equals(EMPTY)) {
            return later;
        }
        Map<Slot, Fact> newer = new HashMap<>();
        later.facts.forEach(fact -> newer.put(Slot.of(fact), fact));
        List<Fact> merged = new ArrayList<>(facts);
        merged.removeIf(old -> {
            Fact rival = newer.get(Slot.of(old));
            return rival != null && replaces(rival, old);
        });
        merged.addAll(later.facts);
        return new Blueprint(
                later.opening.isEmpty() ? opening : later.opening,
                later.rows.isEmpty() ? rows : later.rows,
                merged,
                Stream.concat(verbs.stream(), later.verbs.stream()).toList());
    }

    /** With nothing said of these facts' subjects under their predicates. */
    public Blueprint without(List<Fact> rivals) {
        Set<Slot> cleared = rivals.stream().map(Slot::of).collect(Collectors.toSet());
        return cleared.isEmpty()
                ? this
                : new Blueprint(
                        opening,
                        rows,
                        facts.stream()
                                .filter(fact -> !cleared.contains(Slot.of(fact)))
                                .toList(),
                        verbs);
    }

    private static boolean replaces(Fact newer, Fact old) {
        return Predicates.sortOf(old.predicate()).isSingle()
                || newer.value().equals(Value.NONE)
                || old.value().equals(Value.NONE)
                || (newer.value().isNumber() && old.value().isNumber())
                || (Predicates.Sort.FLAG.accepts(newer.value()) && Predicates.Sort.FLAG.accepts(old.value()));
    }

    public List<Fact> factsOf(String predicate) {
        return facts.stream().filter(fact -> fact.predicate().equals(predicate)).toList();
    }
}
