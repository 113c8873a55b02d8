package dev.motive.api;

import dev.motive.history.Edition;
import dev.motive.rules.CompiledRules;
import dev.motive.rules.RuleCompiler;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;

/** The settings of a history's editions. Only the last few stay compiled, however many edits there are. */
final class Settings {
    private static final int KEPT = 4;

    private final Deque<Setting> recent = new ArrayDeque<>();
    final int threads;

    Settings(int threads) {
        this.threads = threads;
    }

    synchronized void remember(Setting setting) {
        recent.remove(setting);
        recent.addFirst(setting);
        if (recent.size() > KEPT) {
            recent.removeLast();
        }
    }

    synchronized Setting of(Edition edition) {
        Setting setting = recent.stream()
                .filter(each -> each.edition().equals(edition))
                .findFirst()
                .orElseGet(() -> Setting.recorded(edition, rulesOf(edition, recent)));
        remember(setting);
        return setting;
    }

    /** Compiles them only if none of some other settings has the same. */
    static CompiledRules rulesOf(Edition edition, Collection<Setting> others) {
        return others.stream()
                .map(Setting::compiled)
                .filter(rules -> rules.sources().equals(edition.rules()))
                .findFirst()
                .orElseGet(() -> RuleCompiler.compile(edition.rules()));
    }
}
