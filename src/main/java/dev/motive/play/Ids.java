package dev.motive.play;

import dev.motive.world.Names;

/** Ids, from the words that a person types for them. */
final class Ids {
    private Ids() {}

    /** "The old key" is old-key. */
    static String of(String words) {
        return String.join("-", Names.wordsIn(words)).replaceFirst("^(an?|the)-", "");
    }
}
