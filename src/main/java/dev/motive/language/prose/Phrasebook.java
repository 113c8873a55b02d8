package dev.motive.language.prose;

import dev.motive.input.Problems;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.world.Blueprint;
import dev.motive.world.Entity;
import dev.motive.world.Fact;
import dev.motive.world.Names;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The phrases of one language: a world's own, over the shipped ones. */
public final class Phrasebook {
    public static final String ENGLISH = "en";

    private static final Map<String, Map<String, String>> SHIPPED = readShipped();

    private final WorldState state;
    private final String language;

    public Phrasebook(WorldState state, String language) {
        this.state = state;
        this.language = language;
    }

    private static Map<String, Map<String, String>> readShipped() {
        Map<String, Map<String, String>> all = new TreeMap<>();
        Problems problems = new Problems();
        for (Path file : Shipped.filesUnder(Shipped.path("corpus/language"), PhraseFile.ENDING)) {
            for (Fact fact : PhraseFile.read(TextFile.read(file), problems)) {
                all.computeIfAbsent(fact.subject().substring(PhraseFile.SUBJECT.length()), any -> new LinkedHashMap<>())
                        .put(fact.predicate(), fact.object());
            }
        }
        problems.stopIfErrors();
        return all;
    }

    static Collection<String> shippedEnglish() {
        return SHIPPED.getOrDefault(ENGLISH, Map.of()).values();
    }

    /** Those that the world has phrases of its own in. */
    public static Set<String> languagesOf(Blueprint world) {
        return world.facts().stream()
                .map(Fact::subject)
                .filter(subject -> subject.startsWith(PhraseFile.SUBJECT))
                .map(subject -> subject.substring(PhraseFile.SUBJECT.length()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The language of this code or name, such as "es" or "Spanish", if there is one. */
    public static Optional<String> languageCalled(WorldState state, Blueprint world, String name) {
        List<String> words = Names.wordsIn(name);
        return codesFor(world)
                .filter(code -> Names.wordsIn(code).equals(words)
                        || (words.size() == 1
                                && Names.wordsIn(new Phrasebook(state, code).grammar("language"))
                                        .containsAll(words)))
                .findFirst();
    }

    /** Each language that there are phrases in, by its code, with what it calls itself. */
    public static Map<String, String> languageNames(WorldState state, Blueprint world) {
        Map<String, String> names = new TreeMap<>();
        codesFor(world)
                .forEach(code -> names.put(
                        code,
                        Objects.requireNonNullElse(new Phrasebook(state, code).find("grammar/language"), code)
                                .split(" ", 2)[0]));
        return names;
    }

    private static Stream<String> codesFor(Blueprint world) {
        return Stream.concat(SHIPPED.keySet().stream(), languagesOf(world).stream());
    }

    public String language() {
        return language;
    }

    Phrasebook english() {
        return new Phrasebook(state, ENGLISH);
    }

    /** Null if this language has none; it does not fall back. */
    public @Nullable String find(String key) {
        Entity own = state.find(PhraseFile.SUBJECT + language);
        List<Value> values = own == null ? List.of() : own.ownValues(key);
        if (!values.isEmpty()) {
            return values.get(values.size() - 1).text();
        }
        Map<String, String> shipped = SHIPPED.getOrDefault(language, Map.of());
        String forMany = state.world().is(Predicates.SHARED) ? shipped.get("shared/" + key) : null;
        return forMany != null ? forMany : shipped.get(key);
    }

    /** A word that phrases are built with, in English if need be. */
    String grammar(String key) {
        String own = find("grammar/" + key);
        return own != null ? own : Objects.requireNonNullElse(english().find("grammar/" + key), key);
    }

    public Set<String> keys() {
        Set<String> keys =
                new LinkedHashSet<>(SHIPPED.getOrDefault(language, Map.of()).keySet());
        Entity own = state.find(PhraseFile.SUBJECT + language);
        keys.addAll(own == null ? Set.of() : own.ownFacts().keySet());
        return keys;
    }

    /** A thing's name or description in its present state and this language, or null. */
    @Nullable
    String translation(Entity thing, String predicate) {
        String current = Names.predicateFor(thing, predicate);
        String key = "/" + current.replace("display-name", "name");
        boolean inherited = thing.own(current) == null && (thing.stated(current) != null || Names.isOneOfMany(thing));
        return Stream.concat(Stream.of(thing.id()), inherited ? thing.lineage().chain().stream() : Stream.of())
                .map(owner -> find(owner.toLowerCase(Locale.ROOT) + key))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** As {@link #translation}, falling back on the fact itself. */
    String text(Entity thing, String predicate) {
        return Objects.requireNonNullElseGet(translation(thing, predicate), () -> Names.text(thing, predicate));
    }
}
