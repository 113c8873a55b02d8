package dev.motive.play;

import dev.motive.language.commands.Lexicon;
import dev.motive.mind.Stage;
import org.jspecify.annotations.Nullable;

/** Keeps a run's lexicon for as long as it is current, for all who play in it. */
final class Lexicons {
    private @Nullable Stage madeFor;
    private @Nullable Lexicon lexicon;

    Lexicon of(Stage stage) {
        if (lexicon == null || !stage.equals(madeFor) || !lexicon.isCurrent(stage)) {
            lexicon = new Lexicon(stage);
            madeFor = stage;
        }
        return lexicon;
    }
}
