package dev.motive.bench;

import dev.motive.bench.PeerWorld.Creature;
import jason.JasonException;
import jason.architecture.AgArch;
import jason.asSemantics.Agent;
import jason.asSemantics.DefaultInternalAction;
import jason.asSemantics.InternalAction;
import jason.asSemantics.TransitionSystem;
import jason.asSemantics.Unifier;
import jason.asSyntax.ASSyntax;
import jason.asSyntax.Literal;
import jason.asSyntax.Term;
import jason.asSyntax.parser.ParseException;
import jason.util.Config;
import java.io.StringReader;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * The plain ladder in Jason, stepped directly. One Jason agent decides for every creature in turn, and acts by internal
 * actions, so that a decision is one reasoning cycle on data that stays in cache.
 */
final class JasonPeer implements Peer {
    private static final String PLANS = """
            +!decide : threat <- ladder.evade.
            +!decide : target <- ladder.approach.
            +!decide <- ladder.wander.
            """;
    private static final Literal GOAL = ASSyntax.createLiteral("decide");
    private static final List<Literal> THREAT = List.of(ASSyntax.createLiteral("threat"));
    private static final List<Literal> TARGET = List.of(ASSyntax.createLiteral("target"));

    private final TransitionSystem cycle;
    private PeerWorld world;
    private Creature me;

    JasonPeer() {
        // Otherwise every agent starts a web server.
        Config.get().put(Config.START_WEB_MI, "false");
        Agent agent = new Agent();
        cycle = new TransitionSystem(agent, null, null, new AgArch() {
            @Override
            public Collection<Literal> perceive() {
                return me.threat != null ? THREAT : me.target != null ? TARGET : List.of();
            }
        });
        agent.initAg();
        agent.setIA("ladder.evade", action(PeerWorld::evade));
        agent.setIA("ladder.approach", action(PeerWorld::approach));
        agent.setIA("ladder.wander", action(PeerWorld::wander));
        try {
            agent.parseAS(new StringReader(PLANS), "ladder.asl");
        } catch (ParseException | JasonException unreadable) {
            throw new AssertionError(unreadable);
        }
    }

    private InternalAction action(BiConsumer<PeerWorld, Creature> rung) {
        return new DefaultInternalAction() {
            @Override
            public Object execute(TransitionSystem system, Unifier bindings, Term[] arguments) {
                rung.accept(world, me);
                return true;
            }
        };
    }

    @Override
    public Runnable deciderOf(PeerWorld next) {
        world = next;
        return () -> world.agents.forEach(creature -> {
            me = creature;
            world.perceive(me);
            cycle.getC().addAchvGoal(GOAL, null);
            cycle.reasoningCycle();
        });
    }
}
