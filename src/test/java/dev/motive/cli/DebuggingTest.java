package dev.motive.cli;

import static dev.motive.testing.Play.FIELD;
import static dev.motive.testing.Play.at;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.input.Shipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DebuggingTest {
    @TempDir
    Path folder;

    private Path field;

    @BeforeEach
    void writeAWorld() throws IOException {
        field = Files.writeString(
                folder.resolve("field.world"), FIELD + "a goblin has speed 0" + at("fox-1 1 1", "goblin-1 4 1"));
    }

    private static List<JsonNode> rows(Command command) throws IOException {
        assertThat(command.status()).as(command.err()).isZero();
        return new JsonMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(command.out())
                .readAll();
    }

    /** One of guard-post's files, with a mistake in it. */
    private Path planted(String file, String right, String wrong) throws IOException {
        String text = Files.readString(Shipped.path("rules/guard-post/" + file));
        assertThat(text).contains(right);
        return Files.writeString(folder.resolve(file), text.replace(right, wrong));
    }

    @Test
    void theJsonOfWhyHoldsTheTextAndEachCauseAsData() throws IOException {
        JsonNode answer = rows(Command.run("why", field, "fox-1", "--not", "evade", "--json"))
                .get(0);
        assertThat(answer.get("text").asText() + "\n")
                .isEqualTo(Command.run("why", field, "fox-1", "--not", "evade").out());
        assertThat(answer.at("/chosen/rung").asText()).isEqualTo("chase");
        assertThat(answer.at("/whyNot/0/verdict").asText()).isEqualTo("unmatched");
        assertThat(answer.at("/whyNot/0/because/0/kind").asText()).isEqualTo("Tested");
        assertThat(answer.at("/whyNot/0/because/0/because/0/name").asText()).isEqualTo("threat");
    }

    @Test
    void aTraceIsFilteredByAgentRuleAndStep() throws IOException {
        assertThat(rows(Command.run(
                        "trace", field, "--from", 2, "--to", 3, "--agent", "fox", "--step", "decide", "--won",
                        "--json")))
                .extracting(row -> row.get("tick") + " " + row.get("rung").asText())
                .containsExactly("2 chase", "3 chase");
        assertThat(Command.run("trace", field, "--rule", "report a meal").out())
                .containsSubsequence("tick 3", "fox-1", "signal eat from fox-1 about goblin-1");
    }

    @Test
    void untilStopsAtARuleARungAnEventOrASentence() throws IOException {
        for (List<String> breakpoint : List.of(
                List.of("--rule", "report a meal", "3"),
                List.of("--rung", "wander", "4"),
                List.of("--event", "eat", "3"),
                List.of("fox-1 is at", "cell-3-1", "2"))) {
            JsonNode answer = rows(Command.run("until", field, breakpoint.get(0), breakpoint.get(1), "--json"))
                    .get(0);
            assertThat(answer.get("tick").asText()).as(breakpoint.toString()).isEqualTo(breakpoint.get(2));
            assertThat(answer.at("/why/agent").asText()).isEqualTo("fox-1");
        }
        assertThat(Command.run("until", field, "--rung", "chase", "--agent", "goblin", "--to", 9)
                        .out())
                .isEqualTo("That had not happened by tick 9.\n");
    }

    @Test
    void coverageCountsMatchesAndWins() throws IOException {
        List<JsonNode> rows = rows(Command.run("coverage", field, "--ticks", 5, "--json"));
        assertThat(rows)
                .filteredOn(row -> row.get("rule").asText().equals("wander"))
                .extracting(row -> row.get("matched") + " " + row.get("won") + " " + row.get("decisionShare"))
                .containsExactly("8 2 0.25");
        assertThat(rows.stream()
                        .mapToDouble(row -> row.get("timeShare").asDouble())
                        .sum())
                .isBetween(0.99, 1.01);
    }

    @Test
    void aHistoryTellsChatFromRulesAndTimers() throws IOException {
        Path rules = Files.writeString(
                folder.resolve("blind.drl"),
                "rule blind when $me : Body( tick == 4 ) then $me.set(\"vision-radius\", 0).forTicks(2); end");
        assertThat(rows(Command.run(
                        "history",
                        field,
                        "fox-1",
                        "vision-radius",
                        "--rules",
                        rules,
                        "--say",
                        "2:a fox sees 6 cells",
                        "--json")))
                .extracting(row -> row.get("tick") + " " + row.get("value").asText() + " "
                        + row.get("cause").asText())
                .containsExactly("2 6 input", "4 0 rule", "6 6 timer");
    }

    @Test
    void aRecordingIsExplainedAsItsRunWas() {
        Path recording = folder.resolve("run.motive");
        String lie = "2:@fox the goblin is at cell-1-9";
        Command.run("run", "town-square", "--ticks", 6, "--say", lie, "--save", recording);
        assertThat(Command.run("why", recording, "fox-1", "--tick", 4).out())
                .contains("goblin-1 at cell-1-9: told")
                .isEqualTo(Command.run("why", "town-square", "fox-1", "--tick", 4, "--say", lie)
                        .out());
        assertThat(Command.run("diff", recording, "--without", "chase").out())
                .startsWith("The first decision that differs is fox-1's, at tick 2.");
    }

    @Test
    void aMisspeltSignalIsFoundByWhyNot() throws IOException {
        Path rules = planted("guard-alarm.drl", "Signal( type == \"alarm\"", "Signal( type == \"alarms\"");
        assertThat(Command.run("why", "guard-post", "guard-2", "--rules", rules, "--tick", 25, "--not", "in earshot")
                        .out())
                .contains("type == \"alarms\" fails: type = \"alarm\"");
    }

    @Test
    void aWrongRankIsFoundByCoverage() throws IOException {
        Path rules = planted("guard-duty.drl", "@rank(370)", "@rank(170)");
        assertThat(Command.run("coverage", "guard-post", "--rules", rules, "--ticks", 30)
                        .out())
                .containsSubsequence("Matched, and never won", "\"go and look into a disturbance\"", "Never fired");
    }

    @Test
    void aReversedComparisonIsFoundByDiff() throws IOException {
        Path rules = planted("guard-senses.drl", "angle <=", "angle >=");
        assertThat(Command.run("diff", "guard-post", "--rules", rules, "--ticks", 40)
                        .out())
                .containsSubsequence(
                        "Before:", "After:", "angle >= observer.number(\"field-of-view\") / 2 holds", "rung chase");
    }

    @Test
    void swappedRolesAreFoundWithoutKnowingTheTick() throws IOException {
        Path rules = planted("guard-duty.drl", "self.isA(\"guard\")", "other.isA(\"guard\")");
        assertThat(Command.run(
                                "why",
                                "guard-post",
                                "guard-2",
                                "--rules",
                                rules,
                                "--not",
                                "arrest",
                                "--closest",
                                "--tick",
                                60)
                        .out())
                .containsSubsequence("did not attempt to arrest", "other.isA(\"guard\") fails", "thief-1 is no guard");
    }

    @Test
    void aSlippedDecimalIsFoundByAFactsHistory() throws IOException {
        Path rules = planted("guard-senses.drl", "-0.25", "-2.5");
        assertThat(Command.run("history", "guard-post", "guard-1", "suspicion", "--rules", rules)
                        .out())
                .contains("by \"suspicion fades\": add -2.5");
    }
}
