package dev.motive.language;

import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.world.Fact;
import dev.motive.world.Names;
import dev.motive.world.Predicates;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** The names in a world, which settle what a plural is the plural of, and whether a name is a class. */
public final class Nouns {
    private static final Map<String, String> SHIPPED_PLURALS = new HashMap<>();
    private static final Set<String> UNCOUNTED = new HashSet<>();
    private static final Set<String> ONLY_CLASSES_HAVE = Set.of(Predicates.SUBCLASS, "starts-with", "arrives-every");

    static {
        for (String line :
                TextFile.read(Shipped.path("corpus/language/plurals.txt")).lines()) {
            String[] forms = StringUtils.split(line);
            if (!line.isBlank() && !line.startsWith("#")) {
                SHIPPED_PLURALS.put(forms[0], forms[forms.length - 1]);
                UNCOUNTED.addAll(forms.length == 1 ? List.of(forms[0]) : List.of());
            }
        }
    }

    private final Map<String, String> plurals = new HashMap<>(SHIPPED_PLURALS);
    private final Map<String, String> singulars = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final Set<String> classes = new HashSet<>();

    public Nouns() {
        plurals.forEach((singular, plural) -> singulars.put(plural, singular));
    }

    public void learn(Fact fact) {
        names.add(fact.subject());
        if (ONLY_CLASSES_HAVE.contains(fact.predicate())) {
            classes.add(fact.subject());
        }
        if (Predicates.sortOf(fact.predicate()) == Predicates.Sort.CLASSES) {
            names.add(fact.object());
            classes.add(fact.object());
        }
        if (fact.predicate().equals("plural")) {
            plurals.put(fact.subject(), fact.object());
            singulars.put(fact.object(), fact.subject());
        }
    }

    static boolean looksPlural(String name) {
        return name.endsWith("s") || SHIPPED_PLURALS.containsValue(name.substring(name.lastIndexOf('-') + 1));
    }

    void learnName(String name) {
        names.add(name);
    }

    void learnClass(String name) {
        names.add(name);
        classes.add(name);
    }

    /** "goblin-2" names a member of a class, even where a list of classes mentions it. */
    boolean isClass(String name) {
        return classes.contains(name) && !Names.isNumbered(name);
    }

    boolean knows(String name) {
        return names.contains(name);
    }

    Set<String> names() {
        return names;
    }

    public boolean isCounted(String name) {
        return !UNCOUNTED.contains(name);
    }

    /** A known name of which it could be the plural; else itself, if that is known; else the likeliest singular. */
    String singular(String noun) {
        int split = noun.lastIndexOf('-') + 1;
        List<String> endings = singularsOf(noun.substring(split));
        if (singulars.containsKey(noun) || endings.isEmpty()) {
            return singulars.getOrDefault(noun, noun);
        }
        List<String> candidates =
                endings.stream().map(last -> noun.substring(0, split) + last).toList();
        return candidates.stream()
                .filter(names::contains)
                .findFirst()
                .orElse(names.contains(noun) ? noun : candidates.get(0));
    }

    public String plural(String noun) {
        int split = noun.lastIndexOf('-') + 1;
        String last = noun.substring(split);
        if (plurals.containsKey(noun) || plurals.containsKey(last)) {
            return plurals.getOrDefault(noun, noun.substring(0, split) + plurals.get(last));
        }
        if (last.matches(".*[^aeiou]y")) {
            return noun.substring(0, noun.length() - 1) + "ies";
        }
        return last.matches("\\d+") ? noun : noun + (last.matches(".*(s|x|z|ch|sh)") ? "es" : "s");
    }

    /** The likeliest first. */
    private List<String> singularsOf(String word) {
        if (singulars.containsKey(word)) {
            return List.of(singulars.get(word));
        }
        if (!word.endsWith("s") && !word.endsWith("men")) {
            return List.of();
        }
        List<String> found = new ArrayList<>();
        if (word.length() > 4 && word.endsWith("ies")) {
            found.add(word.replaceFirst("ies$", "y"));
        }
        if (word.matches(".*(ss|x|zz|ch|sh)es")) {
            found.add(word.replaceFirst("es$", ""));
        }
        if (word.length() > 2 && word.endsWith("s") && !word.matches(".*(ss|us|is)")) {
            found.addAll(
                    List.of(word.replaceFirst("s$", ""), word.replaceFirst("es$", ""), word.replaceFirst("ves$", "f")));
            found.removeIf(word::equals);
        } else if (word.endsWith("men")) {
            found.add(names.contains(word.replaceFirst("men$", "man")) ? word.replaceFirst("men$", "man") : word);
        }
        return found;
    }
}
