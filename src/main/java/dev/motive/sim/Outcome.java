package dev.motive.sim;

import dev.motive.mind.Account;
import dev.motive.mind.Decision;
import dev.motive.mind.Occurrence;
import java.util.List;
import java.util.stream.Stream;

/**
 * What was decided in a tick, by every agent that was alive at its start, and what happened.
 *
 * @param accounts each event as each character got it; none, unless there are rules of the senses
 * @param early how many of the accounts are of commands that came before the tick itself
 */
public record Outcome(int tick, List<Decision> decisions, List<Occurrence> events, List<Account> accounts, int early) {
    public Outcome(int tick, List<Decision> decisions, List<Occurrence> events) {
        this(tick, decisions, events, List.of(), 0);
    }

    /** With what some commands did just before it. */
    public Outcome after(List<Outcome> commands) {
        if (commands.isEmpty()) {
            return this;
        }
        List<Outcome> all = Stream.concat(commands.stream(), Stream.of(this)).toList();
        List<Account> told =
                all.stream().flatMap(each -> each.accounts.stream()).toList();
        return new Outcome(
                tick,
                decisions,
                all.stream().flatMap(each -> each.events.stream()).toList(),
                told,
                told.size() - accounts.size());
    }

    /** The accounts of the tick itself. */
    public List<Account> lateAccounts() {
        return accounts.subList(early, accounts.size());
    }
}
