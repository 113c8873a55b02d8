package dev.motive.play;

import dev.motive.language.prose.Narrator;
import dev.motive.language.prose.RichText;
import dev.motive.mind.Account;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Part;
import dev.motive.world.Value;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Tells many players of one moment, and words it once for all the bystanders who got the same of it. */
final class Crier {
    /** All of an account that its words depend on, for a reader whom it does not name. */
    private record Gist(int event, List<Part> parts, boolean identified, String direction) {}

    private record Telling(String language, List<Gist> gists) {}

    private final IdentityHashMap<Occurrence, Integer> numbers = new IdentityHashMap<>();
    private final Map<Telling, RichText> told = new HashMap<>();

    /** The accounts are the narrator's reader's own. */
    RichText tell(Narrator narrator, List<Account> accounts) {
        boolean isBystander = accounts.stream().noneMatch(Crier::namesItsObserver);
        Telling telling = new Telling(
                narrator.language(), accounts.stream().map(this::gistOf).toList());
        RichText text = isBystander ? told.get(telling) : null;
        if (text == null) {
            text = RichText.join(
                    "\n",
                    Narrator.withoutNeedlessBeginnings(narrator.tell(accounts)).stream()
                            .map(Narrator.Line::text)
                            .toList());
            if (isBystander && !narrator.hasLooked()) {
                told.put(telling, text);
            }
        }
        return text;
    }

    private Gist gistOf(Account account) {
        int event = numbers.computeIfAbsent(account.event(), any -> numbers.size());
        return new Gist(event, account.parts(), account.identified(), account.direction());
    }

    private static boolean namesItsObserver(Account account) {
        Value observer = Value.of(account.observer().id());
        return account.isOwn()
                || account.observer().equals(account.event().target())
                || account.event().details().values().stream().anyMatch(values -> values.contains(observer));
    }
}
