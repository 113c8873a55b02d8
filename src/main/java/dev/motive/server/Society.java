package dev.motive.server;

import dev.motive.api.Simulation;
import dev.motive.mind.Decision;
import dev.motive.mind.Stage;
import dev.motive.mind.Standing;
import dev.motive.mind.Team;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Loyalties;
import dev.motive.world.Predicates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Who follows whom and who has told whom what; and the followed character's own part in both.
 *
 * @param tests its tests of loyalty in the last tick, in order
 * @param trust its trust in each teller of whom it has an opinion
 */
record Society(
        List<Tie> ties, List<Membership> teams, List<Test> tests, List<Rumour> rumours, Map<String, Double> trust) {
    private static final int MOST_TIES = 600;

    record Tie(String member, String leader, double loyalty, boolean obeyed) {}

    record Membership(String leader, double loyalty, String goal) {}

    record Test(List<String> leaders, double roll, double odds) {}

    /** Nothing, in a world with the rules for neither. */
    static Optional<Society> of(Simulation shown, @Nullable Entity followed) {
        Stage stage = shown.stage();
        boolean hasTeams = stage.rulebook().mentions(Loyalties.IN_TEAM);
        boolean hasRumour = stage.rulebook().mentions(Predicates.TRUST);
        if (!hasTeams && !hasRumour) {
            return Optional.empty();
        }
        Map<String, Decision> decisions = Cast.decisionsOf(shown);
        Entity me = followed == null ? Entity.blank("") : followed;
        return Optional.of(new Society(
                tiesNear(stage, me, decisions),
                stage.body(me).teams().stream()
                        .map(team -> new Membership(team.leader(), team.loyalty(), team.goal()))
                        .toList(),
                standingsIn(decisions.get(me.id())).stream()
                        .filter(Standing::tested)
                        .map(team -> new Test(team.leaders(), team.roll(), team.odds()))
                        .toList(),
                hasRumour ? Rumour.chiefAmong(stage, decisions, me.id()) : List.of(),
                trustOf(me)));
    }

    private static List<Standing> standingsIn(@Nullable Decision decision) {
        return decision == null ? List.of() : decision.standings();
    }

    private static List<Tie> tiesNear(Stage stage, Entity me, Map<String, Decision> decisions) {
        List<Entity> members = new ArrayList<>(stage.state().subjectsOf(Loyalties.IN_TEAM));
        members.removeIf(member -> !member.isPlaced());
        members.sort(Comparator.comparingInt(member -> Cells.distance(me.place(), member.place())));
        List<Tie> ties = new ArrayList<>();
        for (int at = 0; at < members.size() && ties.size() < MOST_TIES; at++) {
            Entity member = members.get(at);
            List<Standing> standings = standingsIn(decisions.get(member.id()));
            for (Team team : stage.body(member).teams()) {
                boolean obeyed = standings.stream()
                        .anyMatch(pool -> pool.obeyed() && pool.leaders().contains(team.leader()));
                if (team.led()) {
                    ties.add(new Tie(member.id(), team.leader(), Math.rint(team.loyalty() * 100) / 100, obeyed));
                }
            }
        }
        return ties;
    }

    private static Map<String, Double> trustOf(Entity me) {
        Map<String, Double> trust = new TreeMap<>();
        List<String> predicates = new ArrayList<>(me.lineage().traitNames());
        predicates.addAll(me.ownFacts().keySet());
        for (String predicate : predicates) {
            if (predicate.startsWith(Predicates.TRUST)) {
                trust.put(predicate.substring(Predicates.TRUST.length()), me.number(predicate));
            }
        }
        return trust;
    }
}
