package dev.motive.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A belief as it is kept between ticks.
 *
 * @param subject the id that it is about or, when that is unknown, the kind of thing: "noise"
 * @param place where the subject is believed to be, when the predicate is {@code currently-in}
 * @param values what is believed, for any other predicate
 * @param tellers who passed it on, the first teller first
 */
public record Recollection(
        String subject,
        boolean subjectKnown,
        String predicate,
        int place,
        List<Value> values,
        String source,
        int tick,
        List<String> tellers) {
    public static final String SEEN = "seen";
    public static final String TOLD = "told";
    public static final String HEARD = "heard";
    public static final String REMEMBERED = "remembered";

    /** Known from the start, or from the map. */
    public static final String KNOWN = "known";

    /** A claim that has been looked into, and not found false. */
    public static final String CHECKED = "checked";

    public static final String DISPROVED = "disproved";

    public static Recollection ofPlace(String subject, boolean subjectKnown, int place, String source, int tick) {
        return new Recollection(
                subject, subjectKnown, Predicates.CURRENTLY_IN, place, List.of(), source, tick, List.of());
    }

    public static Recollection ofFact(String subject, String predicate, List<Value> values, String source, int tick) {
        return new Recollection(subject, true, predicate, Cells.NOWHERE, values, source, tick, List.of());
    }

    public Recollection from(String newSource, List<String> newTellers) {
        return new Recollection(subject, subjectKnown, predicate, place, values, newSource, tick, newTellers);
    }

    public boolean isAboutPlace() {
        return predicate.equals(Predicates.CURRENTLY_IN);
    }

    /** A sighting and a claim on one matter are both kept, since either may outlast the other. */
    public boolean isReplacedBy(Recollection other) {
        return hasTopicOf(other) && source.equals(SEEN) == other.source.equals(SEEN);
    }

    /** Gossip asks this of every memory for every word passed on, so no Topic is made. */
    public boolean hasTopicOf(Recollection other) {
        return subject.hashCode() == other.subject.hashCode()
                && subject.equals(other.subject)
                && subjectKnown == other.subjectKnown
                && predicate.equals(other.predicate);
    }

    int hashOfTopic() {
        return 31 * subject.hashCode() + predicate.hashCode();
    }

    public boolean isSettled() {
        return source.equals(CHECKED) || source.equals(DISPROVED);
    }

    /** Whether both go back to one word of one teller, whoever has passed them on since. */
    public boolean isSameClaim(Recollection other) {
        return tick == other.tick
                && agreesWith(other)
                && !tellers.isEmpty()
                && !other.tellers.isEmpty()
                && tellers.get(0).equals(other.tellers.get(0));
    }

    public boolean agreesWith(Recollection other) {
        return hasTopicOf(other) && place == other.place && values.equals(other.values);
    }

    /** What it is about. A character holds one belief on each topic. */
    public Topic topic() {
        return new Topic(subject, subjectKnown, predicate);
    }

    public @Nullable String lastTeller() {
        return tellers.isEmpty() ? null : tellers.get(tellers.size() - 1);
    }

    /** A subject and a predicate. */
    public record Topic(String subject, boolean subjectKnown, String predicate) {}
}
