package dev.motive.play;

import dev.motive.history.Input;
import dev.motive.language.Reply;
import dev.motive.language.prose.RichText;
import java.util.List;

/** A puzzle, played by hand: each move is a line of chat, and a tick makes it. */
final class PuzzleGame implements Game {
    private final Run run;

    PuzzleGame(Run run) {
        this.run = run;
    }

    @Override
    public RichText opening() {
        return RichText.join(
                "\n",
                List.of(
                        RichText.of(run.now().setting().world().opening()),
                        RichText.of(run.now().referee().look())));
    }

    @Override
    public Exchange play(String line) {
        Reply reply = run.enter(Input.SAY, line);
        if (run.now().stage().planner().hasChoice()) {
            run.step();
        }
        boolean solved = run.now().referee().isSolved();
        return new Exchange(
                line,
                reply.accepted(),
                RichText.of(reply.text()),
                run.now().tick(),
                null,
                List.of(),
                List.of(),
                List::of,
                solved,
                List.of());
    }

    @Override
    public List<String> completions() {
        return List.of();
    }

    @Override
    public boolean isOver() {
        return false;
    }
}
