package dev.motive.rules;

import dev.motive.input.Problem;
import dev.motive.input.Problems;
import dev.motive.mind.Mind;
import dev.motive.mind.Nearby;
import dev.motive.mind.Owner;
import dev.motive.mind.Part;
import dev.motive.mind.Rule;
import dev.motive.mind.Rulebook;
import dev.motive.mind.Sensation;
import dev.motive.mind.Step;
import dev.motive.mind.Witness;
import dev.motive.world.Blueprint;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.drools.base.rule.LineMappings;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;

/** Rules that Drools has compiled. */
public final class CompiledRules implements Rulebook {
    private final RuleSources sources;
    private final Program program;
    private final Blame blame;
    private final List<Problem> problems;
    private final List<Rule> rules;
    private final Rule[] numbered;
    private final Map<Step, SessionPool> pools = new EnumMap<>(Step.class);
    private final Map<Step, Set<Object>> subjects = new EnumMap<>(Step.class);
    private final Range[] ranges;
    private final long sightMark;
    private final Range[] reaches;
    private final Object2IntMap<String> labels = new Object2IntOpenHashMap<>(16, Hash.VERY_FAST_LOAD_FACTOR);
    /** The same for each word that a rule quotes. A rule passes the very string, so no text need be read. */
    private final IdentityHashMap<String, Integer> quoted = new IdentityHashMap<>(512);

    private final Set<String> traitWords;
    private final Set<String> words;
    private final Set<String> goals;
    private final Probes probes;
    private volatile @Nullable Map<String, List<Rule>> senders;

    CompiledRules(
            RuleSources sources,
            Program program,
            Map<Step, KieBase> bases,
            Map<String, LineMappings> lines,
            List<Problem> problems) {
        this.problems = problems;
        this.sources = sources;
        this.program = program;
        rules = program.rules().stream().map(LiveRule::rule).toList();
        bases.forEach((step, base) -> pools.put(step, new SessionPool(base)));
        numbered = new Rule
                [rules.isEmpty() ? 0 : program.rules().get(rules.size() - 1).number() + 1];
        for (LiveRule live : program.rules()) {
            numbered[live.number()] = live.rule();
            Set<Object> typesAndVerbs = subjects.computeIfAbsent(live.rule().step(), step -> new HashSet<>());
            typesAndVerbs.addAll(live.ownerTypes());
            typesAndVerbs.addAll(live.rule().scope().verbs());
        }
        ranges = rangesOf(program, Nearby.class, Range.Lookout.class);
        sightMark = FactTests.markOfSight(program.rules());
        reaches = rangesOf(program, Sensation.class, Part.class);
        labels.defaultReturnValue(-1);
        program.labels().forEach(label -> labels.put(label.intern(), labels.size()));
        probes = new Probes(program);
        blame = new Blame(program, probes, lines);
        words = program.wordsOf(program.rules());
        words.forEach(word -> quoted.put(word.intern(), labels.getInt(word)));
        goals = Collections.unmodifiableSet(program.goals());
        traitWords = program.wordsOf(program.rulesOf(Step.TRAITS));
    }

    private static Range[] rangesOf(Program program, Class<? extends Owner> owner, Class<?> terms) {
        return program.rules().stream()
                .filter(live -> live.ownerTypes().contains(owner))
                .flatMap(live -> live.ranges().stream())
                .distinct()
                .map(source -> new Range(source, terms))
                .toArray(Range[]::new);
    }

    public RuleSources sources() {
        return sources;
    }

    public List<Problem> problems() {
        return problems;
    }

    /** Warns of names that the rules and the world seem to spell differently. */
    public void compareWith(Blueprint world, Problems warnings) {
        new Mismatches(program, world, warnings).report();
    }

    /** Warns of rules that look among a character's beliefs for a name of scenery. */
    public void checkBeliefs(Blueprint world, Predicate<String> isScenery, Problems warnings) {
        new Mismatches(program, world, warnings).reportScenery(name -> !isLabel(name) && isScenery.test(name));
    }

    /** The means to ask how far a rule's conditions hold. Nothing is compiled for that until it is asked. */
    public Probes probes() {
        return probes;
    }

    /** The types of event that they can make, and which rules make each. */
    public Map<String, List<Rule>> senders() {
        Map<String, List<Rule>> known = senders;
        if (known == null) {
            known = Signals.sendersIn(program);
            senders = known;
        }
        return known;
    }

    Program program() {
        return program;
    }

    @Override
    public List<Rule> rules() {
        return rules;
    }

    @Override
    public Rule rule(int number) {
        return numbered[number];
    }

    @Override
    public long fire(Step step, List<? extends Owner> owners) {
        SessionPool pool = pools.get(step);
        if (pool == null || owners.isEmpty()) {
            return 0;
        }
        Witness witness = Witness.of(owners.get(0));
        long began = witness == null ? 0 : System.nanoTime();
        long given;
        try {
            given = pool.fire(owners);
        } catch (Exception | Error broken) { // A compiled constraint can throw a checked one, undeclared.
            if (owners.size() > 1 && !Blame.knowsOwner(broken)) {
                // Drools does not say whose condition threw, so each is tried alone.
                owners.forEach(owner -> fire(step, List.of(owner)));
            }
            throw blame.explain(broken, step, owners.get(0));
        }
        if (witness != null) {
            witness.shown(step, owners, System.nanoTime() - began);
        }
        return given;
    }

    @Override
    public boolean reads(Step step, Class<? extends Owner> type) {
        return subjects.getOrDefault(step, Set.of()).contains(type);
    }

    @Override
    public boolean handles(Step step, String verb) {
        Set<Object> verbs = subjects.getOrDefault(step, Set.of());
        return verbs.contains(verb) || verbs.contains(Rule.Reach.ANY_VERB);
    }

    @Override
    public boolean namesVerb(String verb) {
        return subjects.values().stream().anyMatch(typesAndVerbs -> typesAndVerbs.contains(verb));
    }

    @Override
    public boolean readsTarget(String verb) {
        return program.rules().stream()
                .filter(live -> live.rule().scope().verbs().contains(verb))
                .anyMatch(live -> !live.rule().scope().targetClass().isEmpty()
                        || Code.withoutComments(live.code()).matches("(?s).*\\b(target|on\\s*\\().*"));
    }

    @Override
    public int range(Mind observer) {
        double furthest = -1;
        try {
            for (Range range : ranges) {
                furthest = Math.max(furthest, range.of(observer));
            }
        } catch (RuntimeException broken) {
            throw blame.explain(broken, Step.PERCEIVE, observer);
        }
        return (int) Math.floor(furthest);
    }

    @Override
    public long sightMark() {
        return sightMark;
    }

    @Override
    public int reach(Part part) {
        return (int) Arrays.stream(reaches)
                .mapToDouble(reach -> reach.of(part))
                .max()
                .orElse(-1);
    }

    @Override
    public int labelNumber(String name) {
        Integer number = quoted.get(name);
        return number == null ? labels.getInt(name) : number;
    }

    @Override
    public boolean mentions(String word) {
        return words.contains(word);
    }

    @Override
    public Set<String> goals() {
        return goals;
    }

    @Override
    public Set<String> traitWords() {
        return traitWords;
    }
}
