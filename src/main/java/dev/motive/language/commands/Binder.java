package dev.motive.language.commands;

import dev.motive.language.View;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the things that noun phrases mean. It binds early: a phrase after a noun describes that noun if anything in view
 * makes it true, and otherwise the noun before that, and so on back.
 */
final class Binder {
    static final int ALL = -1;

    private static final int MOST_STEPS = 20_000;

    /**
     * What one member of a list could mean.
     *
     * @param count how many are wanted, or {@link #ALL}
     * @param isVague whether it is a bare "all", which leaves out what makes no sense
     * @param isDescribed whether a phrase after it narrowed it: "all in the bag"
     */
    record Group(List<Entity> candidates, int count, boolean isVague, boolean isDescribed) {
        Group(List<Entity> candidates, int count, boolean isVague) {
            this(candidates, count, isVague, false);
        }
    }

    /** Either groups, or why there are none. */
    record Bound(List<Group> groups, Parse.@Nullable Failure failure) {}

    private final String line;
    private final Nameables nameables;
    private final SmallWords small;
    private final Conversation conversation;
    private int steps;

    /** Whether a word was passed over. */
    boolean ignoredAWord;

    Binder(String line, Nameables nameables, SmallWords small, Conversation conversation) {
        this.line = line;
        this.nameables = nameables;
        this.small = small;
        this.conversation = conversation;
    }

    Bound bind(List<Utterance.Item> items, Form.Slot slot) {
        List<Group> groups = new ArrayList<>();
        Set<Entity> excepted = new HashSet<>();
        boolean excepting = false;
        for (int from = 0, to; from < items.size(); from = to) {
            excepting |= items.get(from).link().equals(Utterance.EXCEPT);
            Group group = null;
            int shortest = from + 1;
            while (shortest < items.size() && !items.get(shortest).isListed()) {
                shortest++;
            }
            // An "and" after a description may go on describing; the longest that is true is meant.
            for (to = shortest == from + 1 ? shortest : items.size(); to >= shortest; to--) {
                group = to == items.size() || items.get(to).isListed() ? groupOf(items.subList(from, to), slot) : null;
                if (group != null) {
                    break;
                }
            }
            if (group == null) {
                return new Bound(List.of(), failureOf(items.subList(from, shortest)));
            } else if (excepting) {
                excepted.addAll(group.candidates());
            } else {
                groups.add(group);
            }
        }
        groups.replaceAll(group -> new Group(
                group.candidates().stream()
                        .filter(thing -> !excepted.contains(thing))
                        .toList(),
                group.count(),
                group.isVague(),
                group.isDescribed()));
        return new Bound(groups, null);
    }

    /** It quotes the first phrase that names nothing or, if each names something, the whole description. */
    private Parse.Failure failureOf(List<Utterance.Item> described) {
        List<Utterance.Item> items = described.stream()
                .filter(item ->
                        meaningOf(item.words(), any -> true).candidates().isEmpty())
                .findFirst()
                .map(List::of)
                .orElse(described);
        // "put the lamp under the desk" describes no lamp.
        if (items.stream().skip(1).anyMatch(item -> !isDescribing(item.link()))) {
            return Parse.Failure.CONFUSED;
        }
        List<Token> last = items.get(items.size() - 1).tokens();
        List<String> first = items.get(0).words();
        boolean isPronoun = first.size() == 1
                && Stream.of("one", "several", "person").anyMatch(kind -> small.is(first.get(0), kind));
        return new Parse.Failure(
                isPronoun ? "unclear" : "unseen",
                line.substring(
                        items.get(0).tokens().get(0).start(),
                        last.get(last.size() - 1).end()),
                List.of());
    }

    private boolean isDescribing(String link) {
        return link.isEmpty()
                || link.equals("of")
                || Stream.of("inside", "upon", "having").anyMatch(kind -> small.is(link, kind));
    }

    private @Nullable Group groupOf(List<Utterance.Item> items, Form.Slot slot) {
        List<Utterance.Item> description = items.subList(1, items.size());
        Group group = meaningOf(
                items.get(0).words(), thing -> slot.admits(thing) && isTrueOf(List.of(thing), description, ""));
        boolean isEmptyAll = group.isVague()
                && description.stream()
                        .allMatch(item -> !meaningOf(item.words(), any -> true)
                                .candidates()
                                .isEmpty());
        return group.candidates().isEmpty() && !isEmptyAll
                ? null
                : new Group(group.candidates(), group.count(), group.isVague(), !description.isEmpty());
    }

    /** The spine is the thing, what described it, what described that, and so on. */
    private boolean isTrueOf(List<Entity> spine, List<Utterance.Item> rest, String lastLink) {
        if (rest.isEmpty() || ++steps > MOST_STEPS || rest.get(0).link().equals(Utterance.EXCEPT)) {
            return rest.isEmpty();
        }
        Utterance.Item item = rest.get(0);
        String link = item.link().equals(Utterance.AND) ? lastLink : item.link();
        List<Utterance.Item> after = rest.subList(1, rest.size());
        for (int depth = spine.size(); depth > 0; depth--) {
            List<Entity> kept = spine.subList(0, depth);
            Entity described = kept.get(depth - 1);
            if (nameables.hasFeature(described, link, item.words()) && isTrueOf(kept, after, link)) {
                return true;
            }
            for (Entity other : meaningOf(item.words(), thing -> nameables.relates(described, link, thing))
                    .candidates()) {
                if (isTrueOf(Stream.concat(kept.stream(), Stream.of(other)).toList(), after, link)) {
                    return true;
                }
            }
        }
        return false;
    }

    private Group meaningOf(List<String> words, Predicate<Entity> allowed) {
        Nameables.Match match = nameables.match(words, allowed);
        String first = words.get(0);
        List<String> rest = words.subList(1, words.size());
        if (!match.things().isEmpty()) {
            return new Group(match.things(), match.plural() ? ALL : 1, false);
        } else if (rest.isEmpty()) {
            return standIn(first, allowed);
        } else if (small.is(first, "mine")) {
            return meaningOf(rest, allowed.and(nameables.view::isCarried));
        } else if (small.is(first, "all") || small.numberOf(first) > 0) {
            // "all coins" means the gold coin too.
            Group counted = meaningOf(
                    rest.size() > 1 && rest.get(0).equals("of") ? rest.subList(1, rest.size()) : rest, allowed);
            return new Group(counted.candidates(), small.is(first, "all") ? ALL : small.numberOf(first), false);
        }
        List<String> known = new ArrayList<>(words);
        known.subList(0, known.size() - 1).removeIf(this::isUnknown);
        // "the red one"
        known.removeIf(word -> known.size() > 1 && word.equals(words.get(words.size() - 1)) && word.matches("ones?"));
        Group group = known.size() < words.size() ? meaningOf(known, allowed) : new Group(List.of(), 1, false);
        ignoredAWord |= !group.candidates().isEmpty()
                && words.subList(0, words.size() - 1).stream().anyMatch(this::isUnknown);
        return group;
    }

    private boolean isUnknown(String word) {
        return !nameables.knows(word)
                && !conversation.wordsMet.contains(word)
                && Stream.of("contrasts", "states", "inside", "upon", "having").noneMatch(kind -> small.is(word, kind))
                && !word.matches("of|not|no|\\d+")
                && Direction.named(word) == null;
    }

    /** A pronoun reaches only what is still in view. */
    private Group standIn(String word, Predicate<Entity> allowed) {
        View view = nameables.view;
        if (small.is(word, "all")) {
            return new Group(view.things().stream().filter(allowed).toList(), ALL, true);
        }
        Stream<Entity> meant;
        if (small.is(word, "self") || small.is(word, "here")) {
            meant = Stream.ofNullable(small.is(word, "self") ? view.viewer() : view.seesRoom() ? view.room() : null);
        } else {
            List<String> ids = small.is(word, "person")
                    ? conversation.lastPerson
                    : small.is(word, "several")
                                    && conversation.lastThings.size() < 2
                                    && !conversation.lastSeveral.isEmpty()
                            ? conversation.lastSeveral
                            : small.is(word, "several") || small.is(word, "one") ? conversation.lastThings : List.of();
            meant = view.things().stream().filter(thing -> ids.contains(thing.id()));
        }
        return new Group(meant.filter(allowed).toList(), small.is(word, "several") ? ALL : 1, false);
    }
}
