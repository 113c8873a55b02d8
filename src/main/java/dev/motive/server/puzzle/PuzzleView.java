package dev.motive.server.puzzle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.motive.api.History;
import dev.motive.api.Simulation;
import dev.motive.language.Reply;
import dev.motive.mind.Lot;
import dev.motive.mind.Opening;
import dev.motive.mind.RuleFailure;
import dev.motive.mind.Solution;
import dev.motive.puzzle.Answer;
import dev.motive.puzzle.Point;
import dev.motive.puzzle.Referee;
import dev.motive.server.View;
import dev.motive.world.Entity;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Shows a puzzle, and keeps a search going for whatever state is shown. */
public final class PuzzleView implements View {
    /** The longest that the viewer's own thread waits for any search. */
    private static final Duration PATIENCE = Duration.ofMillis(300);

    private static final int MOST_SEARCHES = 8;
    private static final int MOST_EXAMPLES = 3;
    private static final int STATES_WORTH_REPORTING = 10_000;

    /** How far along its plan the shown state is, and how far the search has got. */
    record Progress(int done, int searched) {}

    /** A move on offer, with what forbids it. */
    record Choice(String text, List<String> who, @Nullable String to, List<Point> objections) {}

    private record Standing(Search search, int done) {}

    /** The latest last. */
    private final Deque<Search> searches = new ArrayDeque<>();

    private @Nullable Search current;
    private Search.@Nullable Report reported;
    private int searchedThen;

    @Override
    public String kind() {
        return "puzzle";
    }

    @Override
    public double usualSpeed() {
        return 0.5;
    }

    /** One with an appetite, since that is what there is to edit. */
    @Override
    public Optional<Entity> lead(Simulation shown) {
        return shown.stage().placed(shown.stage()::isAgent).stream()
                .filter(character -> !character.values("consumes").isEmpty())
                .min(Comparator.naturalOrder())
                .or(() -> View.super.lead(shown));
    }

    @Override
    public Map<String, Object> sections(Simulation shown, @Nullable Entity followed) {
        Standing standing = standingOf(shown);
        Search.Report report = standing.search().report();
        reported = report;
        searchedThen = standing.search().searched();
        return Map.of(
                "layout", Layout.of(shown), "search", report, "progress", new Progress(standing.done(), searchedThen));
    }

    /** The earliest search whose plan passes through what is shown, or else a new one. */
    private Standing standingOf(Simulation shown) {
        Map<String, Lot> lots = Lot.ofAll(shown.stage().state());
        for (Search search : searches) {
            int done = search.progressAt(shown.stage().rulebook(), lots);
            if (done != Solution.OFF_PLAN) {
                turnTo(search);
                return new Standing(search, done);
            }
        }
        turnTo(null);
        if (searches.size() == MOST_SEARCHES) {
            searches.removeFirst();
        }
        Search fresh = Search.begin(shown, PATIENCE);
        searches.add(fresh);
        current = fresh;
        return new Standing(fresh, 0);
    }

    /** A search that is no longer wanted gives up its thread. */
    private void turnTo(@Nullable Search next) {
        if (current != null && !current.equals(next) && current.isRunning()) {
            current.stop();
            searches.remove(current);
        }
        current = next;
    }

    @Override
    public boolean hasNews() {
        return current != null
                && (!current.report().equals(reported) || current.searched() >= searchedThen + STATES_WORTH_REPORTING);
    }

    @Override
    public boolean isReady(Simulation shown) {
        Search search = standingOf(shown).search();
        search.share();
        return search.isSolved();
    }

    @Override
    public boolean isOver(Simulation shown) {
        Standing standing = standingOf(shown);
        Search.Report report = standing.search().report();
        Answer answer = report.answer();
        return report.status() != Search.Status.SEARCHING
                && (answer == null
                        || answer.plan() == null
                        || standing.done() == answer.plan().size());
    }

    @Override
    public List<String> examples(Simulation shown, @Nullable Entity followed) {
        List<String> examples = new ArrayList<>(List.of("hint"));
        try {
            shown.referee().easings().stream().limit(MOST_EXAMPLES).forEach(examples::add);
        } catch (RuleFailure shownOnThePlanCard) {
            // The search meets the same rule, if it ever needs it.
        }
        return examples;
    }

    @Override
    public Reply type(History history, String line) {
        if (line.matches("(?i)stop( searching| the search)?\\.?")) {
            return stopSearching();
        }
        if (line.matches("(?i)search( again)?\\.?")) {
            searches.removeIf(search -> search.report().status() == Search.Status.STOPPED);
            return new Reply(true, "searching", null);
        }
        if (!isQuick(history.now(), line)) {
            return new Reply(false, "that needs a long search. The plan card has its answer, or soon will", null);
        }
        Reply reply = history.say(line);
        if (reply.accepted() && history.now().stage().planner().hasChoice()) {
            history.step();
            return new Reply(true, reply.text().replaceFirst("^" + Referee.CHOSEN, ""), null);
        }
        return reply;
    }

    private Reply stopSearching() {
        if (current == null || !current.isRunning()) {
            return new Reply(false, "no search is going on", null);
        }
        current.stop();
        return new Reply(true, "stopped the search", null);
    }

    /** Tries the line on a copy. */
    private static boolean isQuick(Simulation now, String line) {
        long deadline = System.nanoTime() + 2 * PATIENCE.toNanos();
        try {
            new Referee(now.fork().stage(), now.setting().world(), searched -> System.nanoTime() - deadline < 0)
                    .say(line);
            return true;
        } catch (CancellationException slow) {
            return false;
        }
    }

    @Override
    public Object sketch(Simulation shown) {
        return Layout.of(shown);
    }

    @Override
    public @Nullable Object answer(Simulation shown, String question, JsonNode details) {
        if (!question.equals("moves")) {
            return View.super.answer(shown, question, details);
        }
        Referee referee = shown.referee();
        List<Choice> choices = new ArrayList<>();
        for (Opening.Ruling ruling : referee.rulings()) {
            choices.add(new Choice(
                    ruling.turn().text(), ruling.turn().who(), ruling.turn().to(), referee.objectionsTo(ruling)));
        }
        return choices;
    }
}
