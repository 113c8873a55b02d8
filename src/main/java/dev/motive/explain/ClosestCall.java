package dev.motive.explain;

import dev.motive.mind.Evidence;
import dev.motive.mind.Owner;
import dev.motive.mind.Rule;
import dev.motive.mind.Step;
import dev.motive.mind.Witness;
import dev.motive.rules.CompiledRules;
import dev.motive.rules.Probe;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the first tick in which a rung, a rule or a verb came nearest to matching for an agent. */
public final class ClosestCall implements Witness {
    private final String agent;
    private final String name;
    private final @Nullable String about;
    private final Map<CompiledRules, Map<Rule, Double>> handicaps = new ConcurrentHashMap<>();
    private double best = -2;
    private int tick = -1;

    /** The agent is an id or a class. */
    public ClosestCall(String agent, String name, @Nullable String about) {
        this.agent = agent;
        this.name = name;
        this.about = about;
    }

    /** Empty if the rules were never shown anything of the agent's. */
    public synchronized OptionalInt tick() {
        return tick < 0 ? OptionalInt.empty() : OptionalInt.of(tick);
    }

    /** Whether it has matched, and so can come no closer. */
    public synchronized boolean hasMatched() {
        return best == 1;
    }

    @Override
    public void shown(Step step, List<? extends Owner> owners, long nanos) {
        List<? extends Owner> own = owners.stream()
                .filter(owner -> step != Step.TRAITS
                        && (Evidence.partiesOf(owner).isEmpty() || Evidence.isAbout(owner, agent))
                        && Hearing.involves(owner, about))
                .toList();
        if (own.isEmpty()) {
            return;
        }
        CompiledRules rules = (CompiledRules) Evidence.stageOf(own.get(0)).rulebook();
        handicaps
                .computeIfAbsent(rules, this::handicapsIn)
                .forEach((rule, handicap) -> weigh(rules, rule, step, own, handicap));
    }

    /** If an action is never attempted, the nearest thing is a rule that would attempt it. */
    private Map<Rule, Double> handicapsIn(CompiledRules rules) {
        Map<Rule, Double> weighed = new HashMap<>();
        for (Rule rule : Names.rules(rules.rules(), name)) {
            weighed.put(rule, 0.0);
            rules.probes()
                    .rulesCalling(Absences.ATTEMPTS, rule.scope().verbs()::contains)
                    .forEach(cause -> weighed.putIfAbsent(cause, -1.5));
        }
        return weighed;
    }

    private void weigh(CompiledRules rules, Rule rule, Step step, List<? extends Owner> owners, double handicap) {
        List<? extends Owner> concerned = owners.stream()
                .filter(owner -> rule.step() == step && rules.probes().concerns(rule, owner))
                .toList();
        if (!concerned.isEmpty()) {
            Probe probe = rules.probes().of(rule);
            double held = Arrays.stream(probe.reach(concerned)).max().orElse(0);
            note(handicap + held / probe.conditions().size(), Evidence.tickOf(concerned.get(0)));
        }
    }

    private synchronized void note(double nearness, int when) {
        if (nearness > best) {
            best = nearness;
            tick = when;
        }
    }
}
