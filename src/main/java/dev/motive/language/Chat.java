package dev.motive.language;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.mind.Action;
import dev.motive.mind.Evidence;
import dev.motive.mind.Judgement;
import dev.motive.mind.Stage;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Recollection;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Answers a line typed between ticks. A line is carried out whole, or changes nothing. */
public final class Chat {
    public static final String EXAMPLES = "Try: \"@fox the goblin is east\", \"@goblin the crumb is at cell-6-7\","
            + " \"drop food at cell-3-4\" or \"fox sees 1 cell\".";

    private static final int LONGEST_ADDRESS = 8;
    private static final Pattern BEARING = Pattern.compile("(?:to the |(\\w+) (?:cells? |steps? )?)??"
            + "((?:north|south)[ -]?(?:east|west)|\\w+)(?: of (?:you|here))?");

    private static final String SPEAKER = "player";
    private static final String CLAIM = "claim-in-chat";
    private static final Set<String> PREPOSITIONS = Set.of("at", "in", "on", "to");

    private final Stage stage;
    private final WorldState state;
    private final Cast cast;
    private @Nullable String listener;

    private Chat(Stage stage) {
        this.stage = stage;
        state = stage.state();
        cast = new Cast(state);
    }

    public static Reply say(Stage stage, String line) {
        try {
            return stage.state().atomically(() -> new Chat(stage).answer(line));
        } catch (BadInput refused) {
            return refusal(refused);
        }
    }

    static Reply refusal(BadInput refused) {
        return new Reply(false, refused.inOneLine(), null);
    }

    private Reply answer(String line) {
        long moves = state.moveCount();
        List<String> answers = new ArrayList<>();
        for (List<Word> words : Word.sentencesIn(line, Origin.NOWHERE)) {
            Grammar.oneCountEach(words).forEach(sentence -> answers.add(answer(sentence)));
        }
        if (answers.isEmpty()) {
            throw new BadInput("there is nothing to do", EXAMPLES);
        }
        if (stage.isHosted() && state.moveCount() != moves) {
            throw new BadInput("only the game adds, moves and removes things", "Chat can tell, and change traits.");
        }
        return new Reply(true, String.join("\n", answers), listener);
    }

    private String answer(List<Word> words) {
        Word first = words.get(0);
        List<Word> rest = words.subList(1, words.size());
        if (!first.quoted() && first.text().startsWith("@")) {
            int nameEnds = endOfAddress(words);
            return tell(addressIn(words.subList(0, nameEnds)), words.subList(nameEnds, words.size()));
        }
        return switch (first.quoted() || cast.knows(first.text()) ? "" : first.text()) {
            case "drop", "add" -> add(first.is("drop") ? "dropped " : "added ", rest);
            case "move" -> move(rest);
            case "remove" -> remove(rest);
            case "take", "release", "steer", "send", "order" -> new Orders(stage, cast).give(first.text(), rest);
            default -> new Edits(stage, cast).apply(words);
        };
    }

    /** An id's hyphens can be typed as spaces, so the address is the most words that name something. */
    private int endOfAddress(List<Word> words) {
        for (int end = Math.min(words.size(), LONGEST_ADDRESS); end > 1; end--) {
            if (cast.knows(addressIn(words.subList(0, end)))) {
                return end;
            }
        }
        return 1;
    }

    private static String addressIn(List<Word> words) {
        return String.join("-", words.stream().map(Word::text).toList()).replaceAll("^@-?(the-)?|:$", "");
    }

    private String tell(String addressed, List<Word> said) {
        List<Word> words = said.stream().dropWhile(word -> word.is(",")).toList();
        if (addressed.isEmpty()) {
            throw new BadInput("a name is missing after the @", EXAMPLES);
        }
        Entity hearer = cast.living(addressed, any -> true);
        if (!stage.isAgent(hearer)) {
            throw new BadInput(hearer + " is not a character, and cannot be told anything", "");
        }
        int is = indexOf(words, Set.of("is", "are"));
        if (is == 0 || is >= words.size() - 1) {
            throw new BadInput("a character can be told where something is", EXAMPLES);
        }
        Entity subject = cast.living(words.subList(0, is), other -> !other.equals(hearer));
        if (subject.equals(hearer)) {
            throw new BadInput(hearer + " knows where it is", "Tell it about something else.");
        }
        int place = claimedPlace(hearer, words.subList(is + 1, words.size()));
        Recollection claim = Recollection.ofPlace(subject.id(), true, place, Recollection.TOLD, state.tick() + 1);
        String refusal = refusalOf(hearer, subject);
        if (refusal == null) {
            state.learn(hearer, claim.from(Recollection.TOLD, List.of(SPEAKER)));
        }
        listener = hearer.id();
        return "told the " + hearer + " the " + subject + " is at " + state.nameOf(place)
                + (refusal == null ? "" : ", but " + refusal);
    }

    /** The checks for every action are not asked, unless some rule names this one. */
    private @Nullable String refusalOf(Entity hearer, Entity subject) {
        Action telling = Action.of(
                state,
                CLAIM,
                Evidence.entityOrBlank(stage, SPEAKER),
                hearer,
                null,
                Map.of("topic", List.of(Value.of(subject.id()))));
        if (stage.rulebook().namesVerb(CLAIM)) {
            Judgement.check(stage, List.of(telling));
        }
        return telling.refusal();
    }

    /** "east" is the next cell from the hearer, and "3 cells east" the third. */
    private int claimedPlace(Entity hearer, List<Word> words) {
        Matcher bearing = BEARING.matcher(Word.show(words).toLowerCase(Locale.ROOT));
        Direction way = bearing.matches() ? Direction.named(bearing.group(2).replaceAll("[ -]", "")) : null;
        if (way == null) {
            return cast.place(PREPOSITIONS.contains(words.get(0).text()) ? words.subList(1, words.size()) : words);
        }
        String count = Objects.requireNonNullElse(bearing.group(1), "1");
        int steps = count.matches("\\d{1,4}") ? Integer.parseInt(count) : Clause.NUMBER_WORDS.indexOf(count);
        if (steps < 0) {
            throw new BadInput("\"" + Word.show(words) + "\" is not a place", EXAMPLES);
        }
        int place = hearer.place();
        for (int step = 0; step < steps; step++) {
            place = Cells.isCell(place) ? Cells.beside(place, way) : state.exit(place, way);
            if (place == Cells.NOWHERE
                    || place == hearer.place()
                    || (Cells.isCell(hearer.place()) && !state.board().contains(place))) {
                throw new BadInput(
                        "there is no such place " + way + " of " + hearer, "Name a cell, or another direction.");
            }
        }
        return place;
    }

    private String add(String done, List<Word> words) {
        int at = indexOf(words, PREPOSITIONS);
        Entity thing = state.mint(cast.makeable(words.subList(0, at)));
        if (at == words.size() && state.board().area() == 0) {
            throw new BadInput("a place is missing", "Say where it goes.");
        }
        stage.introduce(
                thing, at == words.size() ? Cells.NOWHERE : openPlace(thing, words.subList(at + 1, words.size())));
        return done + thing + " at " + state.nameOf(thing.place());
    }

    private String move(List<Word> words) {
        int to = indexOf(words, PREPOSITIONS);
        Entity thing = cast.living(words.subList(0, to), any -> true);
        state.move(
                thing,
                thing.placement(),
                openPlace(thing, words.subList(Math.min(to + 1, words.size()), words.size())));
        return "moved " + thing + " to " + state.nameOf(thing.place());
    }

    private String remove(List<Word> words) {
        Entity thing = cast.living(words, any -> true);
        state.remove(thing);
        return "removed " + thing;
    }

    private int openPlace(Entity thing, List<Word> words) {
        int place = cast.place(words);
        Edits.requireRoom(stage, thing, place);
        return place;
    }

    /** The number of words, if none is there. */
    private static int indexOf(List<Word> words, Set<String> wanted) {
        return (int) words.stream()
                .takeWhile(word -> word.quoted() || !wanted.contains(word.text()))
                .count();
    }
}
