package dev.motive.cli;

import dev.motive.history.Edition;
import dev.motive.history.Input;
import dev.motive.history.Log;
import dev.motive.history.RecordingFile;
import dev.motive.history.Trust;
import dev.motive.input.TextFile;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", description = "Show what a recording holds, without running any of it.")
final class InspectCommand implements Runnable {
    private record Summary(
            int format,
            long seed,
            int firstTick,
            int lastTick,
            List<String> world,
            List<String> rules,
            List<String> without,
            List<Input> inputs,
            long batches,
            List<TextFile> untrusted) {}

    @Parameters(index = "0", paramLabel = "FILE.motive", description = "The recording.")
    private Path file = Path.of("");

    @Mixin
    private final Console console = new Console();

    @Option(names = "--code", description = "Print each version of the rule files that would need --trust.")
    private boolean code;

    @Override
    public void run() {
        Log log = RecordingFile.open(file).log();
        Edition first = log.editionAfter(0);
        Summary summary = new Summary(
                RecordingFile.FORMAT,
                log.seed(),
                log.firstTick(),
                log.lastTick(),
                first.worldFiles().roots(),
                first.ruleFiles().stream().map(TextFile::name).toList(),
                first.rules().without(),
                log.inputs().stream().filter(input -> !input.isReport()).toList(),
                log.inputs().stream()
                        .filter(input -> input.kind().equals(Input.REPORT))
                        .count(),
                Trust.strangersIn(log, List.of()));
        if (console.json) {
            console.json(summary);
        } else if (code && !summary.untrusted.isEmpty()) {
            // Marks that reorder or hide text could make code read as a comment.
            summary.untrusted.forEach(text ->
                    console.line(("// ---- " + text.name() + "\n" + text.text()).replaceAll("\\p{Cf}", "\uFFFD")));
        } else {
            print(summary);
        }
    }

    private void print(Summary summary) {
        console.line(file + ": ticks " + summary.firstTick + " to " + summary.lastTick + ", seed " + summary.seed);
        list("world", summary.world);
        list("rules", summary.rules);
        list("without", summary.without);
        list(
                "to trust",
                summary.untrusted.stream().map(TextFile::name).distinct().toList());
        list("from a game", summary.batches == 0 ? List.of() : List.of(summary.batches + " batches of changes"));
        for (Input input : summary.inputs) {
            console.line("  before tick " + input.tick() + ", " + input.kind() + ": " + input.text());
        }
    }

    private void list(String label, List<String> names) {
        if (!names.isEmpty()) {
            console.line("  " + label + ": " + String.join(", ", names));
        }
    }
}
