package dev.motive.rules;

import dev.motive.input.TextFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.drools.base.rule.LineMappings;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;

/**
 * The steps that were compiled lately, by the DRL that Drools was given. An edit usually changes one step, and the rest
 * need not be compiled again.
 */
final class BuiltSteps {
    /** Enough for every step of a few sets of rules. */
    private static final int KEPT = 40;

    private static final Map<List<TextFile>, Built> RECENT = new LinkedHashMap<>(KEPT, 0.75f, true);

    /** The base is null if the step has no rules. */
    record Built(@Nullable KieBase base, Map<String, LineMappings> lines) {}

    private BuiltSteps() {}

    static synchronized @Nullable Built of(List<TextFile> drl) {
        return RECENT.get(drl);
    }

    static synchronized void keep(List<TextFile> drl, Built built) {
        RECENT.put(drl, built);
        if (RECENT.size() > KEPT) {
            RECENT.remove(RECENT.keySet().iterator().next());
        }
    }
}
