package dev.motive.sim;

import dev.motive.mind.Decision;
import dev.motive.world.Entity;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** When several reserve one thing in the same tick, one has it and the others choose again. */
final class Reservations {
    private Reservations() {}

    static void settle(List<Decision> decisions) {
        Deque<Decision> bidding = new ArrayDeque<>(decisions);
        Map<Entity, Decision> leading = new HashMap<>();
        while (!bidding.isEmpty()) {
            Decision bidder = bidding.remove();
            Entity wanted = bidder.reservation();
            Decision leader = wanted == null ? null : leading.putIfAbsent(wanted, bidder);
            if (wanted != null && leader != null) {
                boolean overtakes = bidder.outbids(leader);
                Decision loser = overtakes ? leader : bidder;
                leading.put(wanted, overtakes ? bidder : leader);
                loser.giveUp(wanted);
                bidding.add(loser);
            }
        }
    }
}
