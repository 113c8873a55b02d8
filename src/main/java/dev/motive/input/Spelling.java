package dev.motive.input;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds what a misspelt name was meant to be. */
public final class Spelling {
    private static final DamerauLevenshteinDistance DISTANCE = new DamerauLevenshteinDistance(2);

    private Spelling() {}

    /** The closest known name, if it is within a slip or two. */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        int allowed = typed.length() <= 2 ? 0 : typed.length() <= 5 ? 1 : 2;
        return known.stream()
                .filter(name -> !name.equals(typed) && slips(typed, name) <= allowed)
                .min(Comparator.comparingInt((String name) -> slips(typed, name))
                        .thenComparing(Comparator.naturalOrder()));
    }

    /** Advice that names the closest known name or, failing that, says something else. */
    public static String suggest(String typed, Collection<String> known, String otherwise) {
        return nearest(typed, known).map(name -> "Did you mean " + name + "?").orElse(otherwise);
    }

    private static int slips(String one, String other) {
        int distance = DISTANCE.apply(one.toLowerCase(Locale.ROOT), other.toLowerCase(Locale.ROOT));
        return distance < 0 ? Integer.MAX_VALUE : distance;
    }
}
