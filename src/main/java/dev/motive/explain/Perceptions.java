package dev.motive.explain;

import dev.motive.mind.Evidence;
import dev.motive.mind.Firing;
import dev.motive.mind.Memory;
import dev.motive.mind.Mind;
import dev.motive.mind.Owner;
import dev.motive.mind.Rule;
import dev.motive.mind.Step;
import dev.motive.mind.Witness;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** How each agent came by its beliefs in a tick. */
final class Perceptions implements Witness {
    private final Map<String, Collection<Firing>> firings = new ConcurrentHashMap<>();
    private final Map<String, List<Memory>> memories = new ConcurrentHashMap<>();

    @Override
    public void fired(Firing firing, long nanos) {
        if (firing.rule().step() == Step.PERCEIVE || firing.rule().step() == Step.APPRAISE) {
            Evidence.partiesOf(firing.owner()).stream()
                    .limit(1)
                    .forEach(agent -> firings.computeIfAbsent(agent, key -> new ConcurrentLinkedQueue<>())
                            .add(firing));
        }
    }

    @Override
    public void shown(Step step, List<? extends Owner> owners, long nanos) {
        for (Owner owner : owners) {
            if (owner instanceof Memory memory) {
                memories.computeIfAbsent(memory.holder().id(), key -> new ArrayList<>())
                        .add(memory);
            }
        }
    }

    List<Memory> memoriesOf(Mind mind) {
        return memories.getOrDefault(mind.id(), List.of());
    }

    /** An agent's firings that made a call, such as "see". */
    List<Firing> firingsOf(String agent, String call) {
        return firings.getOrDefault(agent, List.of()).stream()
                .filter(firing -> firing.said().contains(call))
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
