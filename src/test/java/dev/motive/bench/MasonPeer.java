package dev.motive.bench;

import dev.motive.bench.PeerWorld.Creature;
import java.util.List;
import sim.engine.Sequence;
import sim.engine.SimState;
import sim.engine.Steppable;

/**
 * The plain ladder in MASON, as compiled Java. Its space is the same flat array as the other peers', which is quicker than
 * MASON's own fields.
 *
 * @param inOneSequence whether the agents are scheduled as one, which spares the schedule's heap and its shuffle
 */
record MasonPeer(boolean inOneSequence) implements Peer {
    @Override
    public Runnable deciderOf(PeerWorld world) {
        SimState model = new SimState(0);
        model.start();
        List<Steppable> agents = world.agents.stream()
                .<Steppable>map(me -> state -> decide(world, me))
                .toList();
        if (inOneSequence) {
            model.schedule.scheduleRepeating(new Sequence(agents.toArray(Steppable[]::new)));
        } else {
            agents.forEach(model.schedule::scheduleRepeating);
        }
        return () -> model.schedule.step(model);
    }

    private static void decide(PeerWorld world, Creature me) {
        world.perceive(me);
        if (me.threat != null) {
            world.evade(me);
        } else if (me.target != null) {
            world.approach(me);
        } else {
            world.wander(me);
        }
    }
}
