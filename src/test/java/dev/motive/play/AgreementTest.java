package dev.motive.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.world.Names;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class AgreementTest {
    @Provide
    Arbitrary<String> worlds() {
        return Arbitraries.of("hall", "museum", "curiosity-shop", "aviary", "dark-house", "cottage");
    }

    @Property(tries = 12, seed = "3")
    void pictureProseAndOffersAgreeAndEveryOfferWorks(@ForAll @From("worlds") String world, @ForAll long seed) {
        Player player = Player.shipped(world);
        Random random = new Random(seed);
        for (int turn = 0; turn < 25 && !player.thing("player").is("is-dead"); turn++) {
            Exchange looked = player.type("look");
            String prose = looked.text().toLowerCase(Locale.ROOT);
            for (String id : looked.visible()) {
                assertThat(prose).contains(Names.of(player.thing(id)).toLowerCase(Locale.ROOT));
            }
            List<String> offers = looked.actions();
            List<String> inView = Stream.concat(looked.visible().stream(), looked.carrying().stream())
                    .map(id -> "examine " + Names.of(player.thing(id)))
                    .distinct()
                    .toList();
            assertThat(offers.stream().filter(offer -> offer.startsWith("examine ")))
                    .containsExactlyInAnyOrderElementsOf(inView);
            for (String offer : offers) {
                Exchange tried = new Adventure(Run.of(player.history.now().fork())).play(offer);
                assertThat(tried.ok()).as(offer + ": " + tried.text()).isTrue();
            }
            List<String> moves = offers.stream()
                    .filter(offer -> !offer.startsWith("examine "))
                    .toList();
            player.type(moves.get(random.nextInt(moves.size())));
        }
    }

    @Test
    void nothingHiddenShowsThroughAnyReply() {
        String seen = """
                the box is a container. the box is fixed in the den. the safe stands locked in the den. the safe is a container
                ann is a person. ann is in the den. the rub lies in the den
                """;
        String hidden =
                "the ruby is hidden in the box. the dagger lies in ann. the pearl lies in the yard. the opal is hidden in the den";
        for (String verb : List.of(
                "take", "examine", "put rub in", "unlock safe with", "take all but", "give ann", "take ann with")) {
            for (String noun :
                    List.of("ruby", "rubby", "dagger", "daggr", "pearl", "opal", "all", "all from box", "it")) {
                Player without = Player.in(seen);
                Player with = Player.in(seen + hidden);
                Exchange expected = without.type(verb + " " + noun);
                Exchange actual = with.type(verb + " " + noun);
                assertThat(List.of(actual.text(), actual.visible(), actual.actions(), with.game.completions()))
                        .isEqualTo(List.of(
                                expected.text(), expected.visible(), expected.actions(), without.game.completions()));
            }
        }
    }
}
