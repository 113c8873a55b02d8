package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Fact;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Follows what a {@link Remark} cites down to facts. */
final class Grounds {
    private static final int MOST_BEARERS = 4;

    private Grounds() {}

    static Reason of(Remark<?> remark, String text) {
        List<Reason> because = new ArrayList<>();
        for (Remark.Citation citation : remark.citations) {
            Piece piece = citation.piece();
            Piece other = citation.other();
            if (!piece.stage.rulebook.isLabel(citation.name())) {
                because.addAll(facts(piece, citation.name(), other));
            } else if (other != null) {
                because.add(label(piece, citation.name(), other, ""));
            } else {
                because.addAll(bearers(piece, citation.name()));
            }
        }
        return new Reason(text, remark.rule, null, because.stream().distinct().toList());
    }

    private static List<Reason> bearers(Piece beholder, String label) {
        List<Reason> bearers = beholder.state.pieces().stream()
                .filter(other -> !other.equals(beholder) && beholder.regards(other, label))
                .limit(MOST_BEARERS)
                .map(other -> label(
                        beholder, label, other, ", and is at " + other.lot().place()))
                .toList();
        return bearers.isEmpty() ? List.of(Reason.of(beholder + " has no " + label)) : bearers;
    }

    /** A piece's values for a predicate, or those that name another, each with the classes that it comes down by. */
    private static List<Reason> facts(Piece piece, String predicate, @Nullable Piece other) {
        List<Value> values = piece.stated(predicate);
        if (values == null || values.isEmpty()) {
            double usual = Predicates.defaultOf(predicate);
            return List.of(Reason.of("no fact gives " + piece + " any " + predicate
                    + (usual > 0 && Double.isFinite(usual) ? ", so it has " + Value.of(usual) : "")));
        }
        List<Reason> reasons = new ArrayList<>();
        for (Value value : values) {
            if (other == null || other.belongsTo(value.text())) {
                reasons.addAll(fact(piece, predicate, value, other));
            }
        }
        return reasons;
    }

    private static List<Reason> fact(Piece piece, String predicate, Value value, @Nullable Piece other) {
        String holder = piece.lot().facts().containsKey(predicate)
                ? piece.toString()
                : piece.entity.lineage().chain().stream()
                        .filter(link -> piece.stage.entityOrBlank(link).own(predicate) != null)
                        .findFirst()
                        .orElse(piece.toString());
        List<Reason> reasons = new ArrayList<>(List.of(Reason.of(new Fact(holder, predicate, value.text()))));
        reasons.addAll(descent(piece.stage, piece.entity, holder));
        if (other != null) {
            reasons.addAll(descent(piece.stage, other.entity, value.text()));
        }
        return reasons;
    }

    /** The links by which something is of a class. */
    private static List<Reason> descent(Stage stage, Entity entity, String ancestor) {
        List<Reason> links = new ArrayList<>();
        for (String predicate : List.of(Predicates.TYPE, Predicates.SUBCLASS)) {
            for (Value parent : entity.ownValues(predicate)) {
                Entity above = stage.entityOrBlank(parent.text());
                if (links.isEmpty() && !entity.id().equals(ancestor) && above.isA(ancestor)) {
                    links.add(Reason.of(new Fact(entity.id(), predicate, parent.text())));
                    links.addAll(above.equals(entity) ? List.of() : descent(stage, above, ancestor));
                }
            }
        }
        return links;
    }

    /** Takes away each trait of the two in turn, and keeps those without which the trait rules stop giving the label. */
    private static Reason label(Piece self, String label, Piece other, String more) {
        Stage stage = self.stage;
        if (!self.regards(other, label)) {
            return Reason.of(other + " is no " + label + " to " + self);
        }
        List<Piece> both = List.of(self, other);
        List<Map<String, List<Value>>> traits = List.of(traitsOf(self), traitsOf(other));
        List<Reason> because = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            Map<String, List<Value>> own = traits.get(side);
            for (String predicate : new TreeSet<>(own.keySet())) {
                for (Value value : own.getOrDefault(predicate, List.of())) {
                    List<Value> kept = own.getOrDefault(predicate, List.of());
                    own.put(
                            predicate,
                            kept.stream().filter(it -> !it.equals(value)).toList());
                    if (giver(stage, both, traits, label) == null) {
                        own.put(predicate, kept);
                        because.addAll(fact(both.get(side), predicate, value, both.get(1 - side)));
                    }
                }
            }
        }
        Rule rule = giver(stage, both, traits, label);
        return new Reason(
                other + " is " + (label.matches("[aeiou].*") ? "an " : "a ") + label + " to " + self + more,
                rule,
                null,
                rule == null ? List.of() : because.stream().distinct().toList());
    }

    private static Map<String, List<Value>> traitsOf(Piece piece) {
        Map<String, List<Value>> traits = new HashMap<>();
        for (String word : piece.stage.rulebook.traitWords()) {
            List<Value> values = piece.entity.stated(word);
            if (values != null) {
                traits.put(word, values);
            }
        }
        return traits;
    }

    private static @Nullable Rule giver(
            Stage stage, List<Piece> both, List<Map<String, List<Value>>> traits, String label) {
        Pair pair = new Pair(stage, profileOf(both.get(0), traits.get(0)), profileOf(both.get(1), traits.get(1)));
        Scope.aside(() -> stage.rulebook.fire(Step.TRAITS, List.of(pair)));
        return pair.givers.get(label);
    }

    private static Profile profileOf(Piece piece, Map<String, List<Value>> traits) {
        Profile real = piece.stage.profileOf(piece.entity);
        return new Profile(new Profile.Traits(real.traits.lineage(), traits, real.traits.id()), real.labels);
    }
}
