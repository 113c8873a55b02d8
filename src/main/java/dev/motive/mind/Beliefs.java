package dev.motive.mind;

import dev.motive.world.Recollection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that one mind believes during one tick, and what it will carry over to the next. */
final class Beliefs {
    /** Up to here, looking through the list beats keeping an index. */
    private static final int FEW = 12;

    final List<Belief> located = new ArrayList<>(4);
    /** Each of the {@linkplain Labels#first first labels} that any of those has. */
    private long labels;

    private @Nullable Map<String, Integer> index;
    private @Nullable Map<Recollection.Topic, Recollection> notions;
    private @Nullable List<Recollection> retained;

    void add(Belief belief) {
        if (index != null) {
            index.putIfAbsent(belief.id(), located.size());
        }
        located.add(belief);
        labels |= belief.labels.first;
    }

    /** Whether any is of a name, whose {@link Rulebook#labelNumber} has been looked up. */
    boolean include(String name, int label, boolean inSight) {
        if (label >= 0 && label < Long.SIZE) {
            boolean any = (labels >>> label & 1) != 0;
            if (!inSight || !any) {
                return any;
            }
        }
        for (Belief belief : located) {
            if (belief.isA(name, label) && (!inSight || belief.seen())) {
                return true;
            }
        }
        return false;
    }

    /** Call when one has been replaced, or its labels have changed. */
    void review() {
        labels = 0;
        for (Belief belief : located) {
            labels |= belief.labels.first;
        }
    }

    /** Sight beats any memory or claim, and otherwise the newest stands. */
    void recall(Belief belief) {
        int rival = indexOf(belief.id());
        if (rival < 0) {
            add(belief);
        } else if (!located.get(rival).seen()
                && belief.age() <= located.get(rival).age()) {
            located.set(rival, belief);
            review();
        }
    }

    /** Adds a belief about anything but a place. */
    void addNotion(Recollection notion) {
        if (notions == null) {
            notions = new LinkedHashMap<>();
        }
        notions.merge(notion.topic(), notion, (held, offered) -> offered.tick() > held.tick() ? offered : held);
    }

    @Nullable
    Belief about(String id) {
        int at = indexOf(id);
        return at < 0 ? null : located.get(at);
    }

    @Nullable
    Recollection notion(String subject, String predicate) {
        return notions == null ? null : notions.get(new Recollection.Topic(subject, true, predicate));
    }

    List<Recollection> notions() {
        return notions == null ? List.of() : List.copyOf(notions.values());
    }

    /** Whether an earlier sighting has been seen afresh. Ask before any memory is recalled. */
    boolean supersede(Recollection old) {
        if (!old.source().equals(Recollection.SEEN)) {
            return false;
        }
        return old.isAboutPlace() ? indexOf(old.subject()) >= 0 : notion(old.subject(), old.predicate()) != null;
    }

    /** Keeps what has just been perceived for later ticks. Call before any memory is recalled. */
    void memorise() {
        for (Belief belief : located) {
            retain(belief.asRecollection());
        }
        if (notions != null) {
            notions.values().forEach(this::retain);
        }
    }

    void retain(Recollection recollection) {
        if (retained == null) {
            retained = new ArrayList<>(located.size() + 1);
        }
        retained.add(recollection);
    }

    List<Recollection> retained() {
        return retained == null ? List.of() : retained;
    }

    @SuppressWarnings("ReferenceEquality") // A memory usually holds the very string, and then no text need be read.
    private int indexOf(String id) {
        if (located.size() <= FEW) {
            // Only a glimpse can share its id with another belief, so up to the first of those any match is the first.
            for (int at = 0; at < located.size() && located.get(at).identified(); at++) {
                if (located.get(at).id() == id) {
                    return at;
                }
            }
            for (int at = 0; at < located.size(); at++) {
                if (located.get(at).id().equals(id)) {
                    return at;
                }
            }
            return -1;
        }
        if (index == null) {
            index = new HashMap<>(2 * located.size());
            for (int at = 0; at < located.size(); at++) {
                index.putIfAbsent(located.get(at).id(), at);
            }
        }
        return index.getOrDefault(id, -1);
    }
}
