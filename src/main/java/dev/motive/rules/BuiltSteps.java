package dev.motive.rules;

import dev.motive.input.TextFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The steps that were compiled lately, by the DRL that Drools was given. An edit usually changes one step, and the rest
 * need not be compiled again.
 */
final class BuiltSteps {
    /** Enough for every step of a few sets of rules. */
    private static final int KEPT = 40;

    private static final Map<List<TextFile>, Built> RECENT = new LinkedHashMap<>(KEPT, 0.75f, true);

    private BuiltSteps() {}

    static synchronized @Nullable Built of(List<TextFile> drl) {
        if (!RECENT.containsKey(drl)) {
            BuildCache.read(drl).ifPresent(built -> keep(drl, built));
        }
        return RECENT.get(drl);
    }

    static synchronized void keep(List<TextFile> drl, Built built) {
        RECENT.put(drl, built);
        if (RECENT.size() > KEPT) {
            RECENT.remove(RECENT.keySet().iterator().next());
        }
    }
}
