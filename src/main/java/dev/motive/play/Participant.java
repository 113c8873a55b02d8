package dev.motive.play;

import dev.motive.language.View;
import dev.motive.language.commands.Parser;
import dev.motive.language.prose.Narrator;
import dev.motive.language.prose.RichText;
import java.util.Map;

/** One person in a {@link SharedGame}. Nothing that it gives out goes beyond what their character perceives. */
public final class Participant {
    /** Whoever the game tells things to, between that person's own lines. */
    public interface Listener {
        void hear(RichText news);

        /** They are out of the game, and not by their own choice. */
        default void dismiss(RichText reason) {
            hear(reason);
        }
    }

    /** The answer to a line. It is not ok if any part was refused. */
    public record Response(boolean ok, RichText text) {}

    /** How a character comes to leave. Rules read it, in lower case, as the phase. */
    public enum Parting {
        QUIT,
        DROPPED,
        INTERRUPTED
    }

    /** What players of other MUDs type from habit. */
    private static final Map<String, String> SHORTHAND = Map.of("'", "say ", ":", "emote ");

    private final SharedGame game;
    private final Adventure adventure;
    final Persona persona;
    final Seat seat;
    final Listener listener;

    Participant(SharedGame game, Persona persona, Listener listener) {
        this.game = game;
        this.persona = persona;
        this.listener = listener;
        seat = game.seatFor(persona.id());
        adventure = new Adventure(seat);
    }

    public String id() {
        return persona.id();
    }

    public boolean isPresent() {
        return equals(game.participant(id()));
    }

    /** Takes effect at once, and spends no tick. */
    public Response play(String line) {
        Answer answer = new Answer(seat);
        String verb = line.isEmpty() ? null : SHORTHAND.get(line.substring(0, 1));
        game.guard(answer, () -> adventure.play(verb == null ? line : verb + line.substring(1), answer));
        if (adventure.isOver()) {
            game.unseat(this, Parting.QUIT, answer);
        } else if (answer.text().plain().isBlank()) {
            answer.remark("done", "");
        }
        return answer.response();
    }

    /** Does nothing, if they are out of the game already. */
    public void leave(Parting how) {
        game.unseat(this, how, new Answer(seat));
    }

    public View view() {
        return seat.view();
    }

    public Narrator narrator() {
        return seat.narrator();
    }

    /** For asking what could be typed. */
    public Parser parser(View view) {
        return adventure.parser(view);
    }
}
