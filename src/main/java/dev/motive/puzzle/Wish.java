package dev.motive.puzzle;

import dev.motive.input.BadInput;
import dev.motive.input.Shipped;
import dev.motive.input.Spelling;
import dev.motive.input.TextFile;
import dev.motive.language.Nouns;
import dev.motive.mind.Opening;
import dev.motive.mind.Puzzle;
import dev.motive.world.Entity;
import dev.motive.world.WorldState;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A move as a person asks for it: "take the goat", "two cannibals west", "move disc 1 to the right peg". */
final class Wish {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");
    private static final Properties WORDS = new Properties();
    private static final List<String> NUMBERS =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final int LONGEST_NAME = 8;
    private static final int ALL = -1;

    static {
        try {
            WORDS.load(new StringReader(TextFile.read(Shipped.path("corpus/language/moves.properties"))
                    .text()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private enum Role {
        ANY,
        FROM,
        TO
    }

    /** So many of some things. */
    private record Mention(List<String> ids, int count, Role role) {}

    private record Name(List<String> ids, boolean isPlural) {}

    private final Puzzle puzzle;
    private final List<Opening> openings;
    private final List<String> words;
    private final Map<String, Name> names = new LinkedHashMap<>();
    private final List<Mention> mentions = new ArrayList<>();
    private @Nullable String verb;
    private @Nullable String stranger;

    Wish(Puzzle puzzle, List<Opening> openings, String line) {
        this.puzzle = puzzle;
        this.openings = openings;
        words = wordsOf(line);
        learnNames(puzzle.stage().state());
        read();
    }

    static List<String> wordsOf(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static boolean isAmong(String list, String word) {
        return List.of(WORDS.getProperty(list).split("\\s+")).contains(word);
    }

    /** Ids come before classes, and classes before labels and the parts of ids, such as "west". */
    private void learnNames(WorldState state) {
        List<Entity> things = state.entities().stream()
                .filter(entity -> entity.isPlaced()
                        || (!entity.lineage().chain().isEmpty()
                                && !state.taxonomy().isClass(entity.id())))
                .sorted()
                .toList();
        Nouns nouns = new Nouns();
        Map<String, List<String>> kinds = new LinkedHashMap<>();
        Map<String, List<String>> parts = new LinkedHashMap<>();
        for (Entity thing : things) {
            learn(thing.id(), List.of(thing.id()), false);
            Stream.concat(
                            thing.lineage().chain().stream(),
                            thing.values("display-name").stream().map(Object::toString))
                    .distinct()
                    .forEach(kind -> kinds.computeIfAbsent(kind, unmet -> new ArrayList<>())
                            .add(thing.id()));
            wordsOf(thing.id())
                    .forEach(part -> parts.computeIfAbsent(part, unmet -> new ArrayList<>())
                            .add(thing.id()));
        }
        kinds.forEach((kind, ids) -> learn(kind, ids, false));
        kinds.forEach((kind, ids) -> learn(nouns.plural(kind), ids, true));
        parts.forEach((part, ids) -> learn(part, ids, false));
    }

    private void learn(String name, List<String> ids, boolean isPlural) {
        names.putIfAbsent(String.join(" ", wordsOf(name)), new Name(ids, isPlural));
    }

    private void read() {
        Role role = Role.ANY;
        int count = ALL;
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            int length = nameLength(at);
            boolean isLast = at == words.size() - 1;
            if (at == 0 && length < 2 && isVerb(word)) {
                verb = word;
            } else if (numberOf(word) != ALL && !isLast && nameLength(at + 1) > 0 && isCountable(at + 1)) {
                count = numberOf(word);
            } else if (length < 2 && (isAmong("to", word) || isAmong("from", word))) {
                role = isAmong("to", word) ? Role.TO : Role.FROM;
            } else if (length > 1 || (length == 1 && (!isAmong("fillers", word) || (isLast && role != Role.ANY)))) {
                Name name = nameAt(at, length);
                mentions.add(new Mention(name.ids(), count == ALL && !name.isPlural() ? 1 : count, role));
                role = Role.ANY;
                count = ALL;
                at += length - 1;
            } else if (!isAmong("fillers", word) && stranger == null) {
                stranger = word;
            }
        }
    }

    private boolean isCountable(int at) {
        return !isAmong("fillers", words.get(at))
                && isPlaced(nameAt(at, nameLength(at)).ids());
    }

    private boolean isPlaced(List<String> ids) {
        return ids.stream().anyMatch(id -> puzzle.placeOf(id) != null);
    }

    private boolean isVerb(String word) {
        return isAmong("verbs", word)
                || openings.stream().anyMatch(opening -> opening.verb().equalsIgnoreCase(word));
    }

    private static int numberOf(String word) {
        return word.matches("[0-9]{1,6}") ? Integer.parseInt(word) : NUMBERS.indexOf(word);
    }

    private int nameLength(int at) {
        int length = Math.min(LONGEST_NAME, words.size() - at);
        while (length > 0 && !names.containsKey(String.join(" ", words.subList(at, at + length)))) {
            length--;
        }
        return length;
    }

    private Name nameAt(int at, int length) {
        return names.getOrDefault(String.join(" ", words.subList(at, at + length)), new Name(List.of(), false));
    }

    /** Whether the line is about a move at all: it begins with a move's verb, or holds nothing but names. */
    boolean isOne() {
        return verb != null || (stranger == null && !mentions.isEmpty());
    }

    /** The things that it speaks of. */
    List<String> subjects() {
        return mentions.stream()
                .flatMap(mention -> mention.ids().stream())
                .distinct()
                .toList();
    }

    /** The moves on offer that it could mean, allowed or not. */
    List<Opening.Ruling> meanings() {
        for (Opening opening : openings) {
            Opening.Ruling plain = opening.ruling(List.of());
            if (wordsOf(plain.turn().text()).equals(words)) {
                return List.of(plain);
            }
        }
        if (stranger != null) {
            throw new BadInput(
                    "there is nothing called " + stranger,
                    Spelling.suggest(stranger, names.keySet(), "Say \"moves\" for what can be done."));
        }
        boolean ownVerb = openings.stream().anyMatch(opening -> opening.verb().equalsIgnoreCase(verb));
        return openings.stream()
                .filter(opening -> !ownVerb || opening.verb().equalsIgnoreCase(verb))
                .flatMap(opening -> new Fit(opening).choice().map(opening::ruling).stream())
                .distinct()
                .toList();
    }

    /** An attempt to give each mention a part in one opening. */
    private final class Fit {
        private final Opening opening;
        private final List<String> choice = new ArrayList<>();
        private List<String> unnamed;

        Fit(Opening opening) {
            this.opening = opening;
            unnamed = opening.named();
        }

        Optional<List<String>> choice() {
            return mentions.stream().allMatch(this::fits) ? Optional.of(choice) : Optional.empty();
        }

        private boolean fits(Mention mention) {
            Set<String> ids = Set.copyOf(mention.ids());
            return switch (mention.role()) {
                case TO -> isDestination(ids) || (!unnamed.isEmpty() && isNamed(ids, unnamed.size() - 1));
                case FROM -> isNamed(ids, 0) || isSource(ids);
                case ANY ->
                    isLoad(mention)
                            || isNamed(ids, 0)
                            || !Collections.disjoint(ids, opening.crew())
                            || (isLastPlace(mention) ? isDestination(ids) : isSource(ids));
            };
        }

        /** In "left to right" and "left right", the first is where it comes from. */
        private boolean isLastPlace(Mention mention) {
            return mentions.subList(mentions.indexOf(mention) + 1, mentions.size()).stream()
                    .noneMatch(later -> later.role() != Role.FROM && !isPlaced(later.ids()));
        }

        private boolean isLoad(Mention mention) {
            long taken =
                    opening.taken().stream().filter(mention.ids()::contains).count();
            List<String> free = opening.candidates().stream()
                    .filter(id -> mention.ids().contains(id) && !choice.contains(id))
                    .toList();
            long wanted = mention.count() == ALL ? Math.max(1, taken + free.size()) : mention.count();
            boolean enough = taken + free.size() >= wanted;
            if (enough) {
                choice.addAll(free.subList(0, (int) Math.max(0, wanted - taken)));
            }
            return enough;
        }

        /** Names must come in the order in which its description has them. */
        private boolean isNamed(Set<String> ids, int from) {
            for (int at = from; at < unnamed.size(); at++) {
                if (ids.contains(unnamed.get(at))) {
                    unnamed = unnamed.subList(at + 1, unnamed.size());
                    return true;
                }
            }
            return false;
        }

        private boolean isDestination(Set<String> ids) {
            String destination = opening.destination();
            return destination != null && ids.contains(destination);
        }

        private boolean isSource(Set<String> ids) {
            return Stream.of(opening.taken(), opening.crew(), opening.candidates())
                    .flatMap(List::stream)
                    .map(puzzle::placeOf)
                    .anyMatch(place -> place != null && ids.contains(place));
        }
    }
}
