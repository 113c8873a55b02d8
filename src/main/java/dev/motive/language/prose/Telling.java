package dev.motive.language.prose;

import dev.motive.mind.Account;
import dev.motive.mind.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses the phrases for one account: one for the whole event if that was perceived, and otherwise for its parts. */
final class Telling {
    private static final String ANY = "any";

    /** Past this, parts are told one at a time. */
    private static final int MOST_COMBINED = 6;

    private final Wordsmith words;
    private final Account account;
    private final Filling filling;
    private final String phase;

    Telling(Wordsmith words, Account account, Filling filling) {
        this.words = words;
        this.account = account;
        this.filling = filling;
        phase = account.event().phase();
    }

    RichText text() {
        String type = account.event().type().toLowerCase(Locale.ROOT);
        // The beginning of an action must not be told as the action itself.
        boolean isStage = words.knows(ANY + "." + phase);
        List<String> own = phase.isEmpty()
                ? List.of(type)
                : isStage ? List.of(type + "." + phase) : List.of(type + "." + phase, type);
        List<String> general = List.of(isStage ? ANY + "." + phase : ANY);

        List<RichText> sentences = new ArrayList<>();
        List<Part> untold = new ArrayList<>(account.parts());
        do {
            if (!tellMost(untold, own, Part::name, sentences) && !tellMost(untold, general, Part::sense, sentences)) {
                break;
            }
        } while (!untold.isEmpty());
        return RichText.join(" ", sentences.stream().distinct().toList());
    }

    /** Tells the largest set of parts that has a phrase, and says whether there was one. */
    private boolean tellMost(
            List<Part> untold, List<String> stems, Function<Part, String> naming, List<RichText> sentences) {
        for (List<Part> some : setsOf(untold)) {
            String parts = ":" + some.stream().map(naming).collect(Collectors.joining("+"));
            boolean whole = some.size() == account.event().parts().size()
                    || account.parts().isEmpty();
            List<String> keys = new ArrayList<>();
            for (String stem : stems) {
                for (String key : whole ? List.of(stem + parts, stem) : List.of(stem + parts)) {
                    formsOf().forEach(form -> keys.add(key + form));
                }
            }
            if (stems.get(0).startsWith(ANY) && some.size() == 1) {
                keys.add(stems.get(0).equals(ANY) ? "any:other" : stems.get(0));
            }
            Optional<RichText> sentence = words.first(keys, filling);
            if (sentence.isPresent()) {
                sentences.add(sentence.get());
                untold.removeAll(some);
                return true;
            }
        }
        return false;
    }

    private List<String> formsOf() {
        boolean isTarget = account.observer().equals(account.event().target());
        if (account.isOwn()) {
            return isTarget ? List.of("/self", "/actor", "") : List.of("/actor", "");
        }
        return isTarget ? List.of("/target", "/others", "") : List.of("/others", "");
    }

    /** The largest first. */
    private static List<List<Part>> setsOf(List<Part> parts) {
        List<List<Part>> sets = new ArrayList<>(List.of(List.copyOf(parts)));
        if (parts.size() > MOST_COMBINED) {
            parts.forEach(part -> sets.add(List.of(part)));
            return sets;
        }
        for (int members = 1; members < (1 << parts.size()) - 1; members++) {
            int chosen = members;
            sets.add(IntStream.range(0, parts.size())
                    .filter(at -> (chosen >> at & 1) == 1)
                    .mapToObj(parts::get)
                    .toList());
        }
        sets.sort(Comparator.comparingInt(set -> -set.size()));
        return sets;
    }
}
