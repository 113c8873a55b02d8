package dev.motive.language;

import dev.motive.input.BadInput;
import dev.motive.mind.Stage;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Names;
import dev.motive.world.Predicates;
import dev.motive.world.WorldState;
import java.util.List;
import java.util.Set;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/**
 * Whom a question is about: "fox-1", "a goblin", "every guard", "no thief", "at least 2 flies", "anyone".
 *
 * @param name an id, a class, a label or a cell; empty for anything
 * @param count how many must pass; null for all of them
 */
record Some(String name, @Nullable DoublePredicate count) {
    private static final Shape COUNTED = new Shape("(?<amount>" + Amount.ANY + ") (?<noun>.+)");
    private static final Set<String> ALL = Set.of("every", "each", "all", "everyone", "everybody", "everything");
    private static final Set<String> NONE = Set.of("no", "nobody", "no-one", "nothing");
    private static final String ANYTHING = "(any|some|every|no-?)(one|body|thing)";

    /** A misspelt name is refused, or "never" would pass on it. */
    static Some of(List<Word> words, Cast cast, Stage stage) {
        if (words.isEmpty()) {
            throw new BadInput("a name is missing", Proposition.EXAMPLES);
        }
        if (words.stream().anyMatch(word -> word.is("and") || word.is("or"))
                && COUNTED.match(words).isEmpty()) {
            throw new BadInput("a sentence can check one thing, of one subject", "Write a sentence for each.");
        }
        Shape.Parts counted = COUNTED.match(words).orElse(null);
        if (counted != null) {
            return new Some(of(counted.words("noun"), cast, stage).name, Amount.of(counted.words("amount")));
        }
        String first = words.get(0).quoted() ? "" : words.get(0).text();
        DoublePredicate count = ALL.contains(first) ? null : NONE.contains(first) ? n -> n == 0 : n -> n > 0;
        Noun noun = Noun.of(words.subList(first.equals("no") && words.size() > 1 ? 1 : 0, words.size()));
        return new Some(!noun.exact() && noun.name().matches(ANYTHING) ? "" : known(noun.name(), cast, stage), count);
    }

    static String known(String typed, Cast cast, Stage stage) {
        String name = Cells.respell(typed);
        if (Cells.parse(name) != Cells.NOWHERE) {
            if (!stage.state().board().contains(Cells.parse(name))) {
                throw new BadInput(
                        name + " is off the board",
                        "Cells run from " + stage.state().board().extent() + ".");
            }
            return name;
        }
        String singular = stage.state().find(name) == null ? cast.nouns.singular(name) : name;
        for (String each : List.of(singular, name)) {
            // What has yet to arrive, or has gone, is known by its class.
            String stem = Names.stemOf(each);
            if (cast.knows(each) || cast.knows(stem) || stage.rulebook().mentions(stem)) {
                return each;
            }
        }
        throw cast.unknown(name);
    }

    boolean includes(Entity entity) {
        return name.isEmpty() || entity.isA(name);
    }

    /** As it is to one who sees it: a label counts too. The entity may be one that has gone. */
    boolean includes(String id, Entity beholder, Stage stage) {
        Entity found = stage.state().find(id);
        if (found == null) {
            return name.isEmpty() || id.equals(name) || isOfClass(Names.stemOf(id), stage.state());
        }
        Entity living = stage.state().find(beholder.id());
        return includes(found) || (living != null && stage.labels(found, living).contains(name));
    }

    private boolean isOfClass(String className, WorldState state) {
        Entity kind = state.find(className);
        return className.equals(name) || (kind != null && kind.isA(name));
    }

    /** Those in the world now, rooms included and classes not, in natural order. */
    List<Entity> members(WorldState state) {
        Entity named = state.find(name);
        if (named != null && (named.isPlaced() || !state.taxonomy().isClass(name))) {
            return List.of(named);
        }
        return state.entities().stream()
                .filter(entity -> includes(entity)
                        && (entity.isPlaced()
                                || entity.place() != Cells.NOWHERE
                                || (entity.own(Predicates.TYPE) != null
                                        && state.board().area() == 0)))
                .sorted()
                .toList();
    }

    /** Whether so many passes are enough. A denial is true of "a guard" or "every guard" only if none passes. */
    boolean accepts(int passes, int of, boolean denied) {
        if (count == null) {
            return passes == (denied ? 0 : of);
        }
        boolean isExact = !count.test(1) || count.test(0) || !count.test(Double.MAX_VALUE);
        return denied ? (isExact ? count.test(of - passes) : passes == 0) : count.test(passes);
    }
}
