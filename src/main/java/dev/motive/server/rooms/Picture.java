package dev.motive.server.rooms;

import dev.motive.language.View;
import dev.motive.language.prose.Narrator;
import dev.motive.language.prose.RichText;
import dev.motive.server.Cast;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Names;
import dev.motive.world.Value;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A room as one character sees it. It is made from a {@link View} alone, and so holds nothing that is hidden.
 *
 * @param room null in the dark
 * @param things all that is in view and not carried
 * @param prose the same view, in words
 */
public record Picture(
        @Nullable Thing room,
        Thing self,
        List<Thing> things,
        List<Thing> carried,
        List<String> exits,
        List<RichText.Span> prose) {
    /** The flags that change how something is drawn. Any other might give a secret away. */
    private static final List<String> DRAWN =
            List.of("container", "dark", "dead", "female", "lidless", "lit", "locked", "open", "transparent", "worn");

    /**
     * Something to draw.
     *
     * @param shapes its {@code model}, and then its classes, the nearest first
     * @param words those of its name in English, for when no class has a shape
     * @param stance on, in, with, doorway, or the plane that it is on, such as floor or wall
     * @param base what it is on, in or with; or the way that it is a door in
     */
    public record Thing(
            String id,
            String name,
            List<String> shapes,
            List<String> words,
            List<String> states,
            boolean alive,
            String stance,
            @Nullable String base) {}

    private record Stance(String how, @Nullable String base) {}

    public static Picture of(View view, Narrator narrator) {
        Entity room = view.seesRoom() ? view.room() : null;
        return new Picture(
                room == null ? null : thingOf(view, narrator, room),
                thingOf(view, narrator, view.viewer()),
                view.visible().stream()
                        .map(thing -> thingOf(view, narrator, thing))
                        .toList(),
                view.things().stream()
                        .filter(view::isCarried)
                        .map(thing -> thingOf(view, narrator, thing))
                        .toList(),
                view.exits().stream().map(Direction::word).toList(),
                narrator.surroundings(false).merged().spans());
    }

    private static Thing thingOf(View view, Narrator narrator, Entity thing) {
        Stance stance = stanceOf(view, thing);
        return new Thing(
                thing.id(),
                narrator.nameOf(thing),
                Cast.shapesOf(thing),
                Names.wordsIn(Names.of(thing)),
                DRAWN.stream().filter(flag -> thing.is("is-" + flag)).toList(),
                thing.isPlaced() && view.stage().isAgent(thing),
                stance.how,
                stance.base);
    }

    /** What it is on top of comes first, then what it is in, then its own plane, its class's, and the floor. */
    private static Stance stanceOf(View view, Entity thing) {
        Entity support = view.supportOf(thing);
        Entity holder = view.holderOf(thing);
        if (support != null) {
            return new Stance("on", support.id());
        }
        if (holder != null && (holder.equals(view.viewer()) || Collections.binarySearch(view.things(), holder) >= 0)) {
            return new Stance(thing.isPlaced() && !view.stage().isAgent(holder) ? "in" : "with", holder.id());
        }
        if (View.isDoor(thing)) {
            return new Stance("doorway", Objects.toString(view.wayThrough(thing), null));
        }
        String plane = Stream.of("on-plane", "default-plane")
                .flatMap(predicate -> thing.values(predicate).stream())
                .map(Value::text)
                .findFirst()
                .orElse("floor");
        return new Stance(plane, null);
    }
}
