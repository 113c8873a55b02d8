package dev.motive.bench;

import dev.motive.bench.PeerWorld.Creature;
import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.TimeUnit;
import org.evrete.KnowledgeService;
import org.evrete.api.IntToValue;
import org.evrete.api.StatefulSession;

/** The plain ladder in Evrete: compiled conditions, one session that is cleared after each batch. */
final class EvretePeer implements Peer {
    private final StatefulSession session;
    private final int batchSize;
    private PeerWorld world;

    /** Left to itself, Evrete hands its work to a pool of threads, which is slower for batches as small as these. */
    EvretePeer(int batchSize, boolean ownPool) {
        this.batchSize = batchSize;
        KnowledgeService service = ownPool
                ? new KnowledgeService()
                : KnowledgeService.builder().withExecutor(new SameThread()).build();
        session = service.newKnowledge()
                .builder()
                .newRule("evade")
                .forEach("$me", Creature.class)
                .where((IntToValue values) -> values.get(0) != null, "$me.threat")
                .execute(match -> world.evade(match.get("$me")))
                .newRule("approach")
                .forEach("$me", Creature.class)
                .where(
                        (IntToValue values) -> values.get(0) == null && values.get(1) != null,
                        "$me.threat",
                        "$me.target")
                .execute(match -> world.approach(match.get("$me")))
                .newRule("wander")
                .forEach("$me", Creature.class)
                .where(
                        (IntToValue values) -> values.get(0) == null && values.get(1) == null,
                        "$me.threat",
                        "$me.target")
                .execute(match -> world.wander(match.get("$me")))
                .build()
                .newStatefulSession();
    }

    @Override
    public Runnable deciderOf(PeerWorld next) {
        world = next;
        return this::decide;
    }

    private void decide() {
        for (int from = 0; from < world.agents.size(); from += batchSize) {
            List<Creature> batch = world.agents.subList(from, Math.min(world.agents.size(), from + batchSize));
            batch.forEach(world::perceive);
            session.insertAndFire(batch);
            session.clear();
        }
    }

    private static final class SameThread extends AbstractExecutorService {
        @Override
        public void execute(Runnable work) {
            work.run();
        }

        @Override
        public void shutdown() {}

        @Override
        public List<Runnable> shutdownNow() {
            return List.of();
        }

        @Override
        public boolean isShutdown() {
            return false;
        }

        @Override
        public boolean isTerminated() {
            return false;
        }

        @Override
        public boolean awaitTermination(long timeout, TimeUnit unit) {
            return false;
        }
    }
}
