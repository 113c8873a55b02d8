package dev.motive.language;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problem;
import dev.motive.input.Problems;
import dev.motive.input.Spelling;
import dev.motive.mind.Stage;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Fact;
import dev.motive.world.FactCheck;
import dev.motive.world.Goal;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import dev.motive.world.WorldBuilder;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Changes the facts of a running world, as a sentence says. */
final class Edits {
    private final Stage stage;
    private final WorldState state;
    private final Cast cast;
    private final Set<List<String>> replaced = new HashSet<>();

    Edits(Stage stage, Cast cast) {
        this.stage = stage;
        this.cast = cast;
        state = stage.state();
    }

    String apply(List<Word> sentence) {
        List<String> answers = new ArrayList<>();
        for (Statement statement : read(sentence).resolve(cast.nouns)) {
            Fact fact = checked(statement.fact());
            if (LoyaltyEdits.concerns(fact)) {
                LoyaltyEdits.apply(stage, cast, fact, statement.denied());
            } else if (statement.denied()) {
                deny(fact);
            } else {
                affirm(fact);
            }
            answers.add((statement.denied() ? "no longer: " : "now ") + new Wording(List.of()).sentence(fact));
        }
        return String.join("\n", answers);
    }

    private static Clause read(List<Word> sentence) {
        try {
            return Grammar.read(sentence, Origin.NOWHERE);
        } catch (BadInput unread) {
            Problem problem = unread.problems().get(0);
            throw new BadInput(
                    problem.message(), (problem.advice().endsWith("?") ? problem.advice() + " " : "") + Chat.EXAMPLES);
        }
    }

    /** A file may state anything, but a typed line that nothing would act on is more likely a slip. */
    private Fact checked(Fact typed) {
        String predicate = typed.predicate();
        boolean isNew = !cast.knows(typed.subject()) && Cells.parse(typed.subject()) == Cells.NOWHERE;
        if (isNew && !(Predicates.isClassLink(predicate) && cast.knows(typed.object()))) {
            throw cast.unknown(typed.subject());
        }
        if (Predicates.READ_AT_THE_START.contains(predicate)) {
            throw new BadInput(
                    predicate + " counts only at the start",
                    "Put it in the world's file. To add a thing now: add a goblin.");
        }
        if (!Predicates.isKnown(predicate)
                && !stage.rulebook().mentions(predicate)
                && state.subjectsOf(predicate).isEmpty()) {
            throw new BadInput(
                    "no rule or fact has the predicate " + predicate,
                    Spelling.suggest(predicate, Predicates.known(), Chat.EXAMPLES));
        }
        if (Predicates.sortOf(predicate) == Predicates.Sort.CLASSES
                && !typed.value().equals(Value.NONE)
                && !cast.knows(typed.object())
                && !stage.rulebook().mentions(typed.object())
                && Spelling.nearest(typed.object(), cast.nouns.names()).isPresent()) {
            throw cast.unknown(typed.object());
        }
        if (Goal.isStatedBy(predicate) && !typed.value().equals(Value.NONE)) {
            TeamChat.requireKnown(Goal.of(typed.object()), stage);
        }
        boolean placesAMember = Predicates.isPlacement(predicate) && cast.nouns.isClass(typed.subject());
        Fact fact = placesAMember
                ? new Fact(cast.living(typed.subject(), any -> true).id(), predicate, typed.object())
                : typed;
        Problems problems = new Problems();
        new FactCheck(state, problems).passes(fact);
        problems.stopIfErrors();
        return fact;
    }

    private void affirm(Fact fact) {
        Entity subject = state.ensure(fact.subject());
        String predicate = fact.predicate();
        Value value = fact.value();
        if (Predicates.isPlacement(predicate)) {
            if (value.equals(Value.NONE)) {
                throw new BadInput("a thing cannot be nowhere", "Say: remove " + subject + ".");
            }
            requireRoom(stage, subject, Cells.parse(fact.object()));
            WorldBuilder.place(state, subject, predicate, fact.object());
            return;
        }
        state.timers().stop(subject, predicate);
        boolean replaces = Predicates.sortOf(predicate) != Predicates.Sort.CLASSES
                && replaced.add(List.of(subject.id(), predicate));
        if (value.equals(Value.NONE)) {
            state.set(subject, predicate, List.of());
        } else if (replaces || Predicates.sortOf(predicate).isSingle()) {
            state.set(subject, predicate, List.of(value));
        } else {
            state.include(subject, predicate, value);
        }
    }

    private void deny(Fact fact) {
        Entity subject = state.ensure(fact.subject());
        if (!subject.values(fact.predicate()).contains(fact.value())) {
            throw new BadInput(
                    "no fact says that " + new Wording(List.of()).sentence(fact),
                    "The " + fact.predicate() + " of " + subject + " is " + subject.values(fact.predicate()) + ".");
        }
        state.exclude(subject, fact.predicate(), fact.value());
    }

    /** Neither may a thing go into an obstacle, nor an obstacle onto a thing. */
    static void requireRoom(Stage stage, Entity thing, int place) {
        if (!Cells.isCell(place)) {
            return;
        }
        boolean fits = !stage.state().board().isWall(place) && stage.admits(place, thing);
        for (Entity there = stage.state().occupancy().firstAt(place); there != null; there = there.nextHere()) {
            fits &= there.equals(thing) || !stage.blocks(thing, there);
        }
        if (!fits) {
            throw new BadInput("there is no room at " + Cells.name(place), "Choose an open cell.");
        }
    }
}
