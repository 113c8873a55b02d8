package dev.motive.server.players;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.motive.language.prose.RichText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a player is ever sent.
 *
 * @param choices of a question, if it has any
 */
record Message(
        Kind kind,
        @JsonUnwrapped RichText text,
        List<String> choices,
        @Nullable Glance glance) {
    enum Kind {
        /** Before the game: the next line answers it. */
        QUESTION,
        /** Likewise, and what is typed should not be shown. */
        PASSWORD,
        /** There is exactly one of these or of the next for each line typed in the game, in order. */
        REPLY,
        REFUSAL,
        NEWS,
        /** What a page draws. */
        GLANCE,
        /** The connection is then closed. */
        FAREWELL
    }

    Message(Kind kind, RichText text) {
        this(kind, text, List.of(), null);
    }

    Message(Kind kind, String text) {
        this(kind, RichText.of(text));
    }
}
