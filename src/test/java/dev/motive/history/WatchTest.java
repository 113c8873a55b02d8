package dev.motive.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.cli.Command;
import dev.motive.cli.Main;
import dev.motive.input.SavedFile;
import dev.motive.testing.Play;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private static String rest(String goal, String body) {
        return "rule \"rest\" @rung(rest) @rank(999) when $me : Mind() then\n" + body + " $me.stay().goal(\"" + goal
                + "\"); end";
    }

    private static void saveAndAwait(Path file, String text, StringWriter stream, String sign)
            throws InterruptedException {
        int from = stream.getBuffer().length();
        SavedFile.write(file, text, true);
        while (stream.getBuffer().indexOf(sign, from) < 0) {
            Thread.sleep(10);
        }
    }

    @Test
    @Timeout(180)
    void savedFilesAreAppliedOrRefusedAndThePastKeepsItsRules(@TempDir Path folder)
            throws IOException, InterruptedException {
        String yard = Play.FIELD + Play.at("fox-1 1 1");
        Path world = Files.writeString(folder.resolve("yard.world"), yard);
        Path rules = Files.createDirectory(folder.resolve("mine"));
        Path rest = Files.writeString(rules.resolve("rest.drl"), rest("resting", ""));
        Path file = folder.resolve("yard.motive");
        String[] args = {
            "run", world.toString(), "--rules", rules.toString(), "--watch", "--rate=50", "--json", "--save=" + file
        };
        Thread run = new Thread(() -> Main.run(new PrintWriter(out), new PrintWriter(err), args));
        run.start();
        try {
            while (out.getBuffer().indexOf("resting") < 0) {
                Thread.sleep(10);
            }
            saveAndAwait(rest, rest("dozing", ""), out, "dozing");
            saveAndAwait(rest, "rule \"rest\" when Mnid() then end", err, "not applied");
            saveAndAwait(
                    rest,
                    rest("fretting", "$me.add(\"worry\", 1); int calm = 1 / (3 - (int) $me.number(\"worry\"));"),
                    err,
                    "went back to the last good");
            saveAndAwait(rest, rest("snoring", ""), out, "snoring");
            saveAndAwait(world, yard + Play.at("goblin-1 9 9"), out, "goblin-1");
            saveAndAwait(
                    rules.resolve("more.drl"),
                    "rule \"x\" when $w : World() then $w.signal(\"bell\"); end",
                    out,
                    "bell");
        } finally {
            run.interrupt();
            run.join();
        }
        assertThat(err.toString()).contains("rest.drl:1: error", "Did you mean Mind?", "rest.drl:2: error");
        assertThat(Command.run("run", file, "--replay", "--trust", "--json").out())
                .isEqualTo(out.toString());
    }
}
