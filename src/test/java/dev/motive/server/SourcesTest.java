package dev.motive.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.motive.api.Motive;
import dev.motive.api.Setting;
import dev.motive.input.Shipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editors and the disk. */
class SourcesTest extends ViewerFixture {
    private static String goalOf(Wire wire) {
        wire.ask("follow", "who", "fox-1");
        return wire.steps(1).section("focus").at("/member/goal").asText();
    }

    private static void awaitFile(Wire wire, Predicate<JsonNode> wanted) {
        wire.await("files", files -> files.valueStream().anyMatch(wanted));
    }

    @Test
    void neitherAnAppliedEditNorAnOutsideOneOverwritesTheOther() throws IOException {
        Path rules = write("nap.drl", NAP);
        Wire wire = serve("town-square", rules);
        wire.edit("nap.drl", "napping", "dozing");
        Files.writeString(rules, NAP.replace("napping", "snoring"));
        awaitFile(wire, file -> file.get("changedOutside").asBoolean());
        assertThat(goalOf(wire)).isEqualTo("dozing");
        assertThat(wire.refusal("save", "name", rules.toString())).contains("changed on disk");
        assertThat(rules).content().contains("snoring");

        wire.ask("revert", "name", rules.toString());
        assertThat(goalOf(wire)).isEqualTo("snoring");
        assertThat(wire.file("nap.drl").has("saved")).isFalse();
    }

    @Test
    void anEditThatBeganFromOlderTextIsRefused() throws IOException {
        Path rules = write("nap.drl", NAP);
        Wire wire = serve("town-square", rules);
        wire.edit("nap.drl", "napping", "dozing");
        assertThat(wire.refusal("apply", "name", rules.toString(), "text", "", "base", NAP))
                .contains("has changed since");
    }

    @Test
    void aBrokenFileOnDiskIsReportedUntilItIsMended() throws IOException {
        Path rules = write("nap.drl", NAP);
        Wire wire = serve("town-square", rules);
        Files.writeString(rules, NAP.replace("stay", "stya"));
        awaitFile(wire, file -> file.get("problems").toString().contains("stya"));
        assertThat(goalOf(wire)).isEqualTo("napping");
        Files.writeString(rules, NAP.replace("napping", "dozing").replace("\n", "\r\n"));
        awaitFile(wire, file -> file.path("text").asText().contains("dozing"));
        assertThat(wire.file("nap.drl").get("problems")).isEmpty();
    }

    @Test
    void aFileSavedInAnotherEncodingIsReportedAndNotOverwrittenUnasked() throws IOException {
        Path rules = write("nap.drl", NAP);
        Wire wire = serve("town-square", rules);
        wire.edit("nap.drl", "napping", "dozing");
        Files.writeString(rules, NAP.replace("napping", "at the café"), ISO_8859_1);
        awaitFile(wire, file -> file.get("problems").toString().contains("not UTF-8"));
        assertThat(wire.refusal("save", "name", rules.toString())).contains("changed on disk");

        wire.ask("save", "name", rules.toString(), "force", true);
        wire.await("files", files -> !files.toString().contains("not UTF-8"));
        assertThat(rules).content().contains("dozing");
    }

    @Test
    void aFileThatIsNewInAFolderOfRulesJoinsTheRun() throws IOException {
        Path rules = Files.createDirectory(folder.resolve("rules"));
        Files.writeString(rules.resolve("first.drl"), NAP.replace("950", "1"));
        Wire wire = serve("town-square", rules);
        Files.writeString(
                rules.resolve("second.drl"), NAP.replace("napping", "sitting").replace("nap", "sit"));
        awaitFile(wire, file -> file.get("name").asText().endsWith("second.drl"));
        assertThat(goalOf(wire)).isEqualTo("sitting");
    }

    @Test
    void anEditOfShippedRulesIsSavedAsAnOverlayThatDoesTheSame() throws IOException {
        String shipped = Files.readString(Shipped.path("rules/ladder.drl"));
        Wire wire = serve("guard-post");
        wire.edit("ladder.drl", "@rung(evade) @rank(600)", "@rung(evade) @rank(100)");
        wire.edit("ladder.drl", "rule \"wander\"", "rule \"amble\"");
        wire.edit("ladder.drl", "chasing {target}", "after {target}");
        assertThat(wire.ask("save", "name", "rules/ladder.drl").asText()).contains("--rules my-guard-post/rules");
        assertThat(Shipped.path("rules/ladder.drl")).hasContent(shipped);

        Setting again = Motive.world("guard-post")
                .rules(folder.resolve("my-guard-post/rules"))
                .load();
        assertThat(again.rules())
                .filteredOn(rule -> !rule.rung().isEmpty())
                .map(rule -> rule.name() + " " + rule.rank() + " "
                        + Path.of(rule.origin().file()).getFileName())
                .contains(
                        "stumble while fleeing 100 ladder.drl",
                        "amble 200 ladder.drl",
                        "chase the nearest quarry 400 guard-duty.drl")
                .noneMatch(rule -> rule.startsWith("wander"));
    }

    @Test
    void anEditOfAShippedWorldIsSavedAsACopyThatIsThenWatched() throws IOException {
        Wire wire = serve("town-square");
        wire.edit("foxes-and-goblins.world", "a goblin sees 3", "a goblin sees 5");
        assertThat(wire.section("focus").toString()).contains("a goblin sees 5 cells");
        wire.ask("save", "name", "corpus/worlds/parts/foxes-and-goblins.world");
        assertThat(Motive.world(folder.resolve("my-town-square/town-square.world")
                                .toString())
                        .blueprint()
                        .facts())
                .map(String::valueOf)
                .contains("goblin vision-radius 5");

        Path copy = folder.resolve("my-town-square/parts/foxes-and-goblins.world");
        Files.writeString(copy, Files.readString(copy).replace("goblin sees 5", "goblin sees 6"));
        wire.await("focus", focus -> focus.toString().contains("a goblin sees 6 cells"));
    }

    @Test
    void aSmallerBoardIsAppliedFromTheStart() throws IOException {
        String text = "board\n....\nend\nann is npc. ann is at cell-1-1\n";
        String name = write("lane.world", text).toString();
        Wire wire = serve(name).steps(3);
        String shorter = text.replace("....", "..");
        assertThat(wire.refusal("apply", "name", name, "text", shorter, "base", text))
                .contains("cannot shrink");
        wire.ask("apply", "name", name, "text", shorter, "base", text, "restarts", true);
        assertThat(wire.section("terrain").get("width").asInt()).isEqualTo(2);
        assertThat(wire.section("status").get("last").asInt()).isZero();
    }

    @Test
    void aCopyNeverReplacesAnotherFileUnasked() throws IOException {
        Path earlier =
                Files.createDirectories(folder.resolve("my-town-square/rules")).resolve("my-rules.drl");
        Files.writeString(earlier, "// Last week's.\n");
        Wire wire = serve("town-square");
        wire.edit("my-rules.drl", "// rule \"freeze", NAP + "// rule \"freeze");
        assertThat(wire.refusal("save", "name", "my-rules.drl")).contains("holds something else");
        wire.ask("save", "name", "my-rules.drl", "force", true);
        assertThat(earlier).content().contains("napping");
    }

    @Test
    void anEditedWorldIncludesOnlyWhatIsInTheProject(@TempDir Path elsewhere) throws IOException {
        Path outside = Files.writeString(elsewhere.resolve("private.world"), "a goblin sees 9 cells\n");
        write("inside.world", "a goblin sees 8 cells\n");
        Path world = write("mine.world", "include town-square\n");
        Wire wire = serve(world.toString());
        assertThat(wire.refusal(
                        "apply",
                        "name",
                        world.toString(),
                        "text",
                        "include \"" + outside + "\"\n",
                        "base",
                        "include town-square\n"))
                .contains("outside the project's folder");
        wire.edit("mine.world", "\n", "\ninclude inside\n");
        assertThat(wire.section("focus").toString()).contains("a goblin sees 8 cells");
    }
}
