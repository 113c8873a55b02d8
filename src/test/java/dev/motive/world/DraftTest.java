package dev.motive.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Long lists of memories and timers are indexed while they are changed. Each is held here to a plain list. */
class DraftTest {
    private static final int CHANGES = 2000;

    /** "Aa" and "BB" have one hash. */
    private static final List<String> STEMS = List.of("Aa", "BB");

    private final Random dice = new Random(0);
    private final WorldState state = new WorldState(Board.NONE, 0);
    private final Entity owl = state.ensure("owl");

    private String anyOf(int names) {
        return STEMS.get(dice.nextInt(2)) + dice.nextInt(names / 2);
    }

    private void inOneTransaction(Runnable change) {
        state.atomically(() -> {
            for (int done = 0; done < CHANGES; done++) {
                change.run();
            }
            return true;
        });
    }

    private Recollection anyNews() {
        String source = dice.nextBoolean() ? Recollection.SEEN : Recollection.HEARD;
        return Recollection.ofFact(anyOf(100), anyOf(2), List.of(Value.of(dice.nextInt())), source, dice.nextInt(9));
    }

    @Test
    void newsTakesThePlaceOfWhatIsNoNewerAndGoesLast() {
        List<Recollection> expected = new ArrayList<>();
        for (int tick = 0; tick < 2; tick++) {
            inOneTransaction(() -> {
                Recollection news = anyNews();
                state.learn(owl, news);
                if (expected.stream().noneMatch(old -> old.isReplacedBy(news) && old.tick() > news.tick())) {
                    expected.removeIf(news::isReplacedBy);
                    expected.add(news);
                }
            });
            assertThat(owl.recollections()).hasSizeGreaterThan(300).isEqualTo(expected);
        }
    }

    @Test
    void aTransactionThatBreaksLeavesTheMemoriesOfTheLast() {
        inOneTransaction(() -> state.learn(owl, anyNews()));
        List<Recollection> before = List.copyOf(owl.recollections());
        assertThatThrownBy(() -> inOneTransaction(() -> {
                    state.learn(owl, anyNews());
                    assertThat(dice.nextInt(500)).isPositive();
                }))
                .isInstanceOf(AssertionError.class);
        assertThat(owl.recollections()).isEqualTo(before);
    }

    @Test
    void timersAreStoppedByPredicateAndByValue() {
        List<Timer> expected = new ArrayList<>();
        inOneTransaction(() -> {
            String predicate = anyOf(20);
            Value value = Value.of(anyOf(20));
            boolean whole = dice.nextInt(20) == 0;
            Predicate<Timer> stops = timer -> timer.predicate().equals(predicate)
                    && (whole || (timer.amends() && timer.values().contains(value)));
            assertThat(
                            whole
                                    ? state.timers().stop(owl, predicate)
                                    : state.timers().stop(owl, predicate, value))
                    .isEqualTo(expected.stream().filter(stops).toList());
            expected.removeIf(stops);
            Timer.Undo undo = dice.nextInt(4) == 0 ? Timer.Undo.RESTORE : Timer.Undo.EXCLUDE;
            expected.add(new Timer(1 + dice.nextInt(9), undo, predicate, List.of(value)));
            state.timers().start(owl, expected.get(expected.size() - 1));
        });
        assertThat(owl.timers()).hasSizeGreaterThan(100).isEqualTo(expected);
    }
}
