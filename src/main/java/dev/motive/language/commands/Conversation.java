package dev.motive.language.commands;

import dev.motive.mind.Action;
import dev.motive.mind.Stage;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What earlier commands have left for later ones to lean on. */
public final class Conversation {
    /** Ids, since undoing makes the world anew. */
    List<String> lastThings = List.of();

    List<String> lastSeveral = List.of();
    List<String> lastPerson = List.of();

    @Nullable
    Form lastForm;

    /** What the player has picked out, in answer to questions about the command under way. */
    final Set<String> chosen = new HashSet<>();

    boolean wantsAllChosen;

    /** A word for something that has been in view is not a slip for another. */
    final Set<String> wordsMet = new HashSet<>();

    /** Whether others play too. What is said then takes the rest of the line, even a part that reads as a command. */
    final boolean isShared;

    public Conversation(boolean isShared) {
        this.isShared = isShared;
    }

    /** Call once a command has been tried. */
    public void remember(Parse.Command command, Stage stage) {
        List<Entity> things = command.actions().stream()
                .map(Action::target)
                .filter(Objects::nonNull)
                .toList();
        List<String> ids = things.stream().map(Entity::id).toList();
        lastSeveral = ids.size() > 1 ? ids : lastSeveral;
        lastThings = ids.isEmpty() ? lastThings : ids;
        Stream.concat(
                        things.stream().map(Entity::id),
                        command.actions().get(0).details().values().stream()
                                .flatMap(List::stream)
                                .map(Value::text))
                .map(stage.state()::find)
                .filter(thing -> thing != null && thing.isPlaced() && stage.isAgent(thing))
                .forEach(person ->
                        lastPerson = List.of(Objects.requireNonNull(person).id()));
        lastForm = command.wording().form;
        forgetAnswers();
    }

    public void forgetAnswers() {
        chosen.clear();
        wantsAllChosen = false;
    }
}
