package dev.motive.server;

import dev.motive.api.Simulation;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.mind.Rule;
import dev.motive.rules.Vocabulary;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.NaturalOrder;
import dev.motive.world.Predicates;
import dev.motive.world.WorldState;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the chat and the editors complete from. */
final class Words {
    private static final int MOST_IDS = 300;
    private static final Pattern PHRASE_WORD = Pattern.compile("(?<=[\\s/|\\[])[a-z]{3,}");
    private static final Pattern QUOTED_NAME = Pattern.compile("\\(\\s*\"([\\w-]+)\"");

    private static final List<String> COMMANDS = List.of(
            "add", "drop", "follow", "move", "open", "order", "release", "remove", "send", "steer", "take", "over",
            "longer");

    private static final List<String> GRAMMAR =
            TextFile.read(Shipped.path("corpus/language/sentences.txt")).lines().stream()
                    .filter(line -> !line.startsWith("#"))
                    .flatMap(line -> PHRASE_WORD.matcher(line).results().map(MatchResult::group))
                    .distinct()
                    .toList();

    /** A method that a rule can call, with each way to call it. */
    record Member(String name, List<String> usages, String returns) {}

    /** The names are what goes in quotes: labels, classes and predicates. */
    record ForEditors(Map<String, List<Member>> types, Set<String> names, Set<String> rungs) {}

    private Words() {}

    /** The world's own names come first. */
    static List<String> forChat(WorldState state, Cast cast) {
        Stream<String> things = state.entities().size() > MOST_IDS
                ? Stream.of()
                : state.entities().stream().map(Entity::id).filter(id -> Cells.parse(id) == Cells.NOWHERE);
        Stream<String> names = Stream.of(
                        state.taxonomy().classes().stream(),
                        cast.shown().stream().map(Cast.Member::id),
                        things)
                .flatMap(some -> some)
                .sorted(NaturalOrder::compare);
        return Stream.of(names, COMMANDS.stream(), Direction.CARDINAL.stream().map(Direction::word), GRAMMAR.stream())
                .flatMap(some -> some)
                .distinct()
                .toList();
    }

    static ForEditors forEditors(Simulation world) {
        Map<String, List<Member>> types = new TreeMap<>();
        Vocabulary.types().forEach((type, methods) -> types.put(type, membersOf(type, methods)));
        Set<String> names = new TreeSet<>(Predicates.known());
        names.addAll(world.stage().state().taxonomy().classes());
        world.setting().world().facts().forEach(fact -> names.add(fact.predicate()));
        for (TextFile file : world.setting().edition().ruleFiles()) {
            QUOTED_NAME.matcher(file.text()).results().forEach(name -> names.add(name.group(1)));
        }
        Set<String> rungs = world.setting().rules().stream()
                .map(Rule::rung)
                .filter(rung -> !rung.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
        return new ForEditors(types, names, rungs);
    }

    private static List<Member> membersOf(String name, Class<?> type) {
        return Vocabulary.membersOf(name).stream()
                .map(member -> new Member(member, Vocabulary.usagesOf(name, member), resultOf(type, member)))
                .toList();
    }

    private static String resultOf(Class<?> type, String member) {
        return Stream.of(type.getMethods())
                .filter(method -> method.getName().equals(member))
                .min(Comparator.comparing(Method::isBridge))
                .map(method -> method.getReturnType().getSimpleName())
                .orElseThrow();
    }
}
