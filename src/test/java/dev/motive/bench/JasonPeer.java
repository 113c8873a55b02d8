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
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The plain ladder in Jason, stepped directly. It acts by internal actions, so that a decision is one reasoning cycle.
 *
 * @param shared whether one Jason agent decides for every creature in turn. That stays in cache, and leaves a creature
 *     no beliefs or intentions of its own
 */
record JasonPeer(boolean shared) implements Peer {
    private static final String PLANS = """
            +!decide : threat <- ladder.evade.
            +!decide : target <- ladder.approach.
            +!decide <- ladder.wander.
            """;
    private static final Literal GOAL = ASSyntax.createLiteral("decide");
    private static final List<Literal> THREAT = List.of(ASSyntax.createLiteral("threat"));
    private static final List<Literal> TARGET = List.of(ASSyntax.createLiteral("target"));

    private static final class Reasoner extends AgArch {
        private Creature me;

        static Reasoner in(PeerWorld world) {
            Reasoner reasoner = new Reasoner();
            Agent agent = new Agent();
            agent.setTS(new TransitionSystem(agent, null, null, reasoner));
            agent.initAg();
            agent.setIA("ladder.evade", reasoner.action(world::evade));
            agent.setIA("ladder.approach", reasoner.action(world::approach));
            agent.setIA("ladder.wander", reasoner.action(world::wander));
            try {
                agent.parseAS(new StringReader(PLANS), "ladder.asl");
            } catch (ParseException | JasonException unreadable) {
                throw new AssertionError(unreadable);
            }
            return reasoner;
        }

        private InternalAction action(Consumer<Creature> rung) {
            return new DefaultInternalAction() {
                @Override
                public Object execute(TransitionSystem system, Unifier bindings, Term[] arguments) {
                    rung.accept(me);
                    return true;
                }
            };
        }

        @Override
        public Collection<Literal> perceive() {
            return me.threat != null ? THREAT : me.target != null ? TARGET : List.of();
        }

        void decideFor(Creature creature) {
            me = creature;
            getTS().getC().addAchvGoal(GOAL, null);
            getTS().reasoningCycle();
        }
    }

    @Override
    public Runnable deciderOf(PeerWorld world) {
        // Otherwise every agent starts a web server.
        Config.get().put(Config.START_WEB_MI, "false");
        List<Reasoner> reasoners = Stream.generate(() -> Reasoner.in(world))
                .limit(shared ? 1 : world.agents.size())
                .toList();
        return () -> {
            for (int at = 0; at < world.agents.size(); at++) {
                world.perceive(world.agents.get(at));
                reasoners.get(shared ? 0 : at).decideFor(world.agents.get(at));
            }
        };
    }
}
