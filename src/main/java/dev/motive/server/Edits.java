package dev.motive.server;

import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problem;
import dev.motive.input.TextFile;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Tries and applies new texts of a session's files, from the page's editors or from the disk. */
final class Edits {
    private final Errands errands;

    Edits(Errands errands) {
        this.errands = errands;
    }

    private CompletableFuture<Setting> compile(Session session, List<TextFile> texts) {
        Setting inForce = session.run().setting();
        return errands.aside(() -> inForce.edited(texts));
    }

    private CompletableFuture<Setting> compile(Session session, TextFile typed) {
        try {
            session.sources().requireEditable(session.run().setting(), typed);
            return compile(session, List.of(typed));
        } catch (BadInput refused) {
            return CompletableFuture.failedFuture(refused);
        }
    }

    /** What is wrong with a text, without applying it. */
    CompletableFuture<List<Problem>> check(Session session, TextFile text) {
        return compile(session, text).thenApply(Setting::warnings).exceptionally(Failures::problemsOf);
    }

    /** What the session's view would show if a text were applied. */
    CompletableFuture<Map<String, Object>> preview(Session session, TextFile text, String followed) {
        return compile(session, text).thenApply(next -> {
            Simulation trial = session.shown().fork();
            trial.use(next);
            return session.view().sections(trial, Cast.placed(trial, followed));
        });
    }

    /**
     * Gives any new warnings.
     *
     * @param base the text that the edit began from
     * @param restarts for what a running world cannot take, such as a smaller board
     */
    CompletableFuture<List<Problem>> apply(Session session, TextFile text, String base, boolean restarts) {
        String current = session.sources().textOf(session.run().setting(), text.name());
        if (!current.equals(base) && !current.equals(text.text())) {
            throw new BadInput(
                    new Origin(text.name(), 0),
                    "the file has changed since you began",
                    "Choose which version to keep.");
        }
        return compile(session, text).thenApply(next -> {
            List<Problem> warnings = restarts ? List.of() : session.use(next);
            if (restarts) {
                session.restart(next, session.seed());
            }
            session.sources().applied(text);
            session.touch();
            return warnings;
        });
    }

    /** Goes back to what is on disk. */
    CompletableFuture<List<Problem>> revert(Session session, String name) {
        String current = session.sources().textOf(session.run().setting(), name);
        return apply(session, session.sources().savedText(name, current), current, false);
    }

    /** Applies what another editor has saved. The disk is not looked at while any change is under way. */
    @SuppressWarnings("FutureReturnValueIgnored") // What goes wrong is kept with the files, for the page to show.
    void noticeSaved(Session session) {
        if (errands.isChanging()) {
            return;
        }
        session.sources().noticeChanges(session.run().setting()).ifPresent(texts -> {
            session.touch();
            if (!texts.isEmpty()) {
                errands.inTurn(() -> compile(session, texts)
                        .thenApply(session::use)
                        .whenComplete((warnings, failure) -> {
                            session.sources().tried(texts, failure == null ? List.of() : Failures.problemsOf(failure));
                            session.touch();
                        }));
            }
        });
    }
}
