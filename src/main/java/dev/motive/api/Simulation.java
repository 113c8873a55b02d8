package dev.motive.api;

import dev.motive.history.Deed;
import dev.motive.history.Input;
import dev.motive.history.Keyframe;
import dev.motive.history.Presence;
import dev.motive.history.WorldEdit;
import dev.motive.input.BadInput;
import dev.motive.input.Problems;
import dev.motive.language.Chat;
import dev.motive.language.Proposition;
import dev.motive.language.Reply;
import dev.motive.language.TeamChat;
import dev.motive.mind.Decision;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Puzzle;
import dev.motive.mind.Rule;
import dev.motive.mind.Stage;
import dev.motive.puzzle.Answer;
import dev.motive.puzzle.Referee;
import dev.motive.sim.Crew;
import dev.motive.sim.Engine;
import dev.motive.sim.Interlude;
import dev.motive.sim.Outcome;
import dev.motive.sim.Tidings;
import dev.motive.world.Snapshot;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A running world. Use it from one thread at a time. */
@Internal
public final class Simulation {
    /** Stops a line that is being replayed from running a tick too many. */
    private static final class FarEnough extends RuntimeException {
        FarEnough() {
            super(null, null, false, false);
        }
    }

    private final Crew crew;
    private Setting setting;
    private Engine engine;
    private int lastAllowed = Integer.MAX_VALUE;
    private Outcome outcome;
    private Interlude.@Nullable Result interlude;

    /** What commands have done since the last tick, which counts as part of the next. */
    private final List<Outcome> sinceTick = new ArrayList<>();

    private List<Reply> answered = List.of();
    private List<Reply> awaitingTick = new ArrayList<>();

    /** Given no outcome of the last tick, it sets a new world up. */
    Simulation(Setting setting, WorldState state, Crew crew, @Nullable Outcome last) {
        this.setting = setting;
        this.crew = crew;
        engine = new Engine(state, setting.compiled(), crew);
        outcome = last == null ? engine.start() : last;
    }

    /** The world's files and the rules that it is running under. */
    public Setting setting() {
        return setting;
    }

    /** A copy that goes its own way. */
    public Simulation fork() {
        return fork(setting);
    }

    /** A copy of the world as it is, under another setting's rules. */
    public Simulation fork(Setting other) {
        WorldState state = engine.stage().state();
        Simulation copy = new Simulation(
                other, Snapshot.of(state).restore(state.board(), state.dice().seed()), crew, outcome);
        copy.answered = answered;
        copy.sinceTick.addAll(sinceTick);
        copy.await(awaitingTick);
        return copy;
    }

    /** What commands have set off since the last tick. The next tick's events will begin with these. */
    public List<Occurrence> eventsSinceTick() {
        return sinceTick.stream().flatMap(command -> command.events().stream()).toList();
    }

    /** What was decided in the last tick, and what happened. */
    public Outcome outcome() {
        return outcome;
    }

    /** The last tick that has run; 0 at the start. */
    public int tick() {
        return outcome.tick();
    }

    /** Types a line of chat, which takes effect at once and is acted on in the next tick. */
    public Reply say(String line) {
        Reply reply = Puzzle.isPosedBy(stage().rulebook())
                ? referee().say(line)
                : TeamChat.say(stage(), line, sinceTick::add).orElseGet(() -> Chat.say(stage(), line));
        awaitingTick.add(reply);
        return reply;
    }

    /** The answers to the lines typed since the last tick. */
    public List<Reply> replies() {
        return List.copyOf(awaitingTick);
    }

    /**
     * Plans the world's puzzle from where things stand.
     *
     * @throws BadInput if it is not a proper puzzle
     */
    public Answer solve() {
        return referee().answer();
    }

    /** Answers for the world's puzzle, as it stands now. */
    public Referee referee() {
        return new Referee(stage(), setting.world());
    }

    /**
     * Types a line of one of the kinds that a {@link History} keeps. To replay, a kind must answer from the world's
     * state alone, and run any ticks by {@link #step}.
     */
    public Reply enter(String kind, String line) {
        return switch (kind) {
            case Input.SAY -> say(line);
            case Input.ACT -> act(Deed.read(line).playOn(stage()));
            case Input.PRESENCE -> act(Presence.read(line).playOn(stage()));
            case Input.REPORT -> take(Changes.fromJson(line));
            case Input.FORGOTTEN ->
                throw new BadInput(
                        "the run had forgotten its start when it was saved",
                        "\"motive inspect\" says which ticks it holds. Record a run from its start to keep them all.");
            default -> throw new BadInput("there is no kind of input called " + kind, "A newer Motive may know it.");
        };
    }

    private Reply take(Changes changes) {
        sinceTick.add(Tidings.of(stage(), crew, () -> Briefing.apply(stage(), changes)));
        return new Reply(true, "", null);
    }

    private Reply act(Optional<Interlude.Result> result) {
        interlude = result.orElse(null);
        interlude().ifPresent(done -> sinceTick.add(done.outcome()));
        return new Reply(interlude != null, "", null);
    }

    /** What came of the last {@link Deed} that was entered here. */
    public Optional<Interlude.Result> interlude() {
        return Optional.ofNullable(interlude);
    }

    /** Types a recorded line again, and stops it if it would run past a tick. */
    public void enterAgain(Input input, int lastTick) {
        lastAllowed = lastTick;
        try {
            enter(input.kind(), input.text());
        } catch (FarEnough stopped) {
            // The rest of the line is after the moment that is wanted.
        } finally {
            lastAllowed = Integer.MAX_VALUE;
        }
    }

    /** Goes on under other rules, and with the changes that were made to the world's files. */
    public void use(Setting next) {
        use(next, new Problems());
    }

    void use(Setting next, Problems problems) {
        if (!next.world().equals(setting.world())) {
            WorldState edited = WorldEdit.applied(stage().state(), setting.world(), next.world(), problems);
            engine = new Engine(edited, next.compiled(), crew);
        } else {
            engine.use(next.compiled());
        }
        setting = next;
    }

    Keyframe.Content keyframe() {
        return new Keyframe.Content(Snapshot.of(stage().state()), List.copyOf(awaitingTick));
    }

    void await(List<Reply> replies) {
        awaitingTick.addAll(replies);
    }

    /**
     * Runs a tick.
     *
     * @throws dev.motive.mind.RuleFailure if a rule breaks, and then nothing has changed
     */
    public void step() {
        if (tick() >= lastAllowed) {
            throw new FarEnough();
        }
        outcome = engine.tick().after(sinceTick);
        sinceTick.clear();
        answered = awaitingTick;
        awaitingTick = new ArrayList<>();
    }

    /** How things stand, and what was decided in the last tick. */
    public Frame frame() {
        return Frames.of(engine.stage(), outcome, answered);
    }

    /** What happened in the last tick, without the cost of a whole frame. */
    public List<Frame.Event> events() {
        return Frames.eventsOf(engine.stage().state(), outcome);
    }

    /**
     * Reads a sentence that {@link #holds} can then judge, of this run or any other of the same world.
     *
     * @throws BadInput if it cannot be read, or names what there is not
     */
    public Proposition proposition(String sentence) {
        return Proposition.of(sentence, stage(), setting.events().keySet());
    }

    /** Whether it is true now, or happened in the last tick. */
    public boolean holds(Proposition proposition) {
        return proposition.holds(stage(), outcome);
    }

    /** Adds the last tick's decisions to a count for each rung, and returns how many there were. */
    public int countRungs(Map<String, Long> counts) {
        for (Decision decision : outcome.decisions()) {
            Rule rule = decision.rule();
            if (rule != null) {
                counts.merge(rule.rung(), 1L, Long::sum);
            }
        }
        return outcome.decisions().size();
    }

    /** The world as it is, for reading. */
    public Stage stage() {
        return engine.stage();
    }
}
