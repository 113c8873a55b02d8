package dev.motive.bench;

import dev.motive.api.Motive;
import dev.motive.api.Setting;
import dev.motive.api.Throughput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How much teams and rumour slow the benchmark's world. The entrants take turns, so that all meet the same machine. */
public final class TeamsBenchmark {
    private static final int TICKS = 40;
    private static final int ROUNDS = 3;
    private static final Duration TURN = Duration.ofSeconds(1);

    /** Everyone has three teams to test: SELF, RACE and a tribe. */
    private static final String TRIBES = """
            the horde is a guild. the horde orders its team to flee foxes. goblins serve the horde
            the pack is a guild. the pack orders its team to hunt goblins. foxes serve the pack
            goblins as a race follow goblins
            """;

    /** Any two of a kind who meet make a team, as well. */
    private static final String RECRUITING = """
            foxes want company. foxes provide company
            goblins want help. goblins provide help
            """;

    private TeamsBenchmark() {}

    public static void main(String[] arguments) {
        int threads = Runtime.getRuntime().availableProcessors();
        for (int agents : List.of(1_000, 10_000)) {
            String world = Workload.of(agents).sentences();
            Map<String, Setting> entrants = new LinkedHashMap<>();
            entrants.put("without", Motive.sentences(world).load());
            entrants.put("teams", Motive.sentences(world + TRIBES).load());
            entrants.put(
                    "recruiting", Motive.sentences(world + TRIBES + RECRUITING).load());
            entrants.put(
                    "rumour",
                    Motive.sentences(world + "the world uses the rules board and rumour")
                            .load());
            Map<String, List<Throughput>> results = new LinkedHashMap<>();
            for (int round = agents == 1_000 ? -2 : -1; round < ROUNDS; round++) {
                for (Map.Entry<String, Setting> entrant : entrants.entrySet()) {
                    Throughput result = Throughput.measure(entrant.getValue(), 0, threads, TICKS, TURN);
                    if (round >= 0) {
                        results.computeIfAbsent(entrant.getKey(), name -> new ArrayList<>())
                                .add(result);
                    }
                }
            }
            System.out.printf(Locale.ROOT, "%n%,d agents, %d threads: median decisions a second%n", agents, threads);
            long plain = median(results.values().iterator().next());
            results.forEach((name, rounds) -> System.out.printf(
                    Locale.ROOT,
                    "  %-12s %,10d  %.2f  %d%% obey a team%n",
                    name,
                    median(rounds),
                    (double) median(rounds) / plain,
                    100
                            * rounds.get(0).rungs().getOrDefault("team", 0L)
                            / rounds.get(0).decisions()));
        }
    }

    private static long median(List<Throughput> rounds) {
        return rounds.stream()
                .mapToLong(Throughput::decisionsPerSecond)
                .sorted()
                .toArray()[rounds.size() / 2];
    }
}
