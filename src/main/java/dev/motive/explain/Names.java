package dev.motive.explain;

import dev.motive.input.BadInput;
import dev.motive.input.Spelling;
import dev.motive.mind.Rule;
import dev.motive.mind.Stage;
import dev.motive.mind.Step;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what a question names, or says what it may have meant. */
public final class Names {
    private static final int MOST_LISTED = 8;

    private Names() {}

    /** The rules of a rung; or the rule so named; or those that carry out a verb, or else report it; or the one whose name has these words. */
    public static List<Rule> rules(List<Rule> rules, String name) {
        List<Rule> found = matching(rules, name);
        List<Rule> partly = rules.stream()
                .filter(rule -> !name.isBlank() && plain(rule.name()).contains(plain(name)))
                .toList();
        if (!found.isEmpty() || partly.size() == 1) {
            return found.isEmpty() ? partly : found;
        }
        List<String> known = rules.stream()
                .flatMap(rule -> Stream.concat(Stream.of(rule.name(), rule.rung()), rule.scope().verbs().stream()))
                .toList();
        throw new BadInput(
                "there is no rung, rule or verb called " + name,
                partly.isEmpty()
                        ? Spelling.suggest(name, known, "\"motive rules\" lists them.")
                        : "Did you mean one of " + listed(partly) + "?");
    }

    static List<Rule> matching(List<Rule> rules, String name) {
        String wanted = plain(name);
        return Stream.<Predicate<Rule>>of(
                        rule -> rule.step() == Step.DECIDE && plain(rule.rung()).equals(wanted),
                        rule -> rule.name().equals(name),
                        rule -> plain(rule.name()).equals(wanted),
                        rule -> rule.step() == Step.CARRY_OUT
                                && rule.scope().verbs().contains(wanted),
                        rule -> rule.step() == Step.REPORT
                                && rule.scope().verbs().contains(wanted))
                .map(test -> rules.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    public static String rung(List<Rule> rules, String name) {
        List<String> rungs =
                Ladder.rungsOf(rules).stream().map(Rule::rung).distinct().toList();
        return oneOf(rungs, name, "rung");
    }

    public static Step step(String name) {
        List<String> words = Arrays.stream(Step.values()).map(Step::word).toList();
        return List.of(Step.values()).get(words.indexOf(oneOf(words, name, "step")));
    }

    private static String oneOf(List<String> known, String name, String noun) {
        return known.stream()
                .filter(each -> plain(each).equals(plain(name)))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        "there is no " + noun + " called " + name,
                        Spelling.suggest(name, known, "They are " + String.join(", ", known) + ".")));
    }

    /** An id as it may be typed: in any case, and with spaces for its hyphens. */
    public static String id(Stage stage, String name) {
        return stage.state().find(name) != null ? name : plain(name).replace(' ', '-');
    }

    public static String event(Collection<String> types, String name) {
        return oneOf(List.copyOf(types), name, "event");
    }

    /** A predicate that the world or its rules use. "place" and "at" mean where a thing is. */
    public static String predicate(Stage stage, String name) {
        String predicate = Predicates.respell(name.strip());
        Set<String> known = new HashSet<>(Predicates.known());
        stage.state()
                .entities()
                .forEach(entity -> known.addAll(entity.ownFacts().keySet()));
        if (known.contains(predicate) || stage.rulebook().mentions(predicate)) {
            return predicate;
        }
        String inFull = Map.of(
                        "place",
                        Predicates.CURRENTLY_IN,
                        "at",
                        Predicates.CURRENTLY_IN,
                        "mass",
                        Predicates.MASS,
                        "vision",
                        Predicates.VISION)
                .get(predicate);
        // A rule may put a predicate together, so one that is like no other is let by.
        Spelling.nearest(predicate, known).filter(meant -> inFull == null).ifPresent(meant -> {
            throw new BadInput("no fact or rule has the predicate " + name, "Did you mean " + meant + "?");
        });
        return inFull == null ? predicate : inFull;
    }

    /** A cell, an id or a class that the world has, or may come to have. */
    public static String known(Stage stage, String name) {
        String id = id(stage, name);
        boolean known = stage.state().find(id) != null
                || stage.state().placeNamed(id) != Cells.NOWHERE
                || stage.state().taxonomy().isClass(stem(id))
                || stage.state().find(stem(id)) != null
                || stage.rulebook().mentions(stem(id));
        if (!known) {
            List<String> ids = stage.state().entities().stream().map(Entity::id).toList();
            throw new BadInput("there is no thing or class called " + name, Spelling.suggest(id, ids, ""));
        }
        return id;
    }

    /** The thing so named or, given a class with one member in the world, that member. */
    public static String thing(Stage stage, String name, int tick) {
        String id = id(stage, name);
        List<Entity> members = stage.state().members(id);
        if (members.size() == 1) {
            return members.get(0).id();
        }
        if (members.isEmpty()
                && stage.state().find(id) != null
                && !stage.state().taxonomy().isClass(id)) {
            return id;
        }
        List<Entity> agents = stage.placed(stage::isAgent).stream().sorted().toList();
        if (members.isEmpty()) {
            String cast =
                    agents.isEmpty() ? "There are no agents then." : "The agents then are " + listed(agents) + ".";
            boolean numbered =
                    agents.stream().anyMatch(agent -> stem(agent.id()).equals(stem(id)));
            throw new BadInput(
                    "there is no " + name + " as tick " + tick + " begins",
                    numbered
                            ? cast
                            : Spelling.suggest(
                                    id, agents.stream().map(Entity::id).toList(), cast));
        }
        throw new BadInput(name + " could be any of " + members.size(), "Name one: " + listed(members) + ".");
    }

    private static String stem(String id) {
        return dev.motive.world.Names.stemOf(id);
    }

    private static String listed(List<?> things) {
        return things.stream().limit(MOST_LISTED).map(Object::toString).collect(Collectors.joining(", "))
                + (things.size() > MOST_LISTED ? " and more" : "");
    }

    private static String plain(String name) {
        return name.strip().toLowerCase(Locale.ROOT).replace('’', '\'').replaceAll("\\s+", " ");
    }
}
