package dev.motive.language;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.mind.Decision;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Stage;
import dev.motive.sim.Outcome;
import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A sentence that is true or false of a world once a tick is over. It holds nothing of the world that it was read in. */
public final class Proposition {
    static final String EXAMPLES = "Try: \"fox-1 is at cell-3-4\", \"there are at least 2 goblins\", \"a fox chooses"
            + " chase\", \"fox-1 believes in a goblin\" or \"fox-1 eats a goblin\".";

    private static final int LONGEST = 60;
    private static final int MOST_DESCRIBED = 4;

    /**
     * The answer.
     *
     * @param found what is so, in the sentence's terms
     * @param witnesses the ids of those on whom the answer turns, in natural order
     */
    public record Verdict(boolean holds, String found, List<String> witnesses) {}

    /** The world, and the tick that it has just run. */
    static final class Moment {
        final Stage stage;
        private final Outcome outcome;
        private @Nullable Map<String, Decision> decisions;
        private @Nullable Map<String, List<Occurrence>> events;

        private Moment(Stage stage, Outcome outcome) {
            this.stage = stage;
            this.outcome = outcome;
        }

        @Nullable
        Decision decisionOf(Entity agent) {
            if (decisions == null) {
                decisions = outcome.decisions().stream()
                        .collect(Collectors.toMap(decision -> decision.agent().id(), decision -> decision));
            }
            return decisions.get(agent.id());
        }

        List<Occurrence> eventsOf(Entity actor) {
            if (events == null) {
                events = outcome.events().stream()
                        .collect(Collectors.groupingBy(event -> event.actor().id()));
            }
            return events.getOrDefault(actor.id(), List.of());
        }
    }

    /** What is said of each subject. */
    interface Test {
        boolean passes(Entity subject, Moment moment);

        /** What is so instead, or as well: "is at cell-2-3". */
        String describe(Entity subject, Moment moment);

        /** Whether it is about the tick, and so also about those who did not live through it. */
        default boolean isOfTheTick() {
            return false;
        }

        default @Nullable String choice() {
            return null;
        }

        default @Nullable String event() {
            return null;
        }
    }

    private final String text;
    private final Some subjects;
    private final Test test;
    private final boolean denied;

    Proposition(String text, Some subjects, Test test, boolean denied) {
        this.text = text;
        this.subjects = subjects;
        this.test = test;
        this.denied = denied;
    }

    /**
     * Reads one sentence, by the names in a world and its rules.
     *
     * @param events the types of event that the rules can make
     * @throws BadInput if it cannot be read, or names what there is not
     */
    public static Proposition of(String sentence, Stage stage, Set<String> events) {
        List<List<Word>> sentences = Word.sentencesIn(sentence, Origin.NOWHERE);
        if (sentences.size() != 1 || sentences.get(0).size() > LONGEST) {
            throw new BadInput("one sentence is needed, of up to " + LONGEST + " words", EXAMPLES);
        }
        return new Questions(stage, events).read(Word.withBareNumbers(sentences.get(0)));
    }

    /** Whether it is about this one, which may have gone. */
    public boolean isAbout(Entity entity) {
        return subjects.includes(entity);
    }

    /** The rung or the rule that it is about, if any. */
    public @Nullable String choice() {
        return test.choice();
    }

    /** The type of event that it is about, if any. */
    public @Nullable String event() {
        return test.event();
    }

    public boolean holds(Stage stage, Outcome outcome) {
        Moment moment = new Moment(stage, outcome);
        List<Entity> all = candidates(moment);
        return subjects.accepts(
                (int) all.stream().filter(each -> test.passes(each, moment)).count(), all.size(), denied);
    }

    /** Those of its subjects of whom it is true, however many it asks for. */
    public List<Entity> trueOf(Stage stage, Outcome outcome) {
        Moment moment = new Moment(stage, outcome);
        return candidates(moment).stream()
                .filter(each -> test.passes(each, moment) != denied)
                .toList();
    }

    /** As {@link #holds}, with the reasons. */
    public Verdict check(Stage stage, Outcome outcome) {
        Moment moment = new Moment(stage, outcome);
        List<Entity> all = candidates(moment);
        List<Entity> passing =
                all.stream().filter(each -> test.passes(each, moment)).toList();
        boolean holds = subjects.accepts(passing.size(), all.size(), denied);
        // Those who pass are the news if the answer would be different without them.
        List<Entity> witnesses = new ArrayList<>(all);
        if (holds != subjects.accepts(0, all.size(), denied)) {
            witnesses.retainAll(Set.copyOf(passing));
        } else if (passing.size() < all.size()) {
            witnesses.removeAll(Set.copyOf(passing));
        }
        if (subjects.name().isEmpty()) {
            witnesses.removeIf(each -> moment.decisionOf(each) == null && !test.passes(each, moment));
        }
        String found = describe(witnesses, each -> each + " " + test.describe(each, moment));
        if (test instanceof StateTests.Exists) {
            // What anyone chose last is no reason for how many there are.
            return new Verdict(holds, all.size() > 1 ? "there are " + all.size() + ": " + found : found, List.of());
        }
        return new Verdict(holds, found, witnesses.stream().map(Entity::id).toList());
    }

    private String describe(List<Entity> witnesses, Function<Entity, String> describer) {
        if (witnesses.isEmpty()) {
            return subjects.name().isEmpty() ? "there is nobody" : "there is no " + subjects.name();
        }
        List<String> some =
                witnesses.stream().limit(MOST_DESCRIBED).map(describer).toList();
        int rest = witnesses.size() - some.size();
        return String.join("; ", some) + (rest > 0 ? "; and " + rest + " more" : "");
    }

    private List<Entity> candidates(Moment moment) {
        List<Entity> living = subjects.members(moment.stage.state());
        if (!test.isOfTheTick()) {
            return living;
        }
        List<Entity> deciders = moment.outcome.decisions().stream()
                .map(Decision::agent)
                .filter(subjects::includes)
                .toList();
        // One who arrived in this tick has not decided, and does not count against "every".
        Set<Entity> all = new TreeSet<>(deciders.isEmpty() || test.event() != null ? living : List.of());
        all.addAll(deciders);
        if (test.event() != null) {
            moment.outcome.events().stream()
                    .map(Occurrence::actor)
                    .filter(subjects::includes)
                    .forEach(all::add);
        }
        return List.copyOf(all);
    }

    @Override
    public String toString() {
        return text;
    }
}
