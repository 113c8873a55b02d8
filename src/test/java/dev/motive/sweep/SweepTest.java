package dev.motive.sweep;

import static dev.motive.sweep.Rows.column;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.cli.Command;
import dev.motive.world.Blueprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepTest {
    /** The fox reaches the first goblin at tick 2, and the second at tick 5. */
    private static final String CORRIDOR = """
            foxes chase goblins. foxes eat goblins. a fox sees 9 cells. a fox weighs 10
            goblins are npc. a goblin moves 0 cells a tick. a goblin weighs 2. a goblin flees nothing
            board
              F.G..G
            end
            F marks a fox
            G marks a goblin
            """;

    @TempDir
    Path folder;

    private Path out() {
        return folder.resolve("runs.csv");
    }

    private Command sweep(Object... args) {
        return Command.run(Stream.concat(Stream.of("sweep", "--force", "--out", out()), Stream.of(args))
                .toArray());
    }

    private List<Map<String, String>> rows(Object... args) throws IOException {
        Command command = sweep(args);
        assertThat(command.status()).as(command.err()).isZero();
        return Rows.in(out());
    }

    private Path save(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void thereIsARowForEachCombinationInOneOrderOnAnyThreads() throws IOException {
        List<Object> args = List.of(
                "town-square",
                "--seeds",
                "7,1..2",
                "--vary",
                "goblins see 2..3 cells",
                "--vary",
                "goblin stumble-chance 0%..50% by 50%",
                "--ticks",
                30,
                "--threads");
        List<Map<String, String>> rows =
                rows(Stream.concat(args.stream(), Stream.of(1)).toArray());
        assertThat(rows)
                .map(row -> row.get("goblin vision-radius") + " " + row.get("goblin stumble-chance") + " "
                        + row.get("seed"))
                .hasSize(12)
                .startsWith("2 0 7", "2 0 1", "2 0 2", "2 0.5 7")
                .endsWith("3 0.5 2");
        assertThat(rows(Stream.concat(args.stream(), Stream.of(5)).toArray())).isEqualTo(rows);
        assertThat(folder).isDirectoryNotContaining("glob:**.progress");
    }

    @Test
    void eachRowsCommandMakesThatRunAgain() throws IOException {
        Path more = save("more o'them.world", "a fox is sated at 50");
        Path rules = save(
                "idle.drl",
                "rule \"idle\" @rung(idle) @rank(650) when $me : Mind( tick % 4 == 0 ) then $me.stay(); end");
        for (Map<String, String> row : rows(
                "town-square",
                "--with",
                more,
                "--seed",
                -3,
                "--ticks",
                40,
                "--vary",
                "goblins eat crumbs|morsels",
                "--vary-rules",
                "none," + rules)) {
            List<String> words = Rows.argumentsOf(row);
            words.addAll(List.of("--ticks", "40", "--json"));
            words.set(0, "run");
            List<JsonNode> ticks = new JsonMapper()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(Command.run(words.toArray()).out())
                    .readAll();
            List<String> meals = ticks.stream()
                    .flatMap(tick -> tick.get("events").valueStream())
                    .filter(event -> event.get("type").asText().equals("eat"))
                    .map(event -> event.get("target").asText().replaceFirst("-.*", ""))
                    .toList();
            assertThat(meals)
                    .hasSize(Integer.parseInt(row.get("events_eat")))
                    .containsAnyOf(row.get("goblin consumes"))
                    .isSubsetOf("goblin", row.get("goblin consumes"));
            assertThat(meals).filteredOn("goblin"::equals).hasSize(Integer.parseInt(row.get("kills")));
            assertThat(ticks.get(40).get("agents")).hasSize(1 + Integer.parseInt(row.get("alive_goblin")));
            assertThat(row.get("rung_idle").equals("0"))
                    .isEqualTo(row.get("rules").equals("none"));
        }
    }

    @Test
    void measuresAreWhatHappened() throws IOException {
        List<Object> args = new ArrayList<>(List.of(
                save("c.world", CORRIDOR),
                "--seed",
                1,
                "--ticks",
                4,
                "--per-tick",
                folder.resolve("ticks.csv"),
                "--every",
                3));
        Stream.of(
                        "a=first tick a fox eats a goblin",
                        "b=first tick there are no goblins",
                        "c=ever fox-1 is at cell-2-1",
                        "d=always there are 2 goblins",
                        "e=ticks when there is 1 goblin",
                        "f=times a goblin wanders",
                        "g=average number of goblins",
                        "h=the mass of fox-1",
                        "i=highest total mass of goblins",
                        "j=number of goblins that are next to a fox",
                        "Fox-1 chooses chase")
                .forEach(measure -> args.addAll(List.of("--measure", measure)));
        Map<String, String> row = rows(args.toArray()).get(0);
        assertThat("abcdefghij".chars().mapToObj(name -> row.get(Character.toString(name))))
                .containsExactly("2", "", "1", "0", "3", "6", "1.25", "12", "4", "1");
        assertThat(row)
                .containsAllEntriesOf(Map.of(
                        "fox_1_chooses_chase",
                        "1",
                        "survival_goblin",
                        "0.5",
                        "lifetime_goblin",
                        "3",
                        "alive_goblin",
                        "1",
                        "kills",
                        "1",
                        "deaths",
                        "1",
                        "rung_chase",
                        "0.4",
                        "rung_evade",
                        "0"));
        List<Map<String, String>> ticks = Rows.in(folder.resolve("ticks.csv"));
        assertThat(column(ticks, "tick")).containsExactly("0", "3", "4");
        assertThat(column(ticks, "events_eat")).containsExactly("0", "1", "1");
    }

    @Test
    void aRunEndsOnceItsStopConditionHolds() throws IOException {
        List<Map<String, String>> rows = rows(
                save("c.world", CORRIDOR),
                "--seed",
                1,
                "--ticks",
                9,
                "--until",
                "there are no goblins",
                "--vary",
                "a fox moves 0, 1 cells a tick");
        assertThat(column(rows, "ticks")).containsExactly("9", "5");
        assertThat(column(rows, "stopped")).containsExactly("0", "1");
    }

    @Test
    void aFailedRunIsARowAndIsInNoMean() throws IOException {
        Path rules = save(
                "brittle.drl",
                "rule \"brittle\" @rung(hold) when $me : Mind( tick == 3 ) then $me.stay().score(1 / ((int) $me.number(\"luck\") - 1)); end");
        Command command = sweep(
                save("c.world", CORRIDOR),
                "--rules",
                rules,
                "--seeds",
                "1..2",
                "--ticks",
                5,
                "--vary",
                "fox has luck 0..2",
                "--json",
                "--report",
                folder.resolve("r.html"));
        assertThat(command.status()).as(command.err()).isEqualTo(1);
        assertThat(command.err()).contains("2 of 6 runs failed");
        assertThat(command.out().lines().toList().get(1))
                .isEqualTo("{\"variant\":{\"fox luck\":\"1\"},\"runs\":2,\"failed\":2,\"measures\":{}}");
        List<Map<String, String>> rows = Rows.in(out());
        assertThat(column(rows, "kills")).containsExactly("2", "2", "", "", "2", "2");
        assertThat(rows.get(2)).containsEntry("status", "failed").containsEntry("ticks", "2");
        assertThat(rows.get(2).get("error")).contains("brittle.drl:1", "broke at tick 3");
        assertThat(folder.resolve("r.html")).content().contains("Failed runs", "broke at tick 3");
    }

    @Test
    void usersTextStaysTextInTheRowsAndTheReport() throws IOException {
        Path report = folder.resolve("r.html");
        List<Map<String, String>> rows = rows(
                save("c.world", CORRIDOR + "a fox has motto hello"),
                "--seed",
                1,
                "--ticks",
                1,
                "--report",
                report,
                "--vary",
                "a fox has motto \"=1+1\" | \"@x\" | \"a;-b\" | -2 | \"<script>\"");
        assertThat(column(rows, "fox motto")).containsExactly("'=1+1", "'@x", "a;'-b", "-2", "<script>");
        assertThat(report)
                .content()
                .contains("<svg", "&lt;script&gt;")
                .doesNotContain("<script", "NaN", "src=", "href=", "url(");
    }

    @Test
    void aSweepThatWasCutShortGoesOnAndGivesTheSameRows() throws IOException {
        Blueprint town = Recipe.of("town-square").motive().blueprint();
        Design design =
                new Design(Recipe.of("town-square"), town, List.of(Factor.ofFact("goblin vision-radius 2..3", town)));
        Experiment experiment =
                new Experiment(design.load(done -> {}), new Protocol(List.of(1L, 2L, 3L), 10, null, List.of(), 0));
        Sweep.Outputs outputs = new Sweep.Outputs(out(), null, null, false);
        try (Sweep first = new Sweep(design, experiment, outputs)) {
            assertThatThrownBy(() -> new Sweep(design, experiment, outputs)).hasMessageContaining("another sweep");
            assertThatThrownBy(() -> first.complete(
                            (same, runs, finished) -> {
                                Stream.of(4, 0, 2).forEach(run -> finished.accept(same.run(run, 1)));
                                throw new IllegalStateException("killed");
                            },
                            done -> {}))
                    .hasMessage("killed");
        }
        assertThat(out()).doesNotExist();
        byte[] journal = Files.readAllBytes(outputs.journal());
        Files.write(outputs.journal(), Arrays.copyOf(journal, journal.length - 1));

        List<Object> args = new ArrayList<>(List.of(
                "sweep",
                "town-square",
                "--seeds",
                "1..3",
                "--vary",
                "goblin vision-radius 2..3",
                "--out",
                out(),
                "--ticks",
                11));
        assertThat(Command.run(args.toArray()).err()).contains("an unfinished sweep");
        args.set(args.size() - 1, 10);
        assertThat(Command.run(args.toArray()).err()).contains("Resuming: 2 of 6");
        String resumed = Files.readString(out());
        assertThat(Command.run(args.toArray()).err()).contains("the file exists");
        args.add("--force");
        assertThat(Command.run(args.toArray()).err()).doesNotContain("Resuming");
        assertThat(out()).hasContent(resumed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            --vary         # gobiln vision-radius 2..3   # Did you mean goblin?
            --vary         # goblin vision-raduis 2..3   # Did you mean vision-radius?
            --vary         # goblin stumble-chance 1..2  # cannot be run with goblin stumble-chance 2
            --vary         # goblin speed 0.5..1         # needs a step
            --vary         # goblin speed 3..1           # holds no numbers
            --vary         # goblin speed 1,1            # given 1 twice
            --vary         # goblin speed 1..99999999999 # over 10000 values
            --vary         # fox,goblin speed 1..2       # more than one list
            --vary-without # none,evaed                  # evade
            --seeds        # 1-20                        # 1..20
            --seeds        # 1..3,2                      # given twice
            --measure      # x=mean curage of goblins    # no rule or fact has the predicate curage
            --measure      # kills=number of foxes       # taken by another column
            --until        # there are no gobblins       # --until: error
            --report       # no/such/folder.html         # its folder does not exist
            """)
    void aMistakeIsRefusedBeforeAnythingIsWritten(String option, String value, String message) {
        Command command = sweep("town-square", option, value);
        assertThat(command.status()).isEqualTo(2);
        assertThat(command.err()).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void intervalsAreStudentsOrForYesAndNoWilsons() {
        Estimate.Sample numbers = new Estimate.Sample(false);
        DoubleStream.of(1, 2, 3, 4, 5, Double.NaN).forEach(numbers::add);
        // The table's t for 4 degrees of freedom is 2.776.
        assertThat(numbers.estimate().high()).isCloseTo(3 + 2.776 * Math.sqrt(2.5 / 5), within(0.001));
        Estimate.Sample noes = new Estimate.Sample(true);
        DoubleStream.generate(() -> 0).limit(20).forEach(noes::add);
        assertThat(noes.estimate().interval(3, 21)).isEqualTo("[0.000, 0.161] n=20");
    }
}
