package dev.motive.world;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One subject's values by predicate. An empty list is the value {@code none}. It is immutable, so that undoing a tick
 * only has to put the old one back, and a flat array, since most subjects have two or three facts.
 */
final class OwnFacts {
    static final OwnFacts EMPTY = new OwnFacts(new Object[0]);

    final long marks;
    private final Object[] pairs;

    private OwnFacts(Object[] pairs) {
        this.pairs = pairs;
        long all = 0;
        for (int at = 0; at < pairs.length; at += 2) {
            all |= Entity.markOf((String) pairs[at]);
        }
        marks = all;
    }

    @Nullable
    List<Value> get(String predicate) {
        int at = indexOf(predicate);
        return at < 0 ? null : valuesAt(at);
    }

    boolean hasAnyThatBegin(String stem) {
        for (int at = 0; at < pairs.length; at += 2) {
            if (((String) pairs[at]).startsWith(stem)) {
                return true;
            }
        }
        return false;
    }

    OwnFacts with(String predicate, @Nullable List<Value> values) {
        int at = indexOf(predicate);
        if (values == null) {
            return at < 0 ? this : without(at);
        }
        Object[] copy = Arrays.copyOf(pairs, pairs.length + (at < 0 ? 2 : 0));
        int slot = at < 0 ? pairs.length : at;
        copy[slot] = predicate;
        copy[slot + 1] = values;
        return new OwnFacts(copy);
    }

    Map<String, List<Value>> asMap() {
        Map<String, List<Value>> map = new LinkedHashMap<>();
        forEach(map::put);
        return map;
    }

    void forEach(BiConsumer<String, List<Value>> visitor) {
        for (int at = 0; at < pairs.length; at += 2) {
            visitor.accept((String) pairs[at], valuesAt(at));
        }
    }

    private OwnFacts without(int at) {
        Object[] copy = Arrays.copyOf(pairs, pairs.length - 2);
        System.arraycopy(pairs, at + 2, copy, at, copy.length - at);
        return new OwnFacts(copy);
    }

    private int indexOf(String predicate) {
        int hash = predicate.hashCode();
        if ((marks & Entity.markOf(predicate)) == 0) {
            return -1;
        }
        for (int at = 0; at < pairs.length; at += 2) {
            String key = (String) pairs[at];
            if (key.hashCode() == hash && key.equals(predicate)) {
                return at;
            }
        }
        return -1;
    }

    @SuppressWarnings("unchecked")
    private List<Value> valuesAt(int at) {
        return (List<Value>) pairs[at + 1];
    }
}
