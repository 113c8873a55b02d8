package dev.motive.sim;

import dev.motive.mind.Account;
import dev.motive.mind.Decision;
import dev.motive.mind.Occurrence;
import java.util.List;

/**
 * What was decided in a tick, by every agent that was alive at its start, and what happened.
 *
 * @param accounts each event as each character got it; none, unless there are rules of the senses
 */
public record Outcome(int tick, List<Decision> decisions, List<Occurrence> events, List<Account> accounts) {
    public Outcome(int tick, List<Decision> decisions, List<Occurrence> events) {
        this(tick, decisions, events, List.of());
    }
}
