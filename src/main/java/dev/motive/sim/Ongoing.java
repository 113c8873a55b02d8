package dev.motive.sim;

import dev.motive.mind.Account;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Rule;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows timed events, which are signals that a rule sends again on every tick. A character is told only when one
 * comes to its senses or leaves them, and why. All that this remembers between ticks is facts.
 */
final class Ongoing {
    /** On a character: the kinds of timed event that reach it. */
    private static final String AWARE_OF = "aware-of";

    /** On a source: the kinds that it sent last tick. */
    private static final String UNDER_WAY = "under-way";

    /** No rule sends the news that a signal has stopped coming. */
    private static final Rule SILENCE = Rule.unwritten("a timed event stops reaching someone");

    private record Bond(Entity party, String kind) {}

    private final WorldState state;
    private final Map<Bond, List<Value>> reachedBySource = new LinkedHashMap<>();
    private final Map<Bond, Account> nearestByObserver = new LinkedHashMap<>();

    Ongoing(WorldState state) {
        this.state = state;
    }

    void add(Occurrence event, List<Account> accounts) {
        List<Value> reached =
                reachedBySource.computeIfAbsent(new Bond(event.actor(), event.type()), key -> new ArrayList<>());
        for (Account account : accounts) {
            reached.add(Value.of(account.observer().id()));
            nearestByObserver.merge(
                    new Bond(account.observer(), event.type()),
                    account,
                    (one, other) -> other.distance() < one.distance() ? other : one);
        }
    }

    /** Compares this tick with the last, stores it for the next, and returns an account of each difference. */
    List<Account> conclude() {
        List<Bond> sentBefore = bondsOf(UNDER_WAY);
        Map<Bond, Bond> sources = sourcesOf(sentBefore);
        List<Account> news = new ArrayList<>();
        for (Bond lost : bondsOf(AWARE_OF)) {
            if (!nearestByObserver.containsKey(lost)) {
                news.add(lossOf(lost, sources.get(lost)));
                unlist(lost, AWARE_OF, "-from");
            }
        }
        nearestByObserver.forEach((bond, account) -> {
            Occurrence event = account.event();
            if (!lists(bond.party(), AWARE_OF, bond.kind())) {
                String phase = lists(event.actor(), UNDER_WAY, bond.kind()) ? "enter" : "start";
                news.add(account.of(event.inPhase(phase, bond.party())));
            }
            state.include(bond.party(), AWARE_OF, Value.of(bond.kind()));
            state.set(
                    bond.party(),
                    bond.kind() + "-from",
                    account.direction().isEmpty() ? null : List.of(Value.of(account.direction())));
        });
        sentBefore.stream()
                .filter(sent -> !reachedBySource.containsKey(sent))
                .forEach(ended -> unlist(ended, UNDER_WAY, "-reaches"));
        reachedBySource.forEach((sent, reached) -> {
            state.include(sent.party(), UNDER_WAY, Value.of(sent.kind()));
            state.set(sent.party(), sent.kind() + "-reaches", reached.isEmpty() ? null : List.copyOf(reached));
        });
        return news;
    }

    /** For each character and kind, the first that reached it last tick. */
    private Map<Bond, Bond> sourcesOf(List<Bond> sentBefore) {
        Map<Bond, Bond> sources = new HashMap<>();
        for (Bond sent : sentBefore) {
            for (Value id : sent.party().ownValues(sent.kind() + "-reaches")) {
                Entity observer = state.find(id.text());
                if (observer != null) {
                    sources.putIfAbsent(new Bond(observer, sent.kind()), sent);
                }
            }
        }
        return sources;
    }

    private Account lossOf(Bond lost, @Nullable Bond sent) {
        Entity observer = lost.party();
        String phase = sent == null || lists(sent.party(), "interrupted", lost.kind())
                ? "interrupt"
                : reachedBySource.containsKey(sent) ? "leave" : "end";
        Entity source = sent == null ? Entity.blank(lost.kind()) : sent.party();
        Occurrence event = Occurrence.plain(lost.kind(), source, observer.place(), SILENCE);
        return new Account(event.inPhase(phase, observer), observer, List.of(), false, "", 0);
    }

    private List<Bond> bondsOf(String predicate) {
        List<Bond> bonds = new ArrayList<>();
        for (Entity party : state.subjectsOf(predicate)) {
            party.ownValues(predicate).forEach(kind -> bonds.add(new Bond(party, kind.text())));
        }
        return bonds;
    }

    private void unlist(Bond bond, String predicate, String detail) {
        state.exclude(bond.party(), predicate, Value.of(bond.kind()));
        state.set(bond.party(), bond.kind() + detail, null);
        if (bond.party().ownValues(predicate).isEmpty()) {
            state.set(bond.party(), predicate, null);
        }
    }

    private static boolean lists(Entity entity, String predicate, String value) {
        return entity.ownValues(predicate).contains(Value.of(value));
    }
}
