package dev.motive.explain;

import dev.motive.mind.Evidence;
import dev.motive.mind.Firing;
import dev.motive.mind.Memory;
import dev.motive.mind.Mind;
import dev.motive.mind.Owner;
import dev.motive.mind.Rule;
import dev.motive.mind.Step;
import dev.motive.mind.Witness;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** How the agent in question came by its beliefs in a tick. */
final class Perceptions implements Witness {
    private final @Nullable String agent;
    private final Queue<Firing> firings = new ConcurrentLinkedQueue<>();
    private final Queue<Memory> memories = new ConcurrentLinkedQueue<>();

    /** Given no agent, it follows them all. */
    Perceptions(@Nullable String agent) {
        this.agent = agent;
    }

    @Override
    public void fired(Firing firing, long nanos) {
        boolean perceives =
                firing.rule().step() == Step.PERCEIVE || firing.rule().step() == Step.APPRAISE;
        if (perceives && (agent == null || isOf(agent, firing.owner()))) {
            firings.add(firing);
        }
    }

    @Override
    public void shown(Step step, List<? extends Owner> owners, long nanos) {
        for (Owner owner : owners) {
            if (owner instanceof Memory memory && (agent == null || isOf(agent, memory))) {
                memories.add(memory);
            }
        }
    }

    private static boolean isOf(String holder, Owner owner) {
        return Evidence.partiesOf(owner).get(0).equals(holder);
    }

    List<Memory> memoriesOf(Mind mind) {
        return memories.stream().filter(memory -> isOf(mind.id(), memory)).toList();
    }

    /** An agent's firings that made a call, such as "see". */
    List<Firing> firingsOf(String holder, String call) {
        return firings.stream()
                .filter(firing -> isOf(holder, firing.owner()) && firing.said().contains(call))
                .sorted(Comparator.comparing(Firing::rule, Rule.PRECEDENCE)
                        .thenComparing(firing -> firing.owner().toString()))
                .toList();
    }

    List<Firing> firingsOn(Owner owner, String call) {
        return firingsOf(Evidence.partiesOf(owner).get(0), call).stream()
                .filter(firing -> firing.owner().equals(owner))
                .toList();
    }
}
