package dev.motive.language.prose;

import dev.motive.language.Nouns;
import dev.motive.mind.Stage;
import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fills in phrases for one reader. What goes into a slot is only ever text. It lasts only while the world stays as it is. */
final class Wordsmith {
    private static final RichText.Span PLAIN = new RichText.Span("", false, false, "");
    private static final Nouns NOUNS = new Nouns();

    final Stage stage;
    final Entity reader;
    final Phrasebook book;
    private final Map<Entity, Mention> mentions = new HashMap<>();

    Wordsmith(Stage stage, Entity reader, Phrasebook book) {
        this.stage = stage;
        this.reader = reader;
        this.book = book;
    }

    boolean knows(String key) {
        return book.find(key) != null || book.english().find(key) != null;
    }

    /** The first of some keys that has a phrase in the reader's language, or else in English; or nothing. */
    Optional<RichText> first(List<String> keys, Filling filling) {
        for (Phrasebook each : List.of(book, book.english())) {
            for (String key : keys) {
                String phrase = each.find(key);
                if (phrase != null) {
                    return Optional.of(
                            (each.equals(book) ? this : new Wordsmith(stage, reader, each)).fill(phrase, filling));
                }
            }
        }
        return Optional.empty();
    }

    RichText say(String key, Filling filling) {
        return first(List.of(key), filling).orElse(RichText.EMPTY);
    }

    RichText fill(String phrase, Filling filling) {
        Sentence sentence = new Sentence(filling);
        List<Template.Piece> pieces = Template.lenient(phrase).pieces();
        // A choice that comes before anything is named agrees with the first thing that is.
        for (Template.Piece piece : pieces) {
            if (sentence.subject == null && piece instanceof Template.Slot slot) {
                sentence.subject = subjectOf(mentionsOf(slot, filling));
            }
        }
        pieces.forEach(sentence::add);
        sentence.dropLastSpace();
        return new RichText(sentence.spans);
    }

    private record Named(Mention mention, boolean isPerson) {}

    /** Those that are alike are counted together. */
    private List<Named> mentionsOf(Template.Slot slot, Filling filling) {
        Filling.Referent referent = filling.get(slot.name());
        if (referent instanceof Filling.Detail detail
                && Set.of("the", "a", "name", "he", "him", "his").contains(slot.manner())) {
            Entity named = stage.state().find(detail.text());
            referent = new Filling.Things(List.of(named == null ? Entity.blank(detail.text()) : named), true);
        }
        if (!(referent instanceof Filling.Things some)) {
            return List.of();
        }
        Map<Named, List<Entity>> alike = new LinkedHashMap<>();
        for (Entity thing : some.things()) {
            boolean isPerson = stage.isAgent(thing);
            Mention mention = thing.equals(reader)
                    ? Mention.reader(book)
                    : some.known()
                            ? mentions.computeIfAbsent(thing, any -> Mention.of(book, thing, isPerson))
                            : Mention.stranger(book, isPerson);
            alike.computeIfAbsent(new Named(mention, isPerson), any -> new ArrayList<>())
                    .add(thing);
        }
        List<Named> named = new ArrayList<>();
        alike.forEach((one, things) -> named.add(
                new Named(one.mention().times(some.known() ? things.size() : 1, book, things.get(0)), one.isPerson())));
        return named;
    }

    private static @Nullable Mention subjectOf(List<Named> named) {
        return named.size() > 1
                ? new Mention("", Mention.Gender.MALE, true, Mention.Article.NONE, 1)
                : named.isEmpty() ? null : named.get(0).mention();
    }

    /** "a, b and c". */
    String listed(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + book.grammar(conjunction) + " " + items.get(last);
    }

    /** One phrase, as it is being filled in. */
    private final class Sentence {
        final List<RichText.Span> spans = new ArrayList<>();
        private final Filling filling;
        private RichText.Span style = PLAIN;

        @Nullable
        Mention subject;

        Sentence(Filling filling) {
            this.filling = filling;
        }

        void add(Template.Piece piece) {
            if (piece instanceof Template.Words words) {
                addWords(words.text());
            } else if (piece instanceof Template.Choice choice) {
                addWords(subject == null ? choice.forms().get(0) : subject.agreeing(choice.forms()));
            } else if (piece instanceof Template.Style change) {
                style = new RichText.Span(
                        "",
                        change.name().equals("b") ? change.on() : style.bold(),
                        change.name().equals("i") ? change.on() : style.italic(),
                        !RichText.COLOURS.contains(change.name()) ? style.colour() : change.on() ? change.name() : "");
            } else if (piece instanceof Template.Slot slot) {
                addSlot(slot);
            }
        }

        private void addSlot(Template.Slot slot) {
            Filling.Referent referent = filling.get(slot.name());
            List<Named> named = mentionsOf(slot, filling);
            if (!named.isEmpty()) {
                subject = subjectOf(named);
                addName(listed(
                        named.stream()
                                .map(each -> each.mention().say(slot.manner(), book, each.isPerson()))
                                .toList(),
                        "and"));
            } else if (referent instanceof Filling.Detail detail) {
                addText(RichText.of(inManner(slot.manner(), detail.text())));
            } else if (referent instanceof Filling.TextOf text) {
                addText(RichText.of(book.text(text.thing(), text.predicate())));
            } else if (referent instanceof Filling.Composed composed) {
                addText(composed.text().get());
            }
        }

        private String inManner(String manner, String text) {
            return switch (manner) {
                case "to", "from" -> book.grammar(manner + "/" + (text.isEmpty() ? "here" : text));
                case "route" ->
                    listed(
                            Arrays.stream(text.split(" ", -1))
                                    .map(way -> inManner("to", way))
                                    .toList(),
                            "then");
                case "verb" -> {
                    String[] words = text.split("-", 2);
                    String verb = subject == null || subject.plural()
                            ? words[0]
                            : NOUNS.plural(words[0]).replaceFirst("os$", "oes");
                    yield words.length == 1 ? verb : verb + " " + words[1].replace('-', ' ');
                }
                default -> text;
            };
        }

        /** Spanish runs "a el" together as "al". */
        private void addName(String name) {
            String before = spans.isEmpty() ? "" : spans.get(spans.size() - 1).text();
            for (String joined : book.grammar("joined").split(",", -1)) {
                String[] words = joined.strip().split("[ :]", -1);
                if (words.length == 3
                        && (" " + before).endsWith(" " + words[0] + " ")
                        && name.startsWith(words[1] + " ")) {
                    cutLast(words[0].length() + 1);
                    addText(RichText.of(words[2] + name.substring(words[1].length())));
                    return;
                }
            }
            addText(RichText.of(name));
        }

        /** A slot with nothing in it leaves no gap. */
        private void addWords(String text) {
            if (!text.isEmpty() && " .,".indexOf(text.charAt(0)) >= 0) {
                dropLastSpace();
            }
            addText(RichText.of(text));
        }

        void dropLastSpace() {
            if (!spans.isEmpty() && spans.get(spans.size() - 1).text().endsWith(" ")) {
                cutLast(1);
            }
        }

        private void cutLast(int letters) {
            RichText.Span last = spans.remove(spans.size() - 1);
            spans.add(new RichText.Span(
                    last.text().substring(0, last.text().length() - letters),
                    last.bold(),
                    last.italic(),
                    last.colour()));
        }

        private void addText(RichText text) {
            text.spans().forEach(span -> spans.add(style.around(span)));
        }
    }
}
