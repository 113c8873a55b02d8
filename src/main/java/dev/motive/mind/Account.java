package dev.motive.mind;

import dev.motive.world.Entity;
import java.util.List;

/**
 * An event as one character got it.
 *
 * @param parts those that it perceived; all of them, if it was the actor or was sent the event outright
 * @param identified whether it knows who did it, and to what
 * @param direction where it came from, or "" if it was here
 */
public record Account(
        Occurrence event, Entity observer, List<Part> parts, boolean identified, String direction, int distance) {
    public boolean isOwn() {
        return observer.equals(event.actor());
    }

    /** The same perceiving, of another event. */
    public Account of(Occurrence other) {
        return new Account(other, observer, parts, identified, direction, distance);
    }
}
