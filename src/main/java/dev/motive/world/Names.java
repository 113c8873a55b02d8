package dev.motive.world;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** What a thing is called, and the words that can stand for it. */
public final class Names {

    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern LEFT_OUT = Pattern.compile("['’]|(?<=\\p{IsLatin})\\p{M}+");
    private static final Set<String> ARTICLES = Set.of("the", "a", "an", "my", "your");

    private Names() {}

    /** Its display name, or else its id without hyphens or the number that tells it from the rest of its class. */
    public static String of(Entity thing) {
        String given = text(thing, "display-name");
        return !given.isEmpty() ? given : (isOneOfMany(thing) ? stemOf(thing.id()) : thing.id()).replace('-', ' ');
    }

    /** Whether its id is its class and a number, as "arrow-2" is and "room-101" need not be. */
    public static boolean isOneOfMany(Entity thing) {
        boolean isRoom = !thing.isPlaced() && thing.place() != Cells.NOWHERE;
        return !isRoom && isNumbered(thing.id()) && thing.lineage().includes(stemOf(thing.id()));
    }

    /** "goblin" of "goblin-2". An id with no such number is its own stem. */
    public static String stemOf(String id) {
        int digits = id.length();
        while (digits > 0 && id.charAt(digits - 1) >= '0' && id.charAt(digits - 1) <= '9') {
            digits--;
        }
        return digits < id.length() && id.startsWith("-", digits - 1) ? id.substring(0, digits - 1) : id;
    }

    public static boolean isNumbered(String id) {
        return !stemOf(id).equals(id);
    }

    /**
     * The fact that gives some text in its present state: {@code description-when-open} while it is open, if there is
     * one, and otherwise {@code description}.
     */
    public static String predicateFor(Entity thing, String predicate) {
        String stem = predicate + "-when-";
        if (!thing.statesAnyThatBegin(stem)) {
            return predicate;
        }
        return statesOf(thing).stream()
                .map(state -> stem + state)
                .filter(special -> thing.stated(special) != null)
                .findFirst()
                .orElse(predicate);
    }

    /** The text for its present state, or "". */
    public static String text(Entity thing, String predicate) {
        List<Value> values = thing.values(predicateFor(thing, predicate));
        return values.isEmpty() ? "" : values.get(values.size() - 1).text();
    }

    /** Each flag that is true of it, without its "is-", in alphabetical order. */
    public static List<String> statesOf(Entity thing) {
        Set<String> flags = new TreeSet<>(thing.ownFacts().keySet());
        flags.addAll(thing.lineage().traitNames());
        flags.add("is-locked");
        return flags.stream()
                .filter(flag -> flag.startsWith("is-") && thing.is(flag))
                .map(flag -> flag.substring("is-".length()))
                .toList();
    }

    /** In lower case, without accents or punctuation. */
    public static List<String> wordsIn(String text) {
        String plain = LEFT_OUT.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                .replaceAll("");
        return NOT_A_WORD
                .splitAsStream(Normalizer.normalize(plain, Normalizer.Form.NFC).toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Whether each word of some text, but for articles, is in its name, its other names or its classes. */
    public static boolean fits(Entity thing, String text) {
        Set<String> own = new HashSet<>(wordsIn(of(thing)));
        thing.values("also-called").forEach(name -> own.addAll(wordsIn(name.text())));
        thing.lineage().chain().stream()
                .filter(kind -> !kind.equals(Predicates.PLAYER))
                .forEach(kind -> own.add(String.join(" ", wordsIn(kind))));
        List<String> words =
                wordsIn(text).stream().filter(word -> !ARTICLES.contains(word)).toList();
        return !words.isEmpty() && (own.containsAll(words) || words.equals(wordsIn(thing.id())));
    }
}
