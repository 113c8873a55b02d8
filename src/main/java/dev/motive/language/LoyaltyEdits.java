package dev.motive.language;

import dev.motive.input.BadInput;
import dev.motive.mind.Stage;
import dev.motive.world.Bond;
import dev.motive.world.Entity;
import dev.motive.world.Fact;
import dev.motive.world.Loyalties;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.List;

/** A typed sentence about one of a character's teams, which must leave its loyalties summing to 1. */
final class LoyaltyEdits {
    private LoyaltyEdits() {}

    static boolean concerns(Fact fact) {
        return fact.predicate().equals(Loyalties.IN_TEAM) || fact.predicate().startsWith(Loyalties.PREFIX);
    }

    /** Each character's loyalties are its own, so what is said of a class is done to each of its members. */
    static void apply(Stage stage, Cast cast, Fact fact, boolean denied) {
        WorldState state = stage.state();
        boolean serves = fact.predicate().equals(Loyalties.IN_TEAM);
        boolean ends = denied || fact.value().equals(Value.NONE);
        String named = serves ? fact.object() : Bond.leaderIn(fact.predicate());
        boolean isOne = !Loyalties.isLeader(named) || (state.find(named) != null && !cast.nouns.isClass(named));
        List<Entity> members = state.members(fact.subject());
        if (members.isEmpty()) {
            throw new BadInput("there is no " + fact.subject() + " in the world now", "");
        }
        if (serves && fact.value().equals(Value.NONE)) {
            members.forEach(member -> member.ownValues(Loyalties.IN_TEAM)
                    .forEach(leader -> Loyalties.leave(state, member, leader.text())));
            return;
        }
        String leader = isOne
                ? named
                : cast.living(named, other -> !other.id().equals(fact.subject()))
                        .id();
        if (ends && leader.equals(Loyalties.SELF)) {
            throw new BadInput("nobody can leave SELF", "Give it a loyalty of 0.");
        }
        if (ends && members.stream().noneMatch(member -> Loyalties.has(member, leader))) {
            throw new BadInput(fact.subject() + " does not serve " + leader, "");
        }
        for (Entity member : members) {
            boolean leadsItsClass = members.size() > 1 && member.id().equals(leader);
            if (ends) {
                Loyalties.leave(state, member, leader);
            } else if (!leadsItsClass && !(serves && Loyalties.has(member, leader))) {
                join(
                        stage,
                        member,
                        leader,
                        serves
                                ? stage.body(member).trait("new-team-share")
                                : fact.value().number());
            }
        }
    }

    private static void join(Stage stage, Entity member, String leader, double share) {
        if (stage.rulebook().goals().isEmpty()) {
            throw new BadInput(
                    "this world has no rules for teams", "Add to its file: the world uses the rules board and teams.");
        }
        if (!Loyalties.has(member, leader)
                && Loyalties.of(stage.state(), member).size()
                        >= stage.body(member).trait("team-limit")) {
            throw new BadInput(
                    member + " is in as many teams as it can be",
                    "First have it leave one, with \"no longer serves\".");
        }
        if (!Loyalties.join(stage.state(), member, leader, share)) {
            throw new BadInput(leader + " answers to " + member + ", so that would make a cycle", "");
        }
    }
}
