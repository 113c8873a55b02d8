package dev.motive.mind;

import dev.motive.world.Predicates;
import dev.motive.world.Value;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something with facts to read. */
public abstract class Described extends Owner {
    Described(Stage stage) {
        super(stage);
    }

    /** Null when nothing says, and empty for {@code none}. */
    abstract @Nullable List<Value> stated(String predicate);

    /** Whether a fact's value that names this class or id would mean it. */
    abstract boolean belongsTo(String classOrId);

    abstract boolean bears(String label);

    /** Whether it has this label or, when no rule gives such a label, this class or id. */
    public final boolean isA(String name) {
        return stage.rulebook.isLabel(name) ? bears(name) : belongsTo(name);
    }

    public final boolean isAnyOf(String... names) {
        return Arrays.stream(names).anyMatch(this::isA);
    }

    /** Whether it has a value other than false. */
    public final boolean has(String predicate) {
        List<Value> values = stated(predicate);
        return values != null && !values.isEmpty() && !values.get(0).equals(Value.FALSE);
    }

    /** Whether one of its values is this or, given a thing, names it or one of its classes. */
    public final boolean has(String predicate, @Nullable Object value) {
        List<Value> values = stated(predicate);
        if (values == null || value == null) {
            return false;
        }
        return value instanceof Described thing
                ? values.stream().anyMatch(name -> thing.belongsTo(name.text()))
                : values.contains(Values.of(value));
    }

    /** Whether nothing gives it a value, not even {@code none}. */
    public final boolean unset(String predicate) {
        return stated(predicate) == null;
    }

    /** Without a value, the predicate's usual number, which is 0 for a designer's own. */
    public final double number(String predicate) {
        List<Value> values = stated(predicate);
        if (values == null || values.isEmpty()) {
            return Predicates.defaultOf(predicate);
        }
        if (!values.get(0).isNumber()) {
            throw new Misuse("the " + predicate + " of " + this + " is " + values.get(0) + ", which is not a number");
        }
        return values.get(0).number();
    }

    /** Its first value, or "". */
    public final String text(String predicate) {
        List<Value> values = stated(predicate);
        return values == null || values.isEmpty() ? "" : values.get(0).text();
    }

    public final List<String> texts(String predicate) {
        List<Value> values = stated(predicate);
        if (values == null || values.size() < 2) {
            return values == null || values.isEmpty()
                    ? List.of()
                    : List.of(values.get(0).text());
        }
        return values.stream().map(Value::text).toList();
    }
}
