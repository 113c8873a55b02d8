package dev.motive.cli;

import dev.motive.api.FileWatch;
import dev.motive.api.History;
import dev.motive.api.Motive;
import dev.motive.api.Setting;
import dev.motive.history.Edition;
import dev.motive.input.BadInput;
import dev.motive.input.Problem;
import dev.motive.mind.RuleFailure;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** {@code --watch}: applies each saved file between ticks, and says on standard error what became of it. */
final class LiveEdits {
    private final History history;
    private final Motive loader;
    private final Console console;
    private final FileWatch files;

    /** A recording has its own files, and only those that were given beside it are on disk. */
    private final @Nullable Edition recorded;

    LiveEdits(History history, WorldOptions options, Console console) {
        this.history = history;
        this.console = console;
        loader = options.loader();
        recorded = options.isRecording() ? history.now().setting().edition() : null;
        if (loader.paths().isEmpty()) {
            throw new BadInput(
                    "there is nothing to watch, since a recording holds its own copy of each file",
                    "Name the file that you will edit, with --rules or --with.");
        }
        files = new FileWatch(() -> loader.paths().values());
        console.note("Watching " + loader.paths().size() + " files. Save one to apply it; Ctrl-C stops.");
        // Starting takes long enough for a file to have been saved meanwhile.
        reload();
    }

    /** Applies anything that has been saved, and says whether the run changed. */
    boolean poll() {
        return !files.poll().isEmpty() && reload();
    }

    private boolean reload() {
        try {
            loader.reusing(history.now().setting());
            Setting next = recorded == null ? loader.load() : loader.loadOver(recorded);
            History.Edit edit = history.edit(next);
            console.warn(edit.warnings());
            if (!edit.files().isEmpty()) {
                note("applied " + String.join(", ", edit.files()));
            }
            return !edit.files().isEmpty();
        } catch (BadInput broken) {
            console.warn(broken.problems().stream().filter(Problem::isError).toList());
            note("the edit is not applied, and the last good files go on");
            return false;
        }
    }

    /** Deals with a rule that broke, so that the tick can be tried again. */
    void recover(RuleFailure failure) {
        console.warn(List.of(failure.problem()));
        Optional<List<String>> restored = history.fallBack();
        if (restored.isPresent()) {
            note("went back to the last good " + String.join(", ", restored.get()));
            return;
        }
        note("waiting for an edit that mends it");
        while (!poll() && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(FileWatch.INTERVAL.toNanos());
        }
    }

    private void note(String news) {
        console.note("Before tick " + (history.lastTick() + 1) + ": " + news + ".");
    }
}
