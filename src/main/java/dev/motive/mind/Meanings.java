package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Goal;
import dev.motive.world.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what some spoken words stand for. */
final class Meanings {
    private Meanings() {}

    /** An id before a class, and that before any other name that a thing goes by. */
    static Optional<String> nameIn(Stage stage, String words) {
        String name = Goal.of("be " + String.join(" ", Names.wordsIn(words))).target();
        return Stream.of(
                        name, name.replaceFirst("s$", ""), name.replaceFirst("es$", ""), name.replaceFirst("ves$", "f"))
                .filter(each -> stage.state.find(each) != null
                        || stage.state.taxonomy().isClass(each)
                        || stage.state.placeNamed(each) != Cells.NOWHERE)
                .findFirst()
                .or(() -> stage.state.entities().stream()
                        .filter(thing -> thing.place() != Cells.NOWHERE && Names.fits(thing, words))
                        .min(Comparator.naturalOrder())
                        .map(Entity::id));
    }

    /** Whoever is addressed may come first, as in "the team to go north". */
    static String goalIn(Stage stage, Entity leader, String text) {
        List<String> words = Names.wordsIn(text);
        boolean addressed = !words.isEmpty() && !stage.rulebook.goals().contains(words.get(0));
        String said = String.join(" ", words.subList(addressed ? words.indexOf("to") + 1 : 0, words.size()));
        Goal goal = Goal.of(said).setBy(leader.id());
        if (!stage.rulebook.goals().contains(goal.verb())) {
            return "";
        }
        Direction way = Direction.named(goal.target());
        int place = !leader.isPlaced()
                ? Cells.NOWHERE
                : way != null
                        ? stage.state.exit(leader.place(), way)
                        : goal.target().equals("here") ? leader.place() : Cells.NOWHERE;
        Goal meant = goal.aimedAt(
                place != Cells.NOWHERE
                        ? stage.state.nameOf(place)
                        : goal.target().equals(leader.id())
                                ? leader.id()
                                : nameIn(stage, goal.target()).orElse(goal.target()));
        return (way != null && place != Cells.NOWHERE ? new Goal(meant.verb(), "to", meant.target()) : meant)
                .toString();
    }
}
