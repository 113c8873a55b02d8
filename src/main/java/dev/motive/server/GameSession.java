package dev.motive.server;

import dev.motive.api.History;
import dev.motive.api.LiveWorld;
import dev.motive.api.Setting;
import dev.motive.history.Input;
import dev.motive.input.BadInput;
import dev.motive.input.Problem;
import dev.motive.language.Reply;
import dev.motive.language.prose.RichText;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A session on a world that a program drives. It plays the program's inputs again on a copy of its own, so that looking,
 * pausing and asking why never hold the program up. Chat and edits go to the real world, and come back with the rest.
 */
final class GameSession extends Session {
    /** Further behind than this, it skips to the present. */
    private static final int MOST_TICKS_BEHIND = 30;

    private static final long NANOS_BETWEEN_LOOKS = TimeUnit.MILLISECONDS.toNanos(10);
    private static final double GAMELIKE_SPEED = 8;

    /** What the copy needs for its next tick, and how many ticks the game is ahead. */
    private record News(List<Consumer<History>> inputs, int ahead) {}

    private final Launch launch;
    private final LiveWorld game;
    private int ahead;

    GameSession(Launch launch, LiveWorld game) {
        super(launch);
        this.launch = launch;
        this.game = game;
        setSpeed(GAMELIKE_SPEED);
        setPlaying(true);
    }

    /** A new one, once the game has gone back, started again, or named its first places. */
    @Override
    Session upToDate() {
        if (game.era() == launch.era() && Views.suits(view(), shown())) {
            return this;
        }
        Session next = Session.of(Launch.attachedTo(game, launch.name(), launch.loader(), launch.folder()));
        inspector().breakpoints().forEach(rule -> next.setBreakpoint(rule, true));
        return next;
    }

    @Override
    long nanosPerTick() {
        return !run().isAtEnd() ? super.nanosPerTick() : ahead > 1 ? 0 : NANOS_BETWEEN_LOOKS;
    }

    @Override
    void advance() {
        if (!run().isAtEnd() || takeNextInputs()) {
            super.advance();
        }
    }

    /** Says whether the game has run the tick that follows them. */
    private boolean takeNextInputs() {
        News news = game.withHistory(this::newsIn);
        ahead = news.ahead;
        if (game.era() != launch.era()) {
            return false;
        }
        if (ahead < 0 || (ahead > MOST_TICKS_BEHIND && isPlaying())) {
            go(present());
            return false;
        }
        for (Consumer<History> input : news.inputs) {
            input.accept(run().history);
            touch();
        }
        return ahead > 0;
    }

    /** The game is "ahead" by -1 if it has forgotten what comes next. */
    private News newsIn(History real) {
        History copy = run().history;
        int next = copy.lastTick() + 1;
        if (game.era() != launch.era() || next < real.firstTick()) {
            return new News(List.of(), -1);
        }
        List<Input> all = real.inputsAt(next);
        List<Consumer<History>> inputs = new ArrayList<>();
        for (Input input : all.subList(copy.inputsAt(next).size(), all.size())) {
            if (input.isEdit()) {
                Setting edited = real.settingAfter(input);
                inputs.add(history -> history.accept(edited));
            } else {
                inputs.add(history -> history.enter(input.kind(), input.text()));
            }
        }
        return new News(inputs, real.lastTick() - copy.lastTick());
    }

    private Run present() {
        return run().continuedBy(game.withHistory(History::copy));
    }

    /** Every line is chat, and is typed into the game as it is now, whichever tick is shown. */
    @Override
    String say(String line, boolean isChat, boolean andStep) {
        Reply reply = game.withHistory(real -> real.say(line.replaceFirst("^/", "")));
        int tick = shown().tick();
        run().transcript.add(new Transcript.Entry(tick, tick, line, RichText.of(reply.text()), reply.accepted(), null));
        touch();
        return reply.accepted() ? "" : reply.text();
    }

    @Override
    List<Problem> use(Setting next) {
        Run before = present().branch();
        History.Edit edit = game.withHistory(real -> real.edit(next));
        if (!edit.files().isEmpty()) {
            Run after = present();
            go(before);
            leaveFor(after, "Edited " + String.join(", ", edit.files()) + " after tick " + shown().tick());
        }
        return edit.warnings();
    }

    @Override
    void restart(Setting setting, long seed) {
        throw refusal();
    }

    @Override
    void branch() {
        throw refusal();
    }

    @Override
    void swap() {
        throw refusal();
    }

    private static BadInput refusal() {
        return new BadInput(
                "only the game can start this run again, or take it another way",
                "To try something, save it under Recordings and open that.");
    }
}
