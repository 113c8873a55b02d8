package dev.motive.server.rooms;

import dev.motive.api.History;
import dev.motive.api.Simulation;
import dev.motive.history.Deed;
import dev.motive.history.Input;
import dev.motive.language.prose.Narrator;
import dev.motive.language.prose.RichText;
import dev.motive.mind.Account;
import dev.motive.mind.Action;
import dev.motive.mind.Decision;
import dev.motive.server.Transcript;
import dev.motive.sim.Interlude;
import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells the player what happened when nothing was typed: while the auto-player played, or in a recording. */
record Story(String player, String language) {
    /** The last tick, with what the auto-player was about. */
    RichText ofTick(Simulation now) {
        RichText aim = decisionIn(now)
                .filter(decision -> isBusy(decision) || hasJustStopped(decision))
                .map(decision -> narratorOf(now)
                        .remark(
                                isBusy(decision) ? "auto" : "stalled",
                                Map.of("words", String.valueOf(decision.goal()))))
                .orElse(RichText.EMPTY);
        return RichText.join("\n", List.of(aim, told(now, now.outcome().lateAccounts())));
    }

    /** Whether the game has just been won or lost, or the auto-player has just run out of things to do. */
    boolean hasJustEnded(Simulation now) {
        return decisionIn(now)
                .filter(decision -> isBusy(decision)
                        ? decision.agent().is("has-won") || decision.agent().is("is-dead")
                        : hasJustStopped(decision))
                .isPresent();
    }

    private Optional<Decision> decisionIn(Simulation now) {
        return now.outcome().decisions().stream()
                .filter(decision -> decision.agent().id().equals(player))
                .findFirst();
    }

    private static boolean isBusy(Decision decision) {
        return !decision.plan().isEmpty() || decision.target() != null;
    }

    private static boolean hasJustStopped(Decision decision) {
        return decision.rule() != null && !decision.rule().rung().equals(decision.earlierRung());
    }

    /** The last stretch of a recording, played again. */
    List<Transcript.Entry> of(History history) {
        List<Transcript.Entry> entries = new ArrayList<>();
        Simulation run = history.at(Math.max(history.firstTick(), history.lastTick() - Transcript.MOST_SHOWN));
        while (true) {
            int tick = run.tick();
            boolean spent = false;
            for (Input input : history.inputsAt(tick + 1)) {
                history.replay(input, run);
                Interlude.Result result = run.interlude().orElse(null);
                if (input.kind().equals(Input.ACT) && result != null) {
                    spent |= result.spendsTurn();
                    entries.add(retold(run, input, result, spent && tick < history.lastTick() ? tick + 1 : tick));
                } else if (!input.isEdit() && !input.isReport()) {
                    entries.add(Transcript.unanswered(input));
                }
            }
            if (tick == history.lastTick()) {
                return entries;
            }
            run.step();
            RichText text = spent ? told(run, run.outcome().lateAccounts()) : ofTick(run);
            if (!text.spans().isEmpty()) {
                entries.add(new Transcript.Entry(tick, tick + 1, "", text, true, null));
            }
        }
    }

    private Transcript.Entry retold(Simulation run, Input input, Interlude.Result result, int to) {
        List<RichText> refusals = result.actions().stream()
                .filter(action -> action.refusal() != null && action.details().containsKey(Action.TYPED))
                .filter(action -> action.actor().id().equals(player))
                .map(narratorOf(run)::refusal)
                .toList();
        RichText text = RichText.join(
                "\n",
                Stream.concat(Stream.of(told(run, result.outcome().accounts())), refusals.stream())
                        .toList());
        String actor = Deed.read(input.text()).actor();
        String typed = (actor.equals(player) ? "" : actor + ": ") + input.words();
        return new Transcript.Entry(run.tick(), to, typed, text, refusals.isEmpty(), input);
    }

    RichText told(Simulation now, List<Account> accounts) {
        return RichText.join(
                "\n",
                Narrator.withoutNeedlessBeginnings(narratorOf(now).tell(accounts)).stream()
                        .map(Narrator.Line::text)
                        .toList());
    }

    Narrator narratorOf(Simulation now) {
        Entity reader = Objects.requireNonNullElseGet(now.stage().state().find(player), () -> Entity.blank(player));
        return new Narrator(now.stage(), reader, language, false);
    }
}
