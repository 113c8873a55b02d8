package dev.motive.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.motive.input.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveWorldTest {
    private static final Setting TOWN = Motive.world("town-square").load();

    @TempDir
    Path folder;

    private static List<Turn> play(LiveWorld world, int ticks) {
        return IntStream.range(0, ticks).mapToObj(tick -> world.step()).toList();
    }

    @Test
    void worldsOfOneSettingShareNothing() {
        List<Turn> alone = play(TOWN.open(7, 1), 60);
        List<List<Turn>> together = IntStream.range(0, 6)
                .parallel()
                .mapToObj(number -> {
                    LiveWorld town = TOWN.open(7, 2);
                    town.tell(number % 2 == 0 ? new Changes() : new Changes().set("fox", "vision-radius", 0));
                    return play(town, 60);
                })
                .toList();
        assertThat(List.of(together.get(0), together.get(2), together.get(4))).containsOnly(alone);
        assertThat(together.get(1)).isEqualTo(together.get(5)).isNotEqualTo(alone);
    }

    @Test
    void aListenerHearsEachEventUntilItIsStopped() {
        LiveWorld town = TOWN.open(7);
        List<Frame.Event> heard = new ArrayList<>();
        Runnable stop = town.listen(heard::add);
        List<Frame.Event> happened =
                play(town, 30).stream().flatMap(turn -> turn.events().stream()).toList();
        stop.run();
        play(town, 30);
        assertThat(heard).isNotEmpty().isEqualTo(happened);
    }

    @Test
    void aLineIsAnsweredOrRefused() {
        LiveWorld town = TOWN.open(7);
        assertThat(town.say("@fox the goblin is at cell-1-1")).startsWith("told the fox-1");
        assertThatThrownBy(() -> town.say("@fxo hello")).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> town.tell(new Changes().sees("fox-1", List.of())))
                .hasMessageContaining("only a hosted world");
        town.step();
        assertThat(town.frame().replies())
                .as("what was refused has changed nothing")
                .hasSize(1);
    }

    @Test
    void aRecordingGoesOnThroughASaveOverItAndARefusalToRecordElsewhere() {
        Path file = folder.resolve("town.motive");
        try (LiveWorld town = TOWN.open(7)) {
            town.record(file);
            play(town, 2);
            town.save(file, true);
            play(town, 2);
            assertThatThrownBy(() -> town.record(folder.resolve("notes.txt"))).isInstanceOf(BadInput.class);
            play(town, 2);
        }
        assertThat(Motive.world(file.toString()).open(0).tick()).isEqualTo(6);
    }

    @Test
    void aSavedRunGoesOnAsItWouldHave() {
        Path file = folder.resolve("town.motive");
        LiveWorld town = TOWN.open(7);
        play(town, 10);
        town.say("drop food at cell-1-1");
        town.save(file);
        assertThatThrownBy(() -> town.save(file)).hasMessageContaining("the file exists");
        assertThat(play(Motive.world(file.toString()).open(0), 20)).isEqualTo(play(town, 20));

        LiveWorld idle = Motive.world(file.toString()).without("ladder.drl").open(0);
        assertThat(idle.step().decisions()).isNotEmpty().allMatch(decision -> decision.rung() == null);
    }

    @Test
    void itCanBeRewoundEditedAndStartedAgain() {
        LiveWorld town = TOWN.open(7);
        List<Turn> first = play(town, 10);
        town.rewind(4);
        assertThat(town.step()).isEqualTo(first.get(4));

        town.edit(Motive.world("town-square")
                .ruleText("rule \"nap\" @rung(nap) @rank(5000) when $me : Mind() then $me.stay(); end")
                .load());
        assertThat(town.step().decision("fox-1").rung()).isEqualTo("nap");
        assertThat(town.why("fox-1", 5).chosen().rule())
                .isEqualTo(first.get(4).decision("fox-1").rule());

        town.restart(TOWN, 7);
        assertThat(play(town, 10)).isEqualTo(first);
    }
}
