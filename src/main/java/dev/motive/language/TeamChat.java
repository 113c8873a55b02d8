package dev.motive.language;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Spelling;
import dev.motive.mind.Action;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Stage;
import dev.motive.mind.Step;
import dev.motive.sim.Interlude;
import dev.motive.sim.Outcome;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Goal;
import dev.motive.world.Loyalties;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The lines of chat that lead a team. Each is an attempt by the played character, or else by the player's voice. */
public final class TeamChat {
    private static final Map<String, String> VERBS =
            Map.of("recruit", "invite", "invite", "invite", "dismiss", "dismiss", "join", "offer", "desert", "desert");

    private static final Shape DEALING = new Shape("(?<verb>" + String.join("|", VERBS.keySet()) + ") (?<whom>.+)");
    private static final Shape ORDER = new Shape(
            "(?:@(?:team|everyone):?|(?:order|tell) (?:the |my )?(?:team|everyone)(?: to)?)(?: ,)?(?: (?<goal>.+))?");

    private final Stage stage;
    private final WorldState state;
    private final Cast cast;

    private TeamChat(Stage stage) {
        this.stage = stage;
        state = stage.state();
        cast = new Cast(state);
    }

    /**
     * Nothing, if the line is about something else or the world has no teams, or many players.
     *
     * @param happened is given what the line set off
     */
    public static Optional<Reply> say(Stage stage, String line, Consumer<Outcome> happened) {
        if (!stage.rulebook().handles(Step.CARRY_OUT, "join-team")
                || stage.state().world().is(Predicates.SHARED)) {
            return Optional.empty();
        }
        try {
            List<List<Word>> sentences = Word.sentencesIn(line, Origin.NOWHERE);
            if (sentences.stream().noneMatch(TeamChat::isAboutTeams)) {
                return Optional.empty();
            }
            if (sentences.size() > 1) {
                throw new BadInput("a line about the team says one thing", "Type the rest after it.");
            }
            Action action = new TeamChat(stage).actionIn(sentences.get(0));
            Interlude.Result result = new Interlude(stage).attempt(action);
            if (action.refusal() != null) {
                throw new BadInput(action + " is refused: " + action.refusal(), adviceOn(action));
            }
            happened.accept(result.outcome());
            return Optional.of(new Reply(true, accountOf(result.outcome()), null));
        } catch (BadInput refused) {
            return Optional.of(Chat.refusal(refused));
        }
    }

    private static boolean isAboutTeams(List<Word> words) {
        return ORDER.match(words).isPresent() || DEALING.match(words).isPresent();
    }

    private static String adviceOn(Action refused) {
        return "no followers".equals(refused.refusal()) ? "First say: recruit and a character's name." : "";
    }

    private Action actionIn(List<Word> words) {
        Entity actor = state.subjectsOf(Orders.PLAYED).stream()
                .filter(character -> character.isPlaced() && Orders.isPlayed(character))
                .findFirst()
                .orElseGet(() ->
                        Objects.requireNonNullElse(state.find(Predicates.PLAYER), Entity.blank(Predicates.PLAYER)));
        Shape.Parts order = ORDER.match(words).orElse(null);
        if (order != null) {
            Value goal = Value.of(goalIn(order.text("goal"), actor).toString());
            return Action.of(state, "order", actor, null, null, Map.of("words", List.of(goal)));
        }
        Shape.Parts dealing = DEALING.match(words).orElseThrow();
        String verb = Objects.requireNonNull(VERBS.get(dealing.text("verb")));
        // Of a class, the first for whom it makes sense.
        Entity whom = cast.living(
                dealing.words("whom"),
                other -> !other.equals(actor)
                        && (verb.equals("offer")
                                || verb.equals("desert")
                                || Loyalties.has(other, actor.id()) == verb.equals("dismiss")));
        return Action.of(state, verb, actor, whom, null, Map.of());
    }

    private Goal goalIn(String words, Entity leader) {
        Goal goal = Goal.of(words).setBy(leader.id());
        requireKnown(goal, stage);
        String target = state.find(goal.target()) != null ? goal.target() : cast.nouns.singular(goal.target());
        if (target.equals(leader.id()) && !leader.isPlaced()) {
            throw new BadInput("you are only a voice, and are nowhere", "First say: take over and a character's name.");
        }
        if (Cells.parse(target) != Cells.NOWHERE) {
            cast.place(List.of(new Word(target, target, false)));
        } else if (!target.isEmpty() && !cast.knows(target) && !isRelative(target, leader)) {
            throw cast.unknown(target);
        }
        return goal.aimedAt(target);
    }

    static void requireKnown(Goal goal, Stage stage) {
        Set<String> known = stage.rulebook().goals();
        if (!known.contains(goal.verb())) {
            throw new BadInput(
                    goal.verb().isEmpty() ? "a goal is missing" : "no rule knows the goal " + goal.verb(),
                    Spelling.suggest(goal.verb(), known, "There are: " + String.join(", ", known) + "."));
        }
    }

    private static boolean isRelative(String target, Entity leader) {
        return leader.isPlaced() && (target.equals("here") || Direction.named(target) != null);
    }

    private static String accountOf(Outcome outcome) {
        return outcome.events().stream().map(TeamChat::sentenceFor).collect(Collectors.joining("\n"));
    }

    private static String sentenceFor(Occurrence event) {
        List<Value> goal = event.details().getOrDefault("goal", List.of());
        String object = !goal.isEmpty()
                ? " the team to " + goal.get(0)
                : event.target() == null ? "" : (event.type().equals("offer") ? " to follow " : " ") + event.target();
        return event.actor() + " " + new Nouns().plural(event.type().replace("-team", "")) + object;
    }
}
