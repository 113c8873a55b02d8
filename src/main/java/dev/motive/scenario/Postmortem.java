package dev.motive.scenario;

import dev.motive.api.Debugger;
import dev.motive.api.Simulation;
import dev.motive.input.BadInput;
import dev.motive.language.Proposition;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Rule;
import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a run up to its miss, and then says what was expected, what was so, and why. */
final class Postmortem {
    private static final int MOST_ASKED = 2;

    private final Trial.Miss miss;

    /** As the run stood before the tick of the miss, unless it began later. */
    private @Nullable Simulation opening;

    private String lastDeparture = "";

    Postmortem(Trial.Miss miss) {
        this.miss = miss;
    }

    void see(Simulation run) {
        if (run.tick() == miss.tick - 1) {
            opening = run.fork();
        }
        Proposition proposition = miss.proposition;
        for (Occurrence event : run.outcome().events()) {
            if (proposition != null
                    && Stream.of(event.actor(), event.target())
                            .anyMatch(each -> each != null && each.isGone() && proposition.isAbout(each))) {
                lastDeparture = "The last to go went at tick " + run.tick() + ": " + event.actor() + " signalled "
                        + event.type() + (event.target() == null ? "" : " on " + event.target()) + ", by "
                        + event.rule() + "  (" + event.rule().origin() + ")";
            }
        }
    }

    String account() {
        List<String> parts = new ArrayList<>(List.of(
                miss.line.origin() + ": " + miss.line.text(), "At tick " + miss.tick + ", " + miss.getMessage()));
        if (miss.witnesses.isEmpty()) {
            parts.add(lastDeparture);
        } else if (opening == null) {
            parts.add("No tick has run yet. To run one first, write: after 1 tick");
        } else if (miss.proposition != null) {
            parts.addAll(explanations(miss.proposition, miss.witnesses, opening));
        }
        return String.join("\n", parts).stripTrailing();
    }

    private static List<String> explanations(Proposition proposition, List<String> witnesses, Simulation before) {
        Debugger debugger = Debugger.before(before);
        List<String> names = new ArrayList<>();
        if (proposition.choice() != null) {
            names.add(proposition.choice());
        } else if (proposition.event() != null) {
            before.setting().events().getOrDefault(proposition.event(), List.of()).stream()
                    .map(Rule::name)
                    .forEach(names::add);
        }
        List<String> texts = new ArrayList<>();
        for (String id : witnesses.stream()
                .filter(each -> isAgent(each, before))
                .limit(MOST_ASKED)
                .toList()) {
            if (names.isEmpty()) {
                texts.add("\n" + debugger.why(id).text().stripTrailing());
            }
            names.stream().limit(MOST_ASKED).forEach(name -> texts.add("\n" + whyNot(debugger, id, name)));
        }
        return texts;
    }

    private static String whyNot(Debugger debugger, String id, String name) {
        try {
            return debugger.whyNot(id, name).text().stripTrailing();
        } catch (BadInput unanswered) {
            return unanswered.problems().get(0).message();
        }
    }

    private static boolean isAgent(String id, Simulation simulation) {
        Entity entity = simulation.stage().state().find(id);
        return entity != null && entity.isPlaced() && simulation.stage().isAgent(entity);
    }
}
