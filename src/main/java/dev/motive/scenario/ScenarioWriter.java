package dev.motive.scenario;

import dev.motive.api.Frame;
import dev.motive.api.Simulation;
import dev.motive.format.WorldWriter;
import dev.motive.history.Edition;
import dev.motive.input.Problems;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.language.Word;
import dev.motive.language.Wording;
import dev.motive.mind.RuleFailure;
import dev.motive.rules.Packs;
import dev.motive.world.Blueprint;
import dev.motive.world.BoardFacts;
import dev.motive.world.Entity;
import dev.motive.world.Fact;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Saves a moment of a run as a scenario, which needs no recording and runs under the rule files as they then are. */
public final class ScenarioWriter {
    private static final int MOST_EXPECTED = 50;

    private ScenarioWriter() {}

    /**
     * The whole state of a run, its next tick, and what happens in that.
     *
     * @param folder where the text will be kept
     */
    public static String of(Simulation before, String name, Path folder) {
        WorldState state = before.stage().state();
        Edition edition = before.setting().edition();
        List<String> lines = new ArrayList<>(List.of("scenario " + Word.quote(name), ""));
        ownRules(edition).forEach(file -> lines.add("rules " + Word.quote(pathFrom(folder, file))));
        edition.rules().without().forEach(off -> lines.add("without " + Word.quote(off)));
        lines.addAll(List.of("seed " + state.dice().seed(), ""));
        lines.add(WorldWriter.sentences(factsOf(state, edition.world())));
        lines.addAll(Resumption.linesOf(state));
        lines.addAll(List.of("", "after 1 tick", ""));
        lines.addAll(expectations(before.fork()));
        return String.join("\n", lines) + "\n";
    }

    private static List<String> ownRules(Edition edition) {
        List<String> names =
                new ArrayList<>(edition.ruleFiles().stream().map(TextFile::name).toList());
        Packs.layersFor(edition.world(), new Problems())
                .forEach(pack -> names.remove(pack.get(0).name()));
        return names;
    }

    private static String pathFrom(Path folder, String name) {
        Path file = Shipped.pathOf(name);
        return folder.toAbsolutePath()
                .normalize()
                .relativize(Path.of(file.toAbsolutePath().normalize().toString()))
                .toString()
                .replace('\\', '/');
    }

    private static Blueprint factsOf(WorldState state, Blueprint files) {
        List<Fact> facts = new ArrayList<>(
                files.facts().stream().filter(BoardFacts::includes).toList());
        for (Entity entity : state.entities().stream().sorted().toList()) {
            entity.ownFacts()
                    .forEach((predicate, values) -> (values.isEmpty() ? List.of(Value.NONE) : values)
                            .forEach(value -> facts.add(new Fact(entity.id(), predicate, value.text()))));
            String where = entity.placedIn();
            if (where != null) {
                facts.add(new Fact(entity.id(), entity.placement(), where));
            }
        }
        return new Blueprint("", files.rows(), facts, List.of());
    }

    private static List<String> expectations(Simulation run) {
        // What commands did is already in the saved state, and will not happen again.
        int past = run.eventsSinceTick().size();
        try {
            run.step();
        } catch (RuleFailure broken) {
            return List.of(
                    "# A rule breaks in this tick, so the scenario fails until that is mended.", "expect world exists");
        }
        Frame frame = run.frame();
        List<String> lines = new ArrayList<>(List.of(
                "# This is what happened. Keep the lines that matter, and change those that should be otherwise."));
        for (Frame.Agent agent : frame.agents().stream().limit(MOST_EXPECTED).toList()) {
            String who = "expect " + Wording.spelt(agent.id());
            if (agent.rung() != null) {
                lines.add(who + " chooses " + Wording.spelt(agent.rung()));
            }
            lines.add(
                    who + (run.stage().state().board().area() > 0 ? " is at " : " is in ") + Wording.spelt(agent.at()));
        }
        run.outcome().events().stream()
                .skip(past)
                .map(event -> Wording.spelt(event.actor().id()) + " signals " + Wording.spelt(event.type()))
                .distinct()
                .limit(MOST_EXPECTED)
                .filter(sentence -> canBeRead(sentence, run))
                .map(sentence -> "expect " + sentence)
                .forEach(lines::add);
        if (lines.size() == 1) {
            lines.add("expect nobody targets anything");
        }
        return lines;
    }

    /** A rule may work out a type of event that its text does not show. */
    private static boolean canBeRead(String sentence, Simulation run) {
        Problems problems = new Problems();
        problems.gather(() -> run.proposition(sentence));
        return !problems.hasErrors();
    }
}
