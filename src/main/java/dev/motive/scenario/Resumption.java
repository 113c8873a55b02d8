package dev.motive.scenario;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problems;
import dev.motive.language.Amount;
import dev.motive.language.Shape;
import dev.motive.language.Shape.Parts;
import dev.motive.language.Word;
import dev.motive.language.Wording;
import dev.motive.world.Blueprint;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Intent;
import dev.motive.world.Mint;
import dev.motive.world.Recollection;
import dev.motive.world.Timer;
import dev.motive.world.Value;
import dev.motive.world.WorldBuilder;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines that give what a running world has besides its facts: its clock, memories, intents, timers and used ids. */
public final class Resumption {
    private static final int LAST_TICK = 2_000_000_000;

    private static final Shape RESUME = new Shape("resume after tick (?<tick>\\S+)");
    private static final Shape MEMORY = new Shape("(?<who>\\S+) recalls (?:(?<some>some) )?(?<what>\\S+)"
            + " (?:at (?<where>\\S+)|with (?<predicate>\\S+)(?: (?<values>[^,]+))?) , (?<source>\\S+) at tick"
            + " (?<tick>\\S+)(?: , from (?<tellers>.+))?");
    private static final Shape INTENT =
            new Shape("(?<who>\\S+) last chose (?<rung>\\S+) by (?<rule>\\S+)(?: on (?<target>\\S+))?");
    private static final Shape TIMER = new Shape("(?<who>\\S+) is due to (?<undo>restore|clear|subtract|exclude|include"
            + "|remove) (?<predicate>\\S+)(?: (?<values>.+))? after tick (?<tick>\\S+)");
    private static final Shape MINTED = new Shape("the last (?<kind>\\S+) made was number (?<number>\\S+)");
    private static final Shape RETIRED = new Shape("the id (?<id>\\S+) is used up");

    private final int tick;
    private final List<Consumer<WorldState>> changes = new ArrayList<>();

    private Resumption(int tick) {
        this.tick = tick;
    }

    static @Nullable Resumption begunBy(List<Word> words, Origin origin) {
        return RESUME.match(words)
                .map(parts -> new Resumption(numberIn(parts, "tick", origin)))
                .orElse(null);
    }

    /** Says whether the sentence was one of its own. */
    boolean read(List<Word> words, Origin origin) {
        int before = changes.size();
        MEMORY.match(words).ifPresent(parts -> changes.add(state -> remember(parts, origin, state)));
        INTENT.match(words)
                .ifPresent(parts -> changes.add(state -> {
                    Entity agent = whoIn(parts, origin, state);
                    String target = parts.has("target") ? parts.text("target") : null;
                    state.keepInMind(
                            agent, agent.recollections(), new Intent(parts.text("rung"), parts.text("rule"), target));
                }));
        TIMER.match(words)
                .ifPresent(parts -> changes.add(
                        state -> state.timers().start(whoIn(parts, origin, state), timerIn(parts, origin))));
        MINTED.match(words)
                .ifPresent(parts -> changes.add(state -> state.ids()
                        .restore(new Mint.Used(
                                Map.of(parts.text("kind"), numberIn(parts, "number", origin)), List.of()))));
        RETIRED.match(words)
                .ifPresent(parts ->
                        changes.add(state -> state.ids().restore(new Mint.Used(Map.of(), List.of(parts.text("id"))))));
        return changes.size() > before;
    }

    WorldState stateOf(Blueprint world, long seed) {
        Problems problems = new Problems();
        WorldState state = WorldBuilder.build(world, seed, problems);
        state.resumeAfter(tick);
        changes.forEach(change -> problems.gather(() -> change.accept(state)));
        problems.stopIfErrors();
        return state;
    }

    private static void remember(Parts parts, Origin origin, WorldState state) {
        int when = numberIn(parts, "tick", origin);
        Recollection memory;
        if (parts.has("where")) {
            int place = state.placeNamed(parts.text("where"));
            if (place == Cells.NOWHERE) {
                throw new BadInput(origin, parts.text("where") + " is not a place", "Name a cell or a room.");
            }
            memory = Recollection.ofPlace(parts.text("what"), !parts.has("some"), place, "", when);
        } else {
            memory = Recollection.ofFact(parts.text("what"), parts.text("predicate"), valuesIn(parts), "", when);
        }
        List<String> tellers = parts.words("tellers").stream().map(Word::text).toList();
        Entity holder = whoIn(parts, origin, state);
        state.setRecollections(
                holder,
                Stream.concat(holder.recollections().stream(), Stream.of(memory.from(parts.text("source"), tellers)))
                        .toList());
    }

    private static Timer timerIn(Parts parts, Origin origin) {
        Timer.Undo undo = Timer.Undo.valueOf(parts.text("undo").toUpperCase(Locale.ROOT));
        List<Value> values = valuesIn(parts);
        boolean needsOne = undo == Timer.Undo.SUBTRACT || undo == Timer.Undo.INCLUDE || undo == Timer.Undo.EXCLUDE;
        if (needsOne
                && (values.size() != 1
                        || (undo == Timer.Undo.SUBTRACT && !values.get(0).isNumber()))) {
            throw new BadInput(
                    origin, "the timer needs one value", "Write, say: ann is due to subtract fear 2 after tick 9.");
        }
        return new Timer(
                numberIn(parts, "tick", origin),
                undo,
                undo == Timer.Undo.REMOVE ? "" : parts.text("predicate"),
                values);
    }

    private static List<Value> valuesIn(Parts parts) {
        return parts.words("values").stream().map(word -> Value.of(word.text())).toList();
    }

    private static Entity whoIn(Parts parts, Origin origin, WorldState state) {
        Entity entity = state.find(parts.text("who"));
        if (entity == null) {
            throw new BadInput(origin, "there is nothing called " + parts.text("who"), "Remove the line.");
        }
        return entity;
    }

    private static int numberIn(Parts parts, String group, Origin origin) {
        long number = Amount.whole(parts.text(group));
        if (number < 0 || number > LAST_TICK) {
            throw new BadInput(origin, parts.text(group) + " cannot stand here", "Give a whole number, from 0.");
        }
        return (int) number;
    }

    /** The lines that {@link #stateOf} needs, with the state's facts, to give it back. */
    static List<String> linesOf(WorldState state) {
        List<String> lines = new ArrayList<>(List.of("resume after tick " + state.tick()));
        for (Entity entity : state.entities().stream().sorted().toList()) {
            String who = spelt(entity.id());
            Intent intent = entity.intent();
            if (intent != null) {
                lines.add(who + " last chose " + spelt(intent.rung()) + " by " + Word.quote(intent.rule())
                        + (intent.target() == null ? "" : " on " + spelt(intent.target())));
            }
            entity.recollections().forEach(memory -> lines.add(who + " recalls " + written(memory, state)));
            for (Timer timer : entity.timers()) {
                lines.add(who + " is due to " + timer.undo().name().toLowerCase(Locale.ROOT) + " "
                        + (timer.undo() == Timer.Undo.REMOVE ? "itself" : spelt(timer.predicate()))
                        + each(timer.values()) + " after tick " + timer.due());
            }
        }
        Mint.Used used = state.ids().used();
        used.lastNumbers().forEach((kind, last) -> lines.add("the last " + spelt(kind) + " made was number " + last));
        used.retired().forEach(id -> lines.add("the id " + spelt(id) + " is used up"));
        return lines;
    }

    private static String written(Recollection memory, WorldState state) {
        return (memory.subjectKnown() ? "" : "some ") + spelt(memory.subject())
                + (memory.isAboutPlace()
                        ? " at " + spelt(state.nameOf(memory.place()))
                        : " with " + spelt(memory.predicate()) + each(memory.values()))
                + ", " + spelt(memory.source()) + " at tick " + memory.tick()
                + (memory.tellers().isEmpty() ? "" : ", from" + each(memory.tellers()));
    }

    private static String each(List<?> values) {
        return values.stream().map(value -> " " + spelt(value.toString())).collect(Collectors.joining());
    }

    private static String spelt(String name) {
        return Wording.spelt(name);
    }
}
