package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Recollection;
import java.util.List;
import java.util.stream.Stream;

/** Gives a character something to remember. It counts as heard, unless it is given a teller or another source. */
public final class Lesson extends Effect {
    private static final List<String> SOURCES =
            List.of(Recollection.SEEN, Recollection.TOLD, Recollection.HEARD, Recollection.KNOWN);

    private final Entity pupil;
    Recollection news;

    Lesson(Entity pupil, Recollection news) {
        this.pupil = pupil;
        this.news = news;
    }

    /** Makes it a claim by this teller. */
    public Lesson from(Object teller) {
        String id = Values.of(teller).text();
        // One who passes a claim on twice is named once, so the chain cannot grow by circling.
        Stream<String> earlier = news.tellers().stream().takeWhile(other -> !other.equals(id));
        news = news.from(
                Recollection.TOLD, Stream.concat(earlier, Stream.of(id)).toList());
        return this;
    }

    public Lesson source(String source) {
        if (!SOURCES.contains(source)) {
            throw new Misuse("a source is one of " + SOURCES + ", and not " + source);
        }
        news = news.from(source, news.tellers());
        return this;
    }

    @Override
    Entity subject() {
        return pupil;
    }

    @Override
    void apply(Commit commit) {
        boolean aboutItsOwnPlace = news.isAboutPlace() && news.subject().equals(pupil.id());
        if (!aboutItsOwnPlace) {
            commit.stage.state.learn(pupil, news);
        }
    }

    @Override
    public String toString() {
        Object value = Cells.isCell(news.place()) ? Cells.name(news.place()) : news.values();
        return pupil + " learns (" + news.source() + ") " + news.subject() + " " + news.predicate() + " " + value
                + (news.tellers().isEmpty() ? "" : " from " + news.tellers());
    }
}
