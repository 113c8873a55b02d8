package dev.motive.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrewTest {
    private static final List<Integer> STARTS = IntStream.range(0, 100).boxed().toList();

    private final Crew crew = new Crew(3, 1);

    @Test
    void theEarliestBatchThatFailsIsReportedThoughALaterOneFailedSooner() {
        CompletableFuture<Void> laterIsFailing = new CompletableFuture<>();
        assertThatThrownBy(() -> crew.perRange(STARTS.size(), (from, to) -> {
                    if (from == 0) {
                        laterIsFailing.join();
                    } else {
                        laterIsFailing.complete(null);
                    }
                    throw new IllegalStateException("batch " + from);
                }))
                .hasMessage("batch 0");
        assertThat(crew.perRange(STARTS.size(), (from, to) -> from)).isEqualTo(STARTS);
    }

    @Test
    void anInterruptedCallerGetsEveryResultAndStaysInterrupted() {
        Thread.currentThread().interrupt();
        List<Integer> results = crew.perRange(STARTS.size(), (from, to) -> from);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(results).isEqualTo(STARTS);
    }

    @Test
    void crewsThatShareTheHelpersEachGetTheirOwnResults() {
        assertThat(IntStream.range(0, 200)
                        .parallel()
                        .mapToObj(world -> new Crew(3, 1)
                                .perRange(STARTS.size(), (from, to) -> world).stream()
                                        .allMatch(result -> result == world)))
                .containsOnly(true);
    }
}
