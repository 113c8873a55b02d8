package dev.motive.server;

import dev.motive.mind.Decision;
import dev.motive.mind.Stage;
import dev.motive.world.Entity;
import dev.motive.world.Goal;
import dev.motive.world.Recollection;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One claim and its path, pieced together from the chain of tellers that each of its holders keeps.
 *
 * @param at the place that it names, if it is about one
 * @param tick when it was first seen or said
 */
record Rumour(
        String subject,
        String says,
        @Nullable String at,
        int tick,
        String firstTeller,
        int holders,
        List<Telling> path) {
    private static final int MOST_RUMOURS = 3;
    private static final int MOST_TELLINGS = 200;

    /** What the listener makes of it now: believes, heard, checked, disproved or forgotten. */
    record Telling(String teller, String listener, String standing) {}

    private record Held(String holder, Recollection claim) {}

    /** Those in which one character has had a part, and then the most widely held. */
    static List<Rumour> chiefAmong(Stage stage, Map<String, Decision> decisions, String me) {
        Map<Recollection, List<Held>> holders = new LinkedHashMap<>();
        for (Entity agent : stage.placed(stage::isAgent)) {
            for (Recollection claim : agent.recollections()) {
                if (!claim.tellers().isEmpty() && !claim.predicate().equals(Goal.OF_TEAM)) {
                    Recollection asFirstTold =
                            claim.from(Recollection.TOLD, claim.tellers().subList(0, 1));
                    holders.computeIfAbsent(asFirstTold, any -> new ArrayList<>())
                            .add(new Held(agent.id(), claim));
                }
            }
        }
        return holders.values().stream()
                .sorted(Comparator.comparing((List<Held> all) -> all.stream()
                                .noneMatch(held -> held.holder.equals(me)
                                        || held.claim.tellers().contains(me)))
                        .thenComparingInt(all -> -all.size()))
                .limit(MOST_RUMOURS)
                .map(all -> of(stage, all, decisions))
                .toList();
    }

    private static Rumour of(Stage stage, List<Held> all, Map<String, Decision> decisions) {
        List<Held> shown = all.stream()
                .sorted(Comparator.comparingInt(
                                (Held held) -> held.claim.tellers().size())
                        .thenComparing(Held::holder))
                .limit(MOST_TELLINGS)
                .toList();
        Map<String, Telling> path = new LinkedHashMap<>();
        for (Held held : shown) {
            List<String> tellers = held.claim.tellers();
            for (int at = 1; at < tellers.size(); at++) {
                path.putIfAbsent(tellers.get(at), new Telling(tellers.get(at - 1), tellers.get(at), "forgotten"));
            }
            path.put(
                    held.holder,
                    new Telling(
                            tellers.get(tellers.size() - 1),
                            held.holder,
                            standingOf(held, decisions.get(held.holder))));
        }
        Recollection claim = all.get(0).claim;
        String place = claim.isAboutPlace() ? stage.state().nameOf(claim.place()) : null;
        return new Rumour(
                (claim.subjectKnown() ? "" : "some ") + claim.subject(),
                place != null
                        ? "is at " + place
                        : "has " + claim.predicate() + " "
                                + claim.values().stream().map(Value::text).collect(Collectors.joining(", ")),
                place,
                claim.tick(),
                claim.tellers().get(0),
                all.size(),
                List.copyOf(path.values()));
    }

    private static String standingOf(Held held, @Nullable Decision decision) {
        if (held.claim.isSettled()) {
            return held.claim.source();
        }
        return decision != null && decision.actsOn(held.claim) ? "believes" : "heard";
    }
}
