package dev.motive.server.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.motive.language.Patch;
import dev.motive.language.View;
import dev.motive.language.commands.Offered;
import dev.motive.language.commands.Parser;
import dev.motive.language.prose.Narrator;
import dev.motive.play.Participant;
import dev.motive.server.Gate;
import dev.motive.server.rooms.Picture;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a player's page draws: a room, or a patch of board. An id could give away what a name does not, so each is
 * replaced by a tag.
 *
 * @param place changes when the room does
 * @param offers commands that would work
 */
record Glance(
        String place, @Nullable Picture picture, @Nullable Patch patch, List<String> carried, List<Offered> offers) {
    /** Among more things than this, commands that take two of them are left out. */
    private static final int FEW = 15;

    private static final String SALT = Gate.newSecret();

    /** Nothing, for one who is nowhere. */
    static Optional<Glance> of(Participant player) {
        View view = player.view();
        if (!view.viewer().isPlaced()) {
            return Optional.empty();
        }
        Narrator narrator = player.narrator();
        Parser parser = player.parser(view);
        Stream<Offered> further = view.things().size() > FEW
                ? Stream.of()
                : view.things().stream().flatMap(thing -> parser.offersAbout(thing).stream());
        List<Offered> offers = Stream.concat(parser.offers().stream(), further)
                .distinct()
                .map(offer -> new Offered(
                        offer.text(), offer.verb(), offer.target() == null ? null : tag(offer.target()), offer.way()))
                .toList();
        Entity room = view.room();
        List<String> carried = view.carried().stream().map(narrator::nameOf).toList();
        return Optional.of(
                room == null
                        ? new Glance("", null, Patch.of(view), carried, offers)
                        : new Glance(tag(room.id()), tagged(Picture.of(view, narrator)), null, carried, offers));
    }

    private static Picture tagged(Picture picture) {
        return new Picture(
                picture.room() == null ? null : tagged(picture.room()),
                tagged(picture.self()),
                picture.things().stream().map(Glance::tagged).toList(),
                picture.carried().stream().map(Glance::tagged).toList(),
                picture.exits(),
                List.of());
    }

    private static Picture.Thing tagged(Picture.Thing thing) {
        String base = thing.base();
        return new Picture.Thing(
                tag(thing.id()),
                thing.name(),
                thing.shapes().stream()
                        .filter(shape -> !shape.equals(Predicates.PLAYER) && !shape.equals(thing.id()))
                        .toList(),
                thing.words(),
                thing.states(),
                thing.alive(),
                thing.stance(),
                base == null || thing.stance().equals("doorway") ? base : tag(base));
    }

    private static String tag(String id) {
        return UUID.nameUUIDFromBytes((SALT + id).getBytes(UTF_8)).toString().substring(0, 13);
    }
}
