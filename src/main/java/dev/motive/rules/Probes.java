package dev.motive.rules;

import dev.motive.input.Origin;
import dev.motive.mind.Attempt;
import dev.motive.mind.Owner;
import dev.motive.mind.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be found out about each rule: by trying its conditions, or by reading its text. */
public final class Probes {
    private static final Pattern FIRST_CALL = Pattern.compile("\\.\\s*(\\w+)\\s*\\(");

    private final Program program;
    private final Map<Rule, LiveRule> rules = new LinkedHashMap<>();
    private final Map<Rule, List<Code.Literal>> literals = new ConcurrentHashMap<>();
    private final Map<Rule, Set<String>> words = new ConcurrentHashMap<>();
    private final Map<String, List<Rule>> callers = new ConcurrentHashMap<>();
    private final Map<Rule, Probe> probes = new ConcurrentHashMap<>();
    private final Map<Rule, Probe> timers = new ConcurrentHashMap<>();

    Probes(Program program) {
        this.program = program;
        program.rules().forEach(live -> rules.put(live.rule(), live));
    }

    public Probe of(Rule rule) {
        return probes.computeIfAbsent(rule, key -> new Probe(program, live(key), false));
    }

    /** Has some made on another core, from the last to the first, since whoever asks will begin at the other end. */
    public void expect(List<Rule> asked) {
        Cores.meanwhile(() -> {
            for (int last = asked.size() - 1; last >= 0; last--) {
                of(asked.get(last));
            }
        });
    }

    /** One that serves only to {@linkplain Probe#time time} the rule, or to see whether it breaks. */
    public Probe timerOf(Rule rule) {
        return timers.computeIfAbsent(rule, key -> new Probe(program, live(key), true));
    }

    /** Whether an owner is of the type, and has the verb, that a rule is about. */
    public boolean concerns(Rule rule, Owner owner) {
        List<String> verbs = rule.scope().verbs();
        return live(rule).ownerTypes().stream().anyMatch(type -> type.isInstance(owner))
                && (!(owner instanceof Attempt attempt)
                        || verbs.contains(attempt.verb())
                        || verbs.contains(Rule.Reach.ANY_VERB));
    }

    public Set<Class<? extends Owner>> ownerTypesOf(Rule rule) {
        return live(rule).ownerTypes();
    }

    /** The pattern for its owner. */
    public Quote openingOf(Rule rule) {
        Condition first = new Conditions(program, live(rule)).outermost.get(0);
        return new Quote(first.origin(), first.text());
    }

    /** The first line after {@code then} that calls one of these methods. */
    public Optional<Quote> lineCalling(Rule rule, Set<String> methods) {
        Passage consequence = live(rule).written().consequenceText();
        Matcher call = FIRST_CALL.matcher(Code.withoutStringsOrComments(consequence.text()));
        while (call.find()) {
            if (methods.contains(call.group(1))) {
                Origin origin = consequence.originAt(call.start(1));
                int line = origin.line() - consequence.origin().line();
                return Optional.of(new Quote(
                        origin, consequence.text().split("\n", -1)[line].strip()));
            }
        }
        return Optional.empty();
    }

    /** The quoted words that a rule's consequence, or a function that it uses, gives first to one of these methods. */
    public List<String> wordsGivenTo(Rule rule, Set<String> methods) {
        return literals.computeIfAbsent(rule, this::literalsOf).stream()
                .filter(literal -> methods.contains(literal.call()))
                .map(Code.Literal::text)
                .toList();
    }

    private List<Code.Literal> literalsOf(Rule rule) {
        WrittenRule written = live(rule).written();
        List<Code.Literal> all = new ArrayList<>(written.literalsIn(written.consequenceText()));
        program.helpersOf(List.of(live(rule))).forEach(helper -> all.addAll(helper.literals()));
        return all;
    }

    /** Whether a rule, or a function that it uses, has a word in quotes. */
    public boolean mentions(Rule rule, String word) {
        return words.computeIfAbsent(rule, key -> program.wordsOf(List.of(live(key))))
                .contains(word);
    }

    /** The rules that give one of these methods a wanted word. */
    public List<Rule> rulesCalling(Set<String> methods, Predicate<String> wanted) {
        return rules.keySet().stream()
                .filter(rule -> wordsGivenTo(rule, methods).stream().anyMatch(wanted))
                .toList();
    }

    public List<Rule> rulesCalling(String method) {
        return callers.computeIfAbsent(
                method,
                key -> rules.keySet().stream()
                        .filter(rule -> lineCalling(rule, Set.of(key)).isPresent())
                        .toList());
    }

    /** The words with which its conditions compare an event's {@code type}. */
    public List<String> typesAwaitedBy(Rule rule) {
        return new Conditions(program, live(rule))
                .all.stream()
                        .filter(condition -> condition.expression().matches("(?s)type\\s*(==|in\\b).*"))
                        .flatMap(condition -> Code.literals(condition.expression()).stream())
                        .map(Code.Literal::text)
                        .toList();
    }

    /** The first line of each rule of this name or rung that is written down, and switched off. */
    public Map<String, Quote> switchedOff(String name) {
        Map<String, Quote> found = new LinkedHashMap<>();
        for (RuleFile file : program.files()) {
            for (WrittenRule written : file.rules()) {
                if (written.name().equals(name)
                        || found.containsKey(written.name())
                        || Code.items(written.annotations().getOrDefault(Heading.RUNG, ""))
                                .contains(name)) {
                    found.put(
                            written.name(),
                            new Quote(written.origin(), written.passage().text()));
                }
            }
        }
        rules.keySet().forEach(rule -> found.remove(rule.name()));
        return found;
    }

    private LiveRule live(Rule rule) {
        return Objects.requireNonNull(rules.get(rule), rule.name());
    }
}
