package dev.motive.play;

import dev.motive.world.Names;
import dev.motive.world.Predicates;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.text.WordUtils;

/**
 * What a player's character is first made of.
 *
 * @param id the name, in lower case and without accents
 */
public record Persona(String id, Map<String, List<String>> facts) {
    /** On a character that a player has made. */
    static final String MARK = "is-persona";

    /** Letters of two alphabets could pass for someone else's name. */
    private static final Pattern NAME =
            Pattern.compile("\\p{IsLatin}{2,20}|[\\p{L}&&\\P{IsLatin}][\\p{L}\\p{M}&&\\P{IsLatin}]{1,19}");

    /** The id that a name would have, if it can be one. */
    public static Optional<String> idOf(String name) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFKC);
        List<String> words = Names.wordsIn(composed);
        return NAME.matcher(composed).matches() && !words.isEmpty()
                ? Optional.of(String.join("-", words))
                : Optional.empty();
    }

    /** A name must have passed {@link #idOf}. */
    static Persona of(String name, Map<String, List<String>> answers) {
        Map<String, List<String>> facts = new TreeMap<>(answers);
        List<String> classes = new ArrayList<>(facts.getOrDefault(Predicates.TYPE, List.of()));
        classes.add(Predicates.PLAYER);
        facts.put(Predicates.TYPE, classes);
        facts.put("display-name", List.of(WordUtils.capitalize(Normalizer.normalize(name, Normalizer.Form.NFKC))));
        facts.put("is-proper", List.of("true"));
        facts.put(MARK, List.of("true"));
        return new Persona(idOf(name).orElseThrow(), facts);
    }
}
