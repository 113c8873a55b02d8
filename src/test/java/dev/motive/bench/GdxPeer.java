package dev.motive.bench;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.Selector;
import dev.motive.bench.PeerWorld.Creature;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The plain ladder as a gdx-ai behaviour tree over compiled Java. No task outlasts a step, so one tree serves all. */
final class GdxPeer implements Peer {
    private static final class Rung extends LeafTask<Creature> {
        private final Predicate<Creature> applies;
        private final Consumer<Creature> action;

        Rung(Predicate<Creature> applies, Consumer<Creature> action) {
            this.applies = applies;
            this.action = action;
        }

        @Override
        public Status execute() {
            if (!applies.test(getObject())) {
                return Status.FAILED;
            }
            action.accept(getObject());
            return Status.SUCCEEDED;
        }

        @Override
        protected Task<Creature> copyTo(Task<Creature> task) {
            return task;
        }
    }

    @Override
    public Runnable deciderOf(PeerWorld world) {
        Selector<Creature> ladder = new Selector<>();
        ladder.addChild(new Rung(me -> me.threat != null, world::evade));
        ladder.addChild(new Rung(me -> me.target != null, world::approach));
        ladder.addChild(new Rung(me -> true, world::wander));
        BehaviorTree<Creature> tree = new BehaviorTree<>(ladder);
        return () -> world.agents.forEach(me -> {
            world.perceive(me);
            tree.setObject(me);
            tree.step();
        });
    }
}
