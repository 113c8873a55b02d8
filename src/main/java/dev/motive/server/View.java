package dev.motive.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.motive.api.History;
import dev.motive.api.Simulation;
import dev.motive.history.Input;
import dev.motive.input.BadInput;
import dev.motive.language.Reply;
import dev.motive.language.prose.Phrasebook;
import dev.motive.language.prose.RichText;
import dev.motive.world.Entity;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one kind of world shows, and how it takes what is typed. Each open world has its own, listed in {@link Views}
 * and called from one thread. The simulation that it is given may be at any tick, and is only for reading.
 */
public interface View {
    /** A section that can be sent as what has changed. */
    interface Changing {
        /** The earlier value is the one that the page has, or null. */
        Object since(@Nullable Object earlier);
    }

    /**
     * What came of a typed line.
     *
     * @param changed whether it did anything that is worth a branch, had it been typed in the past
     */
    record Response(RichText text, boolean accepted, boolean changed) {
        static Response of(Reply reply) {
            return new Response(RichText.of(reply.text()), reply.accepted(), reply.accepted());
        }
    }

    /** Names its stage and panel in {@code web/src/kinds/index.ts}. */
    String kind();

    /**
     * What its stage draws, by the names that the page's {@code section()} reads. Each value is sent as JSON, from
     * another thread, when it no longer equals the last: so it must never change.
     */
    Map<String, Object> sections(Simulation shown, @Nullable Entity followed);

    /** Lines that would work if typed now. */
    List<String> examples(Simulation shown, @Nullable Entity followed);

    /** The words that the chat completes to, if not the names and words of chat. */
    default Optional<List<String>> completions(Simulation shown) {
        return Optional.empty();
    }

    /** Whether a line that would open a scenario, or follow a character, is for the world instead. */
    default boolean takes(Simulation shown, String verb, String name) {
        return verb.equals("open") && shown.stage().state().find(name) != null;
    }

    /** Whom a page follows until it chooses. */
    default Optional<Entity> lead(Simulation shown) {
        return Cast.lead(shown.stage());
    }

    /** The code of the language that events are told in. */
    default String language() {
        return Phrasebook.ENGLISH;
    }

    /** The world's first words. */
    default String opening(Simulation shown) {
        return shown.setting().world().opening();
    }

    default boolean opensPlaying() {
        return false;
    }

    /** Ticks a second, until the user changes it. */
    default double usualSpeed() {
        return 2;
    }

    /** False while a tick would have to wait for work that is being done on another thread. */
    default boolean isReady(Simulation shown) {
        return true;
    }

    /** Asked often: whether such work has changed its sections since they were last taken. */
    default boolean hasNews() {
        return false;
    }

    /** Carries out a typed line, which unless there is a game to play is chat. */
    default Response command(Controls controls, String line) {
        return Response.of(type(controls.history().orElseThrow(), line));
    }

    /** What to say in the chat of a tick that has run by itself. */
    default RichText tell(Simulation now) {
        return RichText.EMPTY;
    }

    /** The chat of a run that has just been opened. */
    default List<Transcript.Entry> retell(History history) {
        return history.inputs().stream()
                .filter(input -> !input.isEdit() && !input.isReport())
                .map(Transcript::unanswered)
                .toList();
    }

    /** Carries out a line of chat, through the history so that it is recorded. */
    default Reply type(History history, String line) {
        return history.say(line);
    }

    /** Gives one run what was typed into another. */
    default void typeAgain(History history, Input input) {
        history.enter(input.kind(), input.text());
    }

    /** The character that a line has just put in the user's hands, for the page to follow. */
    default Optional<String> playedBy(Simulation shown, String line) {
        return Optional.empty();
    }

    /** Whether playing should stop here, as when a puzzle is solved. */
    default boolean isOver(Simulation shown) {
        return false;
    }

    /** A picture of the world for its {@code Sketch} to draw, when two runs are compared. */
    default @Nullable Object sketch(Simulation shown) {
        return null;
    }

    /** Answers a {@code useAnswer} of its own, for what is too dear to send at every tick. It must change nothing. */
    default @Nullable Object answer(Simulation shown, String question, JsonNode details) {
        throw new BadInput("the viewer cannot " + question, "");
    }
}
