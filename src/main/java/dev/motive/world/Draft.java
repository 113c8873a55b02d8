package dev.motive.world;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A thing's memories or timers, as nothing outside one transaction has seen them. Until that ends they are changed in
 * place, by {@link #append} and {@link #drop} alone.
 */
final class Draft<T> extends ArrayList<T> {
    /** An index costs several looks through the list, so one is made only after so many, through more than so many. */
    private static final int FEW = 16;

    final long transaction;

    /** By the function that gives the keys. Null until there is one. */
    private @Nullable Map<ToIntFunction<T>, Int2ObjectMap<List<T>>> indexes;

    private int looks;

    Draft(List<T> list, long transaction) {
        super(list);
        this.transaction = transaction;
    }

    /** All that have a key, and perhaps others, in order. The function must be the same object each time. */
    List<T> narrowed(ToIntFunction<T> keyOf, int key) {
        if (indexes == null) {
            if (size() <= FEW || ++looks <= FEW) {
                return this;
            }
            indexes = new HashMap<>();
        }
        return indexes.computeIfAbsent(keyOf, this::indexBy).getOrDefault(key, List.of());
    }

    private Int2ObjectMap<List<T>> indexBy(ToIntFunction<T> keyOf) {
        Int2ObjectMap<List<T>> index = new Int2ObjectOpenHashMap<>(size());
        forEach(item -> alike(item, keyOf, index).add(item));
        return index;
    }

    private List<T> alike(T item, ToIntFunction<T> keyOf, Int2ObjectMap<List<T>> index) {
        return index.computeIfAbsent(keyOf.applyAsInt(item), key -> new ArrayList<>(1));
    }

    void append(T item) {
        add(item);
        if (indexes != null) {
            indexes.forEach((keyOf, index) -> alike(item, keyOf, index).add(item));
        }
    }

    /** Takes out some of its own, which are in its order. */
    void drop(List<T> some) {
        int at = 0;
        for (T item : some) {
            at = removeFrom(this, at, item);
            if (indexes != null) {
                indexes.forEach((keyOf, index) -> removeFrom(alike(item, keyOf, index), 0, item));
            }
        }
    }

    /** Returns where it was. Going by identity reads none of the others. */
    @SuppressWarnings("ReferenceEquality")
    private static <T> int removeFrom(List<T> list, int from, T item) {
        int at = from;
        while (list.get(at) != item) {
            at++;
        }
        list.remove(at);
        return at;
    }
}
