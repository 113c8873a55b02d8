package dev.motive.server;

import dev.motive.api.History;
import dev.motive.api.Simulation;
import dev.motive.explain.Comparison;
import dev.motive.history.Input;
import dev.motive.mind.Decision;
import dev.motive.world.Entity;
import dev.motive.world.NaturalOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The run as it was before an edit or a branch. Where the new run goes further, this follows under its old files and
 * with the same chat, so that the two differ by that one change.
 */
final class Rival {
    private static final int MOST_DIFFERENCES = 40;

    record Doing(String at, @Nullable String rung, @Nullable String goal) {}

    record Difference(
            String id, @Nullable Doing before, @Nullable Doing after) {}

    record Side(@Nullable Object sketch, Map<String, Integer> populations) {}

    /** It is partial until the old run has caught up. */
    record SideBySide(
            String cause,
            int tick,
            @Nullable Integer firstDifference,
            Side before,
            Side after,
            List<Difference> differences,
            int more,
            boolean partial) {}

    final Run run;

    /** The last tick that the two are sure to share. */
    final int parted;

    private final String cause;
    private final Comparison comparison = new Comparison();
    private int comparedTo;
    private @Nullable Integer firstDifference;

    /** Where its own ticks end, and those in which it only followed begin. */
    private final int ownTo;

    Rival(Run run, String cause, int parted) {
        this.run = run;
        this.cause = cause;
        this.parted = parted;
        comparedTo = parted;
        ownTo = run.history.lastTick();
    }

    /** The new run has taken back all that came after a tick, so this one must not have followed it there. */
    Rival undoneTo(int tick) {
        int kept = Math.max(ownTo, tick);
        if (kept < run.history.lastTick()) {
            run.history.rewind(kept);
            run.forgetAfter(kept);
            run.show(kept);
        }
        return new Rival(run, cause, Math.min(parted, tick));
    }

    SideBySide compare(Run live, View view) {
        int tick = live.shown().tick();
        long end = System.nanoTime() + Run.SPELL_NANOS;
        while (run.history.lastTick() < tick && System.nanoTime() - end < 0) {
            follow(live.history, view);
        }
        boolean searching = seekParting(live, end);
        run.show(tick);
        Simulation before = run.shown();
        Simulation after = live.shown();
        Map<String, Doing> was = doingsOf(before);
        Map<String, Doing> is = doingsOf(after);
        List<Difference> differences = Stream.concat(was.keySet().stream(), is.keySet().stream())
                .distinct()
                .filter(id -> before.tick() == tick && !Objects.equals(was.get(id), is.get(id)))
                .sorted(NaturalOrder::compare)
                .map(id -> new Difference(id, was.get(id), is.get(id)))
                .toList();
        return new SideBySide(
                cause,
                before.tick(),
                firstDifference,
                new Side(view.sketch(before), Chronicle.populationsOf(before.stage())),
                new Side(view.sketch(after), Chronicle.populationsOf(after.stage())),
                differences.stream().limit(MOST_DIFFERENCES).toList(),
                Math.max(0, differences.size() - MOST_DIFFERENCES),
                before.tick() < tick || searching);
    }

    private void follow(History live, View view) {
        History old = run.history;
        int next = old.lastTick() + 1;
        if (old.inputsAt(next).stream().allMatch(Input::isEdit)) {
            live.inputsAt(next).stream().filter(input -> !input.isEdit()).forEach(input -> view.typeAgain(old, input));
        }
        if (old.lastTick() < next) {
            old.step();
        }
        run.noteLatest();
    }

    /** Plays both on until someone first decides or does something else. Says whether it ran out of time. */
    private boolean seekParting(Run live, long end) {
        int last = Math.min(run.history.lastTick(), live.history.lastTick());
        Simulation before = null;
        Simulation after = null;
        while (firstDifference == null && comparedTo < last) {
            if (before != null && System.nanoTime() - end > 0) {
                return true;
            }
            comparedTo++;
            before = run.reach(before, comparedTo);
            after = live.reach(after, comparedTo);
            comparison.add(before.outcome(), after.outcome());
            if (comparison.parting().isPresent() || !newsOf(before).equals(newsOf(after))) {
                firstDifference = comparedTo;
            }
        }
        return false;
    }

    /** A typed command is no decision, and shows only in its events. Looking about is left out. */
    private static List<String> newsOf(Simulation world) {
        return world.outcome().events().stream()
                .filter(event -> !event.parts().isEmpty())
                .map(event -> event.actor() + " " + event.type() + " " + event.target() + " " + event.details())
                .toList();
    }

    private static Map<String, Doing> doingsOf(Simulation world) {
        Map<String, Doing> doings = new HashMap<>();
        for (Entity agent : Cast.agentsOf(world.stage())) {
            doings.put(agent.id(), new Doing(String.valueOf(agent.placedIn()), null, null));
        }
        for (Decision decision : world.outcome().decisions()) {
            Cast.Member member = Cast.Member.of(decision.agent(), decision);
            doings.computeIfPresent(member.id(), (id, idle) -> new Doing(idle.at, member.rung(), member.goal()));
        }
        return doings;
    }
}
