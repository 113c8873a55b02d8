package dev.motive.api;

import dev.motive.language.Reply;
import dev.motive.mind.Decision;
import dev.motive.mind.Notes;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Rule;
import dev.motive.mind.Stage;
import dev.motive.sim.Outcome;
import dev.motive.world.Bond;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Loyalties;
import dev.motive.world.Predicates;
import dev.motive.world.Recollection;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Copies the state into a {@link Frame}. */
final class Frames {
    private static final Set<String> AGENTS_OWN_FIELDS = Set.of(Predicates.TYPE, Predicates.FACING, Predicates.MASS);

    private Frames() {}

    static Frame of(Stage stage, Outcome outcome, List<Reply> replies) {
        WorldState state = stage.state();
        Map<String, Decision> decisions = new HashMap<>();
        outcome.decisions().forEach(decision -> decisions.put(decision.agent().id(), decision));
        List<Entity> placed = stage.placed(thing -> stage.isAgent(thing) || !stage.isScenery(thing));
        Collections.sort(placed);
        List<Frame.Agent> agents = new ArrayList<>();
        List<Frame.Thing> things = new ArrayList<>();
        for (Entity entity : placed) {
            if (stage.isAgent(entity)) {
                agents.add(agentOf(state, entity, decisions.get(entity.id())));
            } else {
                things.add(new Frame.Thing(
                        entity.id(),
                        kindOf(entity),
                        placeOf(entity),
                        plain(entity.ownFacts(), Set.of(Predicates.TYPE))));
            }
        }
        return new Frame(
                outcome.tick(),
                agents,
                things,
                eventsOf(state, outcome),
                replies.stream().map(reply -> withSequel(state, reply)).toList(),
                plain(state.world().ownFacts(), Set.of(Predicates.USES_RULES)));
    }

    static List<Frame.Event> eventsOf(WorldState state, Outcome outcome) {
        List<Frame.Event> events = new ArrayList<>();
        for (Occurrence event : outcome.events()) {
            events.add(new Frame.Event(
                    event.type(),
                    event.actor().id(),
                    Objects.toString(event.target(), null),
                    event.place() == Cells.NOWHERE ? null : state.nameOf(event.place()),
                    Objects.toString(event.addressee(), null),
                    event.range() < 0 ? null : event.range(),
                    plain(event.details(), Set.of())));
        }
        return events;
    }

    private static Frame.Agent agentOf(WorldState state, Entity agent, @Nullable Decision decision) {
        Rule rule = decision == null ? null : decision.rule();
        List<Value> mass = agent.values(Predicates.MASS);
        Map<String, Object> facts = plain(agent.ownFacts(), AGENTS_OWN_FIELDS);
        facts.keySet().removeIf(predicate -> predicate.startsWith(Loyalties.PREFIX));
        return new Frame.Agent(
                agent.id(),
                kindOf(agent),
                placeOf(agent),
                Objects.toString(agent.facing(), null),
                rule == null ? null : rule.rung(),
                rule == null ? null : rule.name(),
                decision == null ? null : decision.target(),
                decision == null ? null : decision.goal(),
                decision == null
                        ? List.of()
                        : decision.plan().stream().map(Direction::word).toList(),
                decision == null ? null : decision.mood(),
                mass.isEmpty() || !mass.get(0).isNumber()
                        ? null
                        : plain(mass.get(0).number()),
                decision == null ? Map.of() : beliefsOf(state, decision),
                decision == null
                        ? List.of()
                        : decision.notions().stream().map(Frames::notionOf).toList(),
                teamsOf(state, agent),
                facts);
    }

    private static Map<String, Number> teamsOf(WorldState state, Entity agent) {
        Map<String, Number> teams = new LinkedHashMap<>();
        for (Bond bond : Loyalties.of(state, agent)) {
            teams.put(bond.leader(), plain(bond.loyalty()));
        }
        return teams;
    }

    private static Map<String, Frame.Belief> beliefsOf(WorldState state, Decision decision) {
        Map<String, Frame.Belief> beliefs = new LinkedHashMap<>();
        int unknowns = 0;
        for (Recollection belief : decision.beliefs()) {
            boolean known = belief.subjectKnown();
            unknowns += known ? 0 : 1;
            beliefs.put(
                    known
                            ? belief.subject()
                            : (belief.subject().equals("someone") ? "someone" : "something")
                                    + (unknowns == 1 ? "" : "-" + unknowns),
                    new Frame.Belief(
                            state.nameOf(belief.place()),
                            belief.source(),
                            known ? null : belief.subject(),
                            belief.tellers()));
        }
        return beliefs;
    }

    private static Frame.Notion notionOf(Recollection notion) {
        return new Frame.Notion(notion.subject(), notion.predicate(), plain(notion.values()), notion.source());
    }

    private static String withSequel(WorldState state, Reply reply) {
        if (reply.listener() == null) {
            return reply.text();
        }
        Entity listener = state.find(reply.listener());
        return reply.text() + "\n" + reply.listener()
                + (listener == null ? " is gone" : " is now at " + placeOf(listener));
    }

    private static String kindOf(Entity entity) {
        List<Value> types = entity.ownValues(Predicates.TYPE);
        return types.isEmpty() ? entity.id() : types.get(0).text();
    }

    private static String placeOf(Entity entity) {
        return Objects.requireNonNull(entity.placedIn());
    }

    private static Map<String, Object> plain(Map<String, List<Value>> facts, Set<String> leftOut) {
        Map<String, Object> plain = new TreeMap<>();
        facts.forEach((predicate, values) -> {
            if (!leftOut.contains(predicate) && !Notes.isNote(predicate)) {
                plain.put(predicate, plain(values));
            }
        });
        return plain;
    }

    private static Object plain(List<Value> values) {
        return values.size() == 1
                ? plain(values.get(0))
                : values.stream().map(Frames::plain).toList();
    }

    private static Object plain(Value value) {
        if (value.isNumber()) {
            return plain(value.number());
        }
        return value.equals(Value.TRUE) || value.equals(Value.FALSE) ? (Object) value.equals(Value.TRUE) : value.text();
    }

    private static Number plain(double number) {
        return number == (long) number ? (Number) (long) number : (Number) number;
    }
}
