package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Names;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something whose facts a rule can read, and ask to have changed. */
public abstract class Subject extends Described {
    Subject(Stage stage) {
        super(stage);
    }

    abstract Entity entity();

    public final String id() {
        return entity().id();
    }

    /** Whether some words, as a person would say them, could mean it. */
    public final boolean isCalled(String words) {
        return Names.fits(entity(), words);
    }

    /** From 0 up to 1. The same subject, tick and purpose always give the same roll. */
    public final double roll(String purpose) {
        return stage.state.dice().roll(tick(), entity(), purpose, 0);
    }

    /** From 1 to the number of sides. */
    public final int roll(String purpose, double sides) {
        return 1 + (int) (roll(purpose) * sides);
    }

    public final boolean chance(double odds, String purpose) {
        return odds > 0 && roll(purpose) < odds;
    }

    /** Rolls against the odds that one of its facts gives. */
    public final boolean chance(String predicate) {
        return chance(number(predicate), predicate);
    }

    public final Change set(String predicate, Object value) {
        return Scope.emit(new Change(this, Change.How.SET, predicate, Values.toStore(predicate, value)));
    }

    /** Takes away its own value, so that it inherits again. */
    public final Change clear(String predicate) {
        Values.requireChangeable(predicate);
        return Scope.emit(new Change(this, Change.How.CLEAR, predicate, List.of()));
    }

    /** Puts a value on a list. */
    public final Change include(String predicate, Object value) {
        return Scope.emit(new Change(this, Change.How.INCLUDE, predicate, Values.toStore(predicate, value)));
    }

    public final Change exclude(String predicate, Object value) {
        return Scope.emit(new Change(this, Change.How.EXCLUDE, predicate, Values.toStore(predicate, value)));
    }

    public final Addition add(String predicate, double amount) {
        Values.requireChangeable(predicate);
        return Scope.emit(new Addition(this, predicate, Values.of(amount).number()));
    }

    /** The entity to change, once changes are being made. */
    Entity toChange() {
        return entity();
    }

    /** False where {@link #stated} looks further than its own list of facts and its classes'. */
    static boolean isOrdinary(String predicate) {
        return !predicate.endsWith("-in") && !predicate.equals("is-locked") && !predicate.equals(Predicates.FACING);
    }

    @Override
    final @Nullable List<Value> stated(String predicate) {
        return entity().mayState(predicate) ? lookUp(predicate) : null;
    }

    private @Nullable List<Value> lookUp(String predicate) {
        List<Value> values = entity().stated(predicate);
        if (values != null || !predicate.endsWith("-in")) {
            return values == null && predicate.equals("is-locked") && entity().is(predicate)
                    ? List.of(Value.TRUE)
                    : values;
        }
        String where = entity().placedIn();
        boolean placedSo = predicate.equals(entity().placement()) || predicate.equals(Predicates.CURRENTLY_IN);
        return where != null && placedSo ? List.of(Value.of(where)) : null;
    }

    @Override
    final boolean belongsTo(String classOrId) {
        return entity().isA(classOrId);
    }

    @Override
    final boolean bears(String label) {
        return stage.profileOf(entity()).labels.contains(label);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Subject subject && id().equals(subject.id());
    }

    @Override
    public final int hashCode() {
        return id().hashCode();
    }

    @Override
    public final String toString() {
        return id();
    }
}
