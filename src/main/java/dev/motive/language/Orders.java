package dev.motive.language;

import dev.motive.input.BadInput;
import dev.motive.mind.Stage;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of chat that play a character. They only state facts, and {@link #RULES} obeys them. */
public final class Orders {
    public static final String RULES = "rules/orders.drl";
    public static final String PLAYED = "is-played";

    /** The verbs that the viewer offers for a character. */
    public static final String SKILLS = "skills";

    private static final Pattern TAKES_OVER = Pattern.compile("(?i)(^|[;.!])\\s*take\\s+over\\s");
    private static final String WAY = "ordered-way";
    private static final String PLACE = "ordered-place";
    private static final String ACTION = "ordered-action";

    private final Stage stage;
    private final WorldState state;
    private final Cast cast;

    Orders(Stage stage, Cast cast) {
        this.stage = stage;
        this.cast = cast;
        state = stage.state();
    }

    public static boolean takesOver(String line) {
        return TAKES_OVER.matcher(line).find();
    }

    public static boolean areObeyed(Stage stage) {
        return stage.rulebook().mentions(PLAYED);
    }

    public static boolean isPlayed(Entity character) {
        return character.values(PLAYED).contains(Value.TRUE);
    }

    /** An action that has a place of its own, as {@code steal-at}, needs none in its order. */
    public static boolean needsAim(Entity character, String verb) {
        return character.values(verb + "-at").isEmpty();
    }

    String give(String verb, List<Word> words) {
        int to = Word.indexOf(words, Set.of("to"));
        return switch (verb) {
            case "take" -> takeOver(words);
            case "release" -> release(played(words));
            case "steer" -> steer(words);
            case "send" -> send(played(words.subList(0, to)), after(words, to));
            default -> order(played(words.subList(0, to)), after(words, to));
        };
    }

    private String takeOver(List<Word> words) {
        if (words.isEmpty() || !words.get(0).is("over")) {
            throw new BadInput("on a board, only a character can be taken", "Say: take over the thief.");
        }
        if (!areObeyed(stage)) {
            throw new BadInput("no rule obeys orders", "Add the shipped " + RULES + " with --rules.");
        }
        Entity character = cast.living(after(words, 0), any -> true);
        if (!stage.isAgent(character)) {
            throw new BadInput(character + " is not a character, and cannot be played", "");
        }
        state.set(character, PLAYED, List.of(Value.TRUE));
        return "you are " + character;
    }

    private String release(Entity character) {
        instruct(character, null, null, null);
        state.set(character, PLAYED, null);
        return character + " is itself again";
    }

    private String steer(List<Word> words) {
        Direction way = words.isEmpty()
                ? null
                : Direction.named(words.get(words.size() - 1).text());
        if (way == null || !Direction.CARDINAL.contains(way)) {
            throw new BadInput("a direction is missing", "End with north, east, south or west.");
        }
        Entity character = played(words.subList(0, words.size() - 1));
        instruct(character, way.word(), null, null);
        return character + " will step " + way;
    }

    private String send(Entity character, List<Word> where) {
        String place = state.nameOf(cast.place(where));
        instruct(character, null, place, null);
        return character + " will go to " + place;
    }

    private String order(Entity character, List<Word> words) {
        String verb = words.isEmpty() ? "" : words.get(0).text();
        List<String> skills = character.values(SKILLS).stream().map(Value::text).toList();
        if (!skills.contains(verb)) {
            throw new BadInput(
                    character + " cannot be ordered to " + (verb.isEmpty() ? "do nothing" : verb),
                    skills.isEmpty() ? "It has no skills." : "Its skills are: " + String.join(", ", skills) + ".");
        }
        int at = Word.indexOf(words, Set.of("at"));
        String place =
                at < words.size() || needsAim(character, verb) ? state.nameOf(cast.place(after(words, at))) : null;
        instruct(character, null, place, verb);
        return character + " will " + verb + (place == null ? "" : " at " + place);
    }

    /** A new order takes the place of the last. */
    private void instruct(Entity character, @Nullable String way, @Nullable String place, @Nullable String action) {
        set(character, WAY, way);
        set(character, PLACE, place);
        set(character, ACTION, action);
    }

    private void set(Entity character, String predicate, @Nullable String value) {
        state.set(character, predicate, value == null ? null : List.of(Value.of(value)));
    }

    private Entity played(List<Word> words) {
        Entity character = cast.living(words, any -> true);
        if (!isPlayed(character)) {
            throw new BadInput(character + " takes no orders", "First say: take over " + character + ".");
        }
        return character;
    }

    private static List<Word> after(List<Word> words, int index) {
        return words.subList(Math.min(index + 1, words.size()), words.size());
    }
}
