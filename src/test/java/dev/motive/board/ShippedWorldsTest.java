package dev.motive.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Frame;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.format.WorldFiles;
import dev.motive.mind.Rule;
import dev.motive.testing.Play;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedWorldsTest {
    static final List<String> BOARDS = List.of("town-square", "market-row", "chapel-yard", "spider-web");

    static Set<String> everyWorld() {
        return WorldFiles.shipped().keySet();
    }

    @ParameterizedTest
    @MethodSource("everyWorld")
    void loadsWithoutAWarningAndRunsAlikeInAnyBatches(String name) {
        Setting setting = Play.load("include " + name, "");
        assertThat(setting.warnings()).isEmpty();
        assertThat(Play.of(setting, 3).ticks(60).now().tick()).isEqualTo(60);
    }

    @ParameterizedTest
    @FieldSource("BOARDS")
    void hasHuntingThroughoutOnMostSeeds(String name) {
        Setting setting = Play.load("include " + name, "");
        assertThat(LongStream.range(0, 10).filter(seed -> staysLively(setting.start(seed))))
                .hasSizeGreaterThanOrEqualTo(8);
    }

    private static boolean staysLively(Simulation run) {
        Set<Integer> stretchesWithKills = new HashSet<>();
        int kills = 0;
        int ofTheMotionless = 0;
        for (Frame before = run.frame(); run.tick() < 1000; before = run.frame()) {
            run.step();
            for (Frame.Agent victim : before.agents()) {
                if (run.events().stream()
                        .anyMatch(event ->
                                event.type().equals("eat") && victim.id().equals(event.target()))) {
                    stretchesWithKills.add(before.tick() / 200);
                    kills++;
                    ofTheMotionless +=
                            "evade".equals(victim.rung()) && victim.plan().isEmpty() ? 1 : 0;
                }
            }
        }
        assertThat(2 * ofTheMotionless).isLessThan(kills);
        return stretchesWithKills.size() == 5
                && run.frame().agents().stream()
                                .map(Frame.Agent::kind)
                                .distinct()
                                .count()
                        == 2;
    }

    @Test
    void everyRungFiresOnSomeBoard() {
        Map<String, Long> taken = new HashMap<>();
        for (String name : BOARDS) {
            for (Simulation run = Play.load("include " + name, "").start(0); run.tick() < 500; run.countRungs(taken)) {
                run.step();
            }
        }
        List<String> ladder = Play.load("include town-square", "").rules().stream()
                .map(Rule::rung)
                .filter(rung -> !rung.isEmpty())
                .distinct()
                .toList();
        assertThat(ladder)
                .containsExactly("deliver", "carry", "escape", "evade", "avoid", "chase", "forage", "hold", "wander");
        assertThat(taken).containsOnlyKeys(ladder);
    }
}
