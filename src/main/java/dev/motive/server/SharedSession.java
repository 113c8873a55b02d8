package dev.motive.server;

import dev.motive.api.History;
import dev.motive.input.BadInput;
import dev.motive.input.Problem;
import dev.motive.input.SavedFile;
import dev.motive.play.Participant;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A session on a world that has players in it. Its transport is their clock, and a branch or a reset takes them with it.
 */
final class SharedSession extends Session {
    private final Company company;

    /** {@code posting} has the world's thread do something after so many nanoseconds. */
    SharedSession(Launch launch, Function<Company.Host, Company> inviting, ObjLongConsumer<Runnable> posting) {
        super(launch);
        company = inviting.apply(new Company.Host() {
            @Override
            public History history() {
                return run().history;
            }

            @Override
            public @Nullable Problem halt() {
                return SharedSession.this.halt();
            }

            @Override
            public void touch() {
                SharedSession.this.touch();
            }

            @Override
            public void post(Runnable work, long delayNanos) {
                posting.accept(work, delayNanos);
            }
        });
        company.rate().ifPresent(this::setSpeed);
        setPlaying(true);
    }

    @Override
    boolean hasPlayers() {
        return company.isPresent();
    }

    @Override
    void afterWork() {
        company.catchUp();
    }

    @Override
    void requireCanLeave() {
        throw new BadInput("this world is being shared with players", "Open another with a second \"motive serve\".");
    }

    /** The wizard acts on the game as it is now, whichever tick is shown. Any other line is chat. */
    @Override
    String say(String line, boolean isChat, boolean andStep) {
        Participant.Response answer = company.obey(line).orElse(null);
        if (answer == null) {
            return super.say(line, isChat, andStep);
        }
        int tick = shown().tick();
        run().transcript.add(new Transcript.Entry(tick, tick, line, answer.text(), answer.ok(), null));
        touch();
        return answer.ok() ? "" : answer.text().plain();
    }

    @Override
    void record(Path file, boolean mayReplace) {
        if (run().history
                .recording()
                .filter(kept -> SavedFile.isSame(kept, file))
                .isPresent()) {
            throw new BadInput("the game is being kept in that file already", "Give another name.");
        }
        super.record(file, mayReplace);
    }
}
