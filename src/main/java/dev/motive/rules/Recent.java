package dev.motive.rules;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds so many things, each under any number of keys, and forgets the one that has gone longest unused. */
final class Recent<T> {
    /** Not a record, which would hash the whole thing at each use. */
    private final class Held {
        final List<String> keys;
        final T thing;

        Held(List<String> keys, T thing) {
            this.keys = keys;
            this.thing = thing;
        }
    }

    private final Map<String, Held> byKey = new HashMap<>();
    private final Set<Held> oldestFirst = new LinkedHashSet<>();
    private final int most;

    Recent(int most) {
        this.most = most;
    }

    synchronized @Nullable T get(String key) {
        Held held = byKey.get(key);
        if (held == null) {
            return null;
        }
        oldestFirst.remove(held);
        oldestFirst.add(held);
        return held.thing;
    }

    synchronized void put(List<String> keys, T thing) {
        Held held = new Held(keys, thing);
        keys.forEach(key -> byKey.put(key, held));
        oldestFirst.add(held);
        if (oldestFirst.size() > most) {
            Held oldest = oldestFirst.iterator().next();
            oldestFirst.remove(oldest);
            oldest.keys.forEach(key -> byKey.remove(key, oldest));
        }
    }
}
