package dev.motive.language.prose;

import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a phrase's slots are filled with. */
final class Filling {
    /** Something that a slot can name. */
    sealed interface Referent {}

    /** Unless they are known, each is "someone" or "something". */
    record Things(List<Entity> things, boolean known) implements Referent {}

    /** A detail: text as it stands or, asked for as a thing, the thing of that id. */
    record Detail(String text) implements Referent {}

    /** One of a thing's own texts, which may have been translated. */
    record TextOf(Entity thing, String predicate) implements Referent {}

    /** Made only if a phrase asks for it. */
    record Composed(Supplier<RichText> text) implements Referent {}

    private final Map<String, Referent> referents = new HashMap<>();

    static Filling of(String name, List<Entity> things) {
        return new Filling().with(name, new Things(things, true));
    }

    Filling with(String name, Referent referent) {
        referents.put(name, referent);
        return this;
    }

    Filling with(String name, @Nullable Entity thing, boolean known) {
        return thing == null ? this : with(name, new Things(List.of(thing), known));
    }

    Filling withDetails(Map<String, List<Value>> details) {
        details.forEach((name, values) ->
                with(name, new Detail(values.stream().map(Value::text).collect(Collectors.joining(", ")))));
        return this;
    }

    @Nullable
    Referent get(String name) {
        return referents.get(name);
    }
}
