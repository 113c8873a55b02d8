package dev.motive.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What a team is to do, as in "go to barn": a verb and, unless it needs none, the name of a target.
 *
 * @param link a word between the two, or ""
 * @param target or ""
 */
public record Goal(String verb, String link, String target) {
    /** On a leader: the goal that it sets. Its followers know that only as a belief. */
    public static final String OF_TEAM = "team-goal";

    /** On a class: the goal that RACE gives its members. */
    public static final String OF_RACE = "race-goal";

    private static final Set<String> LINKS = Set.of("to", "at", "in", "into", "on", "by", "near", "with");

    /** "Flee from the wolf" and "flee wolf" must be one goal, or they would not pool. */
    private static final Set<String> NEEDLESS = Set.of("the", "a", "an", "some", "all", "any", "from", "for", "after");

    private static final Set<String> THE_LEADER =
            Set.of("me", "us", "it", "him", "her", "them", "itself", "himself", "herself", "themselves");

    /** Reads it as a person would write it. With no words, its verb is "". */
    public static Goal of(String text) {
        List<String> words = new ArrayList<>(4);
        for (String word : text.strip().split(" ", -1)) {
            if (!word.isEmpty() && !NEEDLESS.contains(word)) {
                words.add(word);
            }
        }
        String verb = words.isEmpty() ? "" : words.remove(0);
        String link = words.size() > 1 && LINKS.contains(words.get(0)) ? words.remove(0) : "";
        return new Goal(verb, link, String.join("-", words));
    }

    public static boolean isStatedBy(String predicate) {
        return predicate.equals(OF_TEAM) || predicate.equals(OF_RACE);
    }

    public Goal aimedAt(String name) {
        return new Goal(verb, link, name);
    }

    /** With "me" and its like made into the id of whoever sets it. */
    public Goal setBy(String leader) {
        return THE_LEADER.contains(target) ? aimedAt(leader) : this;
    }

    @Override
    public String toString() {
        return verb + (link.isEmpty() ? "" : " " + link) + (target.isEmpty() ? "" : " " + target);
    }
}
