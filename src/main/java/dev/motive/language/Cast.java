package dev.motive.language;

import dev.motive.input.BadInput;
import dev.motive.input.Spelling;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Fact;
import dev.motive.world.Predicates;
import dev.motive.world.WorldState;
import java.util.List;
import java.util.function.Predicate;

/** Finds the things and places that a line of chat names. */
final class Cast {
    private final WorldState state;
    final Nouns nouns = new Nouns();

    Cast(WorldState state) {
        this.state = state;
        state.taxonomy().classes().forEach(nouns::learnClass);
        for (Entity entity : state.entities()) {
            if (!entity.isPlaced()) {
                nouns.learnName(entity.id());
                entity.ownFacts()
                        .forEach((predicate, values) ->
                                values.forEach(value -> nouns.learn(new Fact(entity.id(), predicate, value.text()))));
            }
        }
    }

    boolean knows(String name) {
        return nouns.knows(name) || state.find(name) != null;
    }

    /** The thing with this id, or else the first living member of this class that is wanted. */
    Entity living(List<Word> words, Predicate<Entity> wanted) {
        if (words.isEmpty()) {
            throw new BadInput("a name is missing", Chat.EXAMPLES);
        }
        return living(Noun.of(words).name(), wanted);
    }

    Entity living(String name, Predicate<Entity> wanted) {
        Entity named = state.find(name);
        if (named != null && named.isPlaced()) {
            return named;
        }
        String className = nouns.singular(name);
        return state.members(className).stream()
                .filter(wanted)
                .findFirst()
                .orElseThrow(() -> knows(className)
                        ? new BadInput(
                                "there is no " + (state.members(className).isEmpty() ? "" : "other ") + className
                                        + " in the world now",
                                "")
                        : unknown(name));
    }

    /** A class of which a member can be made: the one named or, if that only groups others, the first of those. */
    String makeable(List<Word> words) {
        if (words.isEmpty()) {
            throw new BadInput("a class is missing", Chat.EXAMPLES);
        }
        String name = nouns.singular(Noun.of(words).name());
        Entity named = state.find(name);
        if (!knows(name) || (named != null && (named.isPlaced() || named.equals(state.world())))) {
            throw named == null
                    ? unknown(name)
                    : new BadInput(name + " is one thing, and not a class", "Say: move " + name + " to a cell.");
        }
        return state.subjectsOf(Predicates.SUBCLASS).stream()
                .filter(kind -> kind.isA(name) && isLeaf(kind) && (named == null || named.own("starts-with") == null))
                .map(Entity::id)
                .findFirst()
                .orElse(name);
    }

    private boolean isLeaf(Entity kind) {
        return state.subjectsOf(Predicates.SUBCLASS).stream()
                .noneMatch(other -> other.lineage().includes(kind.id()));
    }

    /** A cell or a room, or where a thing is. */
    int place(List<Word> words) {
        String typed = words.isEmpty() ? "" : Noun.of(words).name();
        String name = Cells.respell(typed.replaceFirst("^(?:cell-)?\\(?(\\d+)(?:-,-|,)(\\d+)\\)?$", "cell-$1-$2"));
        int place = state.placeNamed(name);
        if (place != Cells.NOWHERE) {
            return place;
        }
        if (nouns.isClass(name) && !state.members(name).isEmpty()) {
            return state.members(name).get(0).place();
        }
        Entity empty = state.find(name);
        if (empty != null
                && state.board().area() == 0
                && !empty.ownValues(Predicates.TYPE).isEmpty()) {
            return state.placeWithin(empty);
        }
        String problem = Cells.parse(name) == Cells.NOWHERE ? " is not a place" : " is off the board";
        throw new BadInput(
                name.isEmpty() ? "a place is missing" : name + problem,
                state.board().area() == 0
                        ? ""
                        : "Cells run from " + state.board().extent() + ".");
    }

    BadInput unknown(String name) {
        List<String> some = state.taxonomy().classes().stream()
                .filter(kind -> state.taxonomy().population(kind) > 0)
                .sorted()
                .limit(12)
                .toList();
        return new BadInput(
                "there is nothing called " + name,
                Spelling.suggest(
                        name, nouns.names(), some.isEmpty() ? "" : "The world has: " + String.join(", ", some) + "."));
    }
}
