package dev.motive.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Simulation;
import dev.motive.testing.Play;
import dev.motive.world.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForkTest {
    @ParameterizedTest
    @ValueSource(strings = {"town-square", "spider-web", "guard-post", "wolf-sheep-grass", "daily-schedule"})
    void aRunThatIsForkedAtEveryTickGoesAsOneThatNeverIs(String world) {
        Simulation whole = Play.load("include " + world, "").start(3, 1);
        Simulation forked = whole.fork();
        for (int tick = 0; tick < 150; tick++) {
            whole.step();
            forked.step();
            forked = forked.fork();
            assertThat(forked.frame()).isEqualTo(whole.frame());
        }
        assertThat(Snapshot.of(forked.stage().state()))
                .isEqualTo(Snapshot.of(whole.stage().state()));
    }

    @Test
    void aForkKeepsRoomsHoldersAndEditsAndSharesNothing() {
        Simulation house = Play.load("""
                        the hall leads north to the attic. the box is in the attic. the key is in the box
                        ann is a guard. ann is in the hall. guards are npc
                        """, "").start(0, 1);
        house.say("a guard sees 9 cells");
        house.say("@ann the key is in the attic");
        Snapshot before = Snapshot.of(house.stage().state());
        Simulation fork = house.fork();
        assertThat(Snapshot.of(fork.stage().state())).isEqualTo(before);

        assertThat(fork.say("remove the box").accepted()).isTrue();
        fork.step();
        assertThat(fork.frame().replies()).hasSize(3);
        assertThat(Snapshot.of(house.stage().state())).isEqualTo(before);
    }
}
