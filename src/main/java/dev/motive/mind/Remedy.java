package dev.motive.mind;

import java.util.LinkedHashMap;
import java.util.Map;

/** A change to a puzzle that might give it a plan. */
public final class Remedy extends Alteration<Remedy> {
    Remedy(State state, Rule rule, String description, Object[] details) {
        super(state, rule, description, details);
    }

    @Override
    Remedy self() {
        return this;
    }

    @Override
    void requireChangeable(Piece piece, String predicate) {
        // A remedy makes a new puzzle, so it may change any fact.
    }

    Revision toRevision() {
        Map<String, Lot> before = new LinkedHashMap<>();
        Map<String, Lot> after = new LinkedHashMap<>();
        for (Edit edit : edits) {
            String id = edit.piece().entity.id();
            Lot lot = after.getOrDefault(id, edit.piece().lot());
            before.putIfAbsent(id, lot);
            after.put(id, lot.with(edit.predicate(), edit.appliedTo(lot)));
        }
        return new Revision(text(), rule, before, after);
    }
}
