package dev.motive.rules;

import dev.motive.mind.Owner;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.drools.base.base.ValueResolver;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.consequence.Consequence;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.kie.api.runtime.rule.Match;
import org.mvel2.ParserConfiguration;

/**
 * Finds how far a rule's conditions hold. Drools is given an empty rule for each prefix of them, so the answer is the
 * one that real firing would give.
 */
public final class Probe {
    private static final ThreadLocal<Listener> LISTENER = new ThreadLocal<>();

    /**
     * Hears how far some owners get. A prefix goes by the number of the condition that ends it.
     *
     * @param wants whether another match would tell it anything
     * @param reached is given each that it wants, which may then be written over
     */
    record Listener(BiPredicate<Integer, Owner> wants, BiConsumer<Integer, Match> reached) {}

    /** Takes the place of each prefix's empty consequence, for which Drools would make and load two classes. */
    private static final class Reached implements Consequence<KnowledgeHelper> {
        @Override
        public String getName() {
            return RuleImpl.DEFAULT_CONSEQUENCE_NAME;
        }

        @Override
        public void evaluate(KnowledgeHelper drools, ValueResolver session) {
            Match match = drools.getMatch();
            if (listener().wants.test(Hooks.numberOf(match), Hooks.ownerOf(match))) {
                listener().reached.accept(Hooks.numberOf(match), match);
            }
        }
    }

    /** If it did not match, the last readings are those of the first condition that failed. */
    public record Finding(boolean matched, List<Reading> readings) {}

    private final Conditions conditions;

    /** By number, each outermost condition's place from 1; 0 for the rest. */
    private final int[] depths;

    private final SessionPool sessions;
    private final Terms.Functions functions;

    /** Given {@code whole}, only the last prefix is compiled: enough to time the rule, and not to question it. */
    Probe(Program program, LiveRule live, boolean whole) {
        conditions = new Conditions(program, live);
        depths = conditions.all.stream()
                .mapToInt(condition -> conditions.outermost.indexOf(condition) + 1)
                .toArray();
        List<Helper> helpers = program.helpersOfConditions(live);
        String key = program.keyOfProbe(live, whole);
        String packageName = Unit.packageOf(List.of(key));
        Unit unit = Objects.requireNonNullElseGet(
                BuildCache.find(key),
                () -> BuildCache.keep(Unit.of(List.of(key), compile(program, live, packageName, whole))));
        Linker linker = new Linker();
        helpers.stream().filter(Helper::isQuery).forEach(query -> linker.pick(unit, query.name(), 0));
        List<RuleImpl> prefixes = conditions.ends(whole).stream()
                .map(end -> linker.pick(unit, "p" + end.number(), end.number()))
                .toList();
        if (!whole) {
            prefixes.forEach(Tap::fitTo);
        }
        Linker.Built built = linker.link();
        prefixes.forEach(prefix -> prefix.setConsequence(new Reached()));
        sessions = new SessionPool(built.base());
        functions = new Terms.Functions(new ParserConfiguration(), helpers);
        functions.imports().setClassLoader(built.loader());
        functions.imports().addPackageImport(Owner.class.getPackageName());
        helpers.stream()
                .filter(helper -> helper.descr() instanceof FunctionDescr)
                .forEach(function -> importFunction(function, packageName, built.loader()));
    }

    /** An empty rule for each prefix. */
    private static KnowledgeBuilderImpl compile(Program program, LiveRule live, String packageName, boolean whole) {
        String preamble = StepSource.headerOf(packageName, program.importsFor(List.of(live), List.of()))
                + program.helpersOfConditions(live).stream()
                        .map(helper -> SpinGuard.helper(program, helper))
                        .collect(Collectors.joining("\n"));
        PackageDescr source = RuleFile.parse(preamble, new ArrayList<>());
        for (Condition condition : new Conditions(program, live.copy()).ends(whole)) {
            RuleDescr prefix = new RuleDescr("p" + condition.number());
            prefix.setLhs(new AndDescr());
            condition.soFar().forEach(prefix.getLhs()::addDescr);
            prefix.setConsequence("");
            source.addRule(prefix);
        }
        KnowledgeBuilderImpl builder = RuleCompiler.newBuilder();
        builder.addPackage(source);
        if (builder.hasErrors()) {
            throw new IllegalStateException("a part of " + live.rule() + " does not compile: " + builder.getErrors());
        }
        return builder;
    }

    private void importFunction(Helper function, String packageName, ClassLoader loader) {
        try {
            for (Method method :
                    loader.loadClass(packageName + "." + function.className()).getMethods()) {
                if (method.getName().equals(function.name())) {
                    functions.imports().addImport(function.name(), method);
                }
            }
        } catch (ClassNotFoundException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Call while the world is as the rule saw it. */
    public Finding test(Owner owner) {
        return find(owner, List.of(conditions.outermost), List.of(Map.of()))
                .get(0)
                .get(0);
    }

    /** For each owner, how many of its {@link #conditions} held before one failed. */
    public int[] reach(List<? extends Owner> owners) {
        IdentityHashMap<Owner, Integer> furthest = new IdentityHashMap<>();
        fire(
                owners,
                (condition, owner) -> depths[condition] > furthest.getOrDefault(owner, 0),
                (condition, match) -> furthest.put(Hooks.ownerOf(match), depths[condition]));
        return owners.stream()
                .mapToInt(owner -> furthest.getOrDefault(owner, 0))
                .toArray();
    }

    /** In order, leaving out those inside groups. */
    public List<Quote> conditions() {
        return conditions.outermost.stream()
                .map(condition -> new Quote(condition.origin(), condition.text()))
                .toList();
    }

    /** The nanoseconds that its conditions take over a batch. */
    public long time(List<? extends Owner> owners) {
        long began = System.nanoTime();
        fire(owners, (condition, owner) -> false, (condition, match) -> {});
        return System.nanoTime() - began;
    }

    boolean breaksOn(Owner owner) {
        try {
            time(List.of(owner));
            return false;
        } catch (Exception | Error broken) { // A compiled constraint can throw a checked one, undeclared.
            return true;
        }
    }

    static Listener listener() {
        return LISTENER.get();
    }

    private void fire(
            List<? extends Owner> owners, BiPredicate<Integer, Owner> wants, BiConsumer<Integer, Match> reached) {
        // A condition may set off the trait rules, which may be under question too.
        Listener interrupted = LISTENER.get();
        LISTENER.set(new Listener(wants, reached));
        try {
            sessions.fire(owners);
        } finally {
            LISTENER.set(interrupted);
        }
    }

    /** Tries some sequences of conditions, in one firing, under each of some ways in which variables are already bound. */
    private List<List<Finding>> find(Owner owner, List<List<Condition>> sequences, List<Map<String, Object>> givens) {
        Shortlist[][] matches = new Shortlist[depths.length][];
        for (List<Condition> sequence : sequences) {
            sequence.forEach(condition -> matches[condition.number()] =
                    givens.stream().map(Shortlist::new).toArray(Shortlist[]::new));
        }
        if (!sequences.isEmpty()) {
            fire(List.of(owner), (condition, any) -> matches[condition] != null, (condition, match) -> {
                for (Shortlist shortlist : matches[condition]) {
                    shortlist.offer(match);
                }
            });
        }
        return IntStream.range(0, givens.size())
                .mapToObj(at -> sequences.stream()
                        .map(sequence -> read(owner, sequence, givens.get(at), each -> matches[each.number()][at]))
                        .toList())
                .toList();
    }

    private Finding read(
            Owner owner, List<Condition> sequence, Map<String, Object> given, Function<Condition, Shortlist> matches) {
        List<Map<String, Object>> survivors = List.of(given);
        int held = 0;
        for (; held < sequence.size(); held++) {
            List<Map<String, Object>> next = matches.apply(sequence.get(held)).matches();
            if (next.isEmpty()) {
                break;
            }
            survivors = next;
        }
        List<Reading> readings = new ArrayList<>();
        for (Condition condition : sequence.subList(0, held)) {
            readings.addAll(read(owner, condition, true, survivors.subList(0, 1)));
        }
        if (held < sequence.size()) {
            readings.addAll(read(owner, sequence.get(held), false, survivors));
        }
        return new Finding(held == sequence.size(), readings);
    }

    private List<Reading> read(Owner owner, Condition condition, boolean held, List<Map<String, Object>> matches) {
        List<List<Finding>> inner = find(owner, condition.within(), matches);
        return IntStream.range(0, matches.size())
                .mapToObj(at -> read(condition, held, matches.get(at), inner.get(at)))
                .toList();
    }

    private Reading read(Condition condition, boolean held, Map<String, Object> bound, List<Finding> inner) {
        // What did match settles a group, if anything did. Otherwise it is where each sequence stopped.
        List<Reading> within = inner.stream()
                .filter(Finding::matched)
                .findFirst()
                .map(Finding::readings)
                .orElseGet(() -> inner.stream()
                        .flatMap(finding -> finding.readings().stream())
                        .filter(reading -> !reading.held())
                        .toList());
        Object self = condition.self() == null ? null : bound.get(condition.self());
        List<Term> terms = Terms.of(condition.expression(), self, bound, functions);
        return new Reading(condition.origin(), condition.text(), held, self, condition.typeWanted(), terms, within);
    }
}
