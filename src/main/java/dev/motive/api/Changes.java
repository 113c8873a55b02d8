package dev.motive.api;

import dev.motive.input.StrictJson;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A batch of what has changed in a game. A world takes it whole or not at all, and the order of the calls does not
 * matter. A place is a cell's name, a room's, or the id of what holds the thing.
 */
public final class Changes {
    /** Something that happened. Characters get it as a {@code Signal}, if it is sent to them. */
    public static final class Event {
        String type = "";
        String actor = "";

        @Nullable
        String target;

        @Nullable
        String at;

        @Nullable
        String to;

        @Nullable
        Integer range;

        final Map<String, @Nullable Double> senses = new LinkedHashMap<>();
        final Map<String, @Nullable Object> details = new LinkedHashMap<>();

        private Event() {}

        /** What it was done to, or is about. */
        public Event target(String id) {
            target = id;
            return this;
        }

        /** Where it happened, if not where its actor stands. */
        public Event at(String place) {
            at = place;
            return this;
        }

        /** Sends it to one character, wherever that is. */
        public Event to(String id) {
            to = id;
            return this;
        }

        /** Sends it to every other character within a distance. */
        public Event within(int distance) {
            range = distance;
            return this;
        }

        /** Gives it a part in a sense, for the rules of the senses to carry. */
        public Event by(String sense, double strength) {
            senses.put(sense, strength);
            return this;
        }

        /** Adds a detail, with a value as for {@link Changes#set}. */
        public Event with(String name, Object value) {
            details.put(name, checked(value));
            return this;
        }
    }

    record Claim(
            @Nullable String to,
            @Nullable String about,
            @Nullable String at,
            @Nullable String from) {}

    // The fields are its JSON, which recordings keep. What is read from that may hold a null anywhere.
    final Map<String, @Nullable List<@Nullable String>> places = new LinkedHashMap<>();
    final Map<String, @Nullable String> add = new LinkedHashMap<>();
    final Map<String, @Nullable Map<String, @Nullable Object>> facts = new LinkedHashMap<>();
    final Map<String, @Nullable String> at = new LinkedHashMap<>();
    final Map<String, @Nullable List<@Nullable String>> sees = new LinkedHashMap<>();
    final Map<String, @Nullable Map<String, @Nullable Double>> steps = new LinkedHashMap<>();
    final List<@Nullable Claim> claims = new ArrayList<>();
    final List<@Nullable Event> events = new ArrayList<>();
    final List<@Nullable String> remove = new ArrayList<>();

    public Changes() {}

    /**
     * Reads the form that is sent over HTTP.
     *
     * @throws dev.motive.input.BadInput if it is not in that form
     */
    public static Changes fromJson(String json) {
        return StrictJson.read(json, Changes.class);
    }

    public String toJson() {
        return StrictJson.write(this);
    }

    /** Brings a new member of a class into the world. */
    public Changes add(String id, String kind, String place) {
        add.put(id, kind);
        return move(id, place);
    }

    /** On a board it then faces the way that it went, unless its {@code facing} is set too. */
    public Changes move(String id, String place) {
        at.put(id, place);
        return this;
    }

    public Changes remove(String id) {
        remove.add(id);
        return this;
    }

    /**
     * Sets a fact of a thing, a class, a place or the world. The value is text, a number, a boolean or a collection of
     * those. Null clears the fact, so that it is inherited again.
     */
    public Changes set(String subject, String predicate, @Nullable Object value) {
        facts.computeIfAbsent(subject, key -> new LinkedHashMap<>()).put(predicate, checked(value));
        return this;
    }

    private static @Nullable Object checked(@Nullable Object value) {
        if (value instanceof Collection<?> several) {
            return several.stream().map(Changes::checked).toList();
        }
        boolean finite = value instanceof Number number && Double.isFinite(number.doubleValue());
        if (finite || value == null || value instanceof String || value instanceof Boolean) {
            return value;
        }
        throw new IllegalArgumentException("a fact holds text, a finite number or a boolean, and not " + value);
    }

    /** In a world with no board: makes a place if it is new, and says where it leads from now on. */
    public Changes place(String name, String... neighbours) {
        places.put(name, new ArrayList<>(List.of(neighbours)));
        return this;
    }

    /** Says all that a character sees, until this is said again. Null leaves it to the rules once more. */
    public Changes sees(String id, @Nullable Collection<String> things) {
        sees.put(id, things == null ? null : new ArrayList<>(things));
        return this;
    }

    /**
     * Says how far a character would have to walk to some things or places, in place of what was said before. Infinity
     * means that there is no way.
     */
    public Changes steps(String id, Map<String, ? extends Number> distances) {
        Map<String, @Nullable Double> known = new LinkedHashMap<>();
        distances.keySet().stream().sorted().forEach(name -> known.put(name, finiteOrNull(distances.get(name))));
        steps.put(id, known);
        return this;
    }

    private static @Nullable Double finiteOrNull(@Nullable Number distance) {
        return distance == null || distance.doubleValue() == Double.POSITIVE_INFINITY ? null : distance.doubleValue();
    }

    /** Has a character be told, truly or not, where something is. */
    public Changes claim(String teller, String listener, String thing, String place) {
        claims.add(new Claim(listener, thing, place, teller));
        return this;
    }

    /** Adds an event, and returns it for the rest to be said of it. */
    public Event signal(String type, String actor) {
        Event event = new Event();
        event.type = type;
        event.actor = actor;
        events.add(event);
        return event;
    }

    boolean isEmpty() {
        return Stream.of(places, add, facts, at, sees, steps).allMatch(Map::isEmpty)
                && Stream.of(claims, events, remove).allMatch(List::isEmpty);
    }
}
