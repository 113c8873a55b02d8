package dev.motive.server.players;

import dev.motive.api.Simulation;
import dev.motive.language.commands.Offered;
import dev.motive.mind.RuleFailure;
import dev.motive.play.Participant;
import dev.motive.play.Run;
import dev.motive.play.SharedGame;
import dev.motive.server.Threads;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Has stand-ins play on a copy of the world, so that Java has compiled what a crowd needs by the time that it is in.
 * Until then a command takes several times as long, which a few players would never notice.
 */
final class Rehearsal {
    /** So many connections are a sign of more to come. */
    static final int CROWD = 20;

    private static final int ROUNDS = 150;
    private static final List<String> TALK =
            List.of("say hello", "emote nods", "tell Standina hello", "who", "look", "inventory");

    private Rehearsal() {}

    static void start(Simulation copy) {
        Threads.named("rehearsal", () -> play(copy)).start();
    }

    private static void play(Simulation copy) {
        try {
            SharedGame game = new SharedGame(Run.of(copy), broken -> {});
            List<Participant> cast = IntStream.range(0, CROWD)
                    .mapToObj(number -> game.prologue().persona("Standin" + (char) ('a' + number), List.of()))
                    .flatMap(persona ->
                            Stream.ofNullable(game.join(persona, news -> {}).participant()))
                    .toList();
            Random random = new Random(0);
            for (int round = 0; round < ROUNDS; round++) {
                for (Participant player : cast) {
                    List<Offered> offers = player.parser(player.view()).offers();
                    player.play(TALK.get(random.nextInt(TALK.size())));
                    player.play(
                            offers.isEmpty()
                                    ? "look"
                                    : offers.get(random.nextInt(offers.size())).text());
                }
                copy.step();
                game.catchUp();
            }
        } catch (RuleFailure broken) {
            // It is the real game's to report, if it ever happens there.
        }
    }
}
