package dev.motive.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RecentTest {
    private final Recent<String> recent = new Recent<>(2);

    @Test
    void aThingCountsOnceAndIsKeptByUseOfAnyKey() {
        recent.put(List.of("a", "b", "c"), "first");
        recent.put(List.of("d", "e"), "second");
        recent.get("b");
        recent.put(List.of("f"), "third");
        assertThat(List.of("a", "c", "d", "e", "f"))
                .map(recent::get)
                .containsExactly("first", "first", null, null, "third");
    }

    @Test
    void aKeyThatANewerThingHasTakenOutlastsTheOlder() {
        recent.put(List.of("a", "shared"), "first");
        recent.put(List.of("b", "shared"), "second");
        recent.put(List.of("c"), "third");
        assertThat(List.of("a", "shared")).map(recent::get).containsExactly(null, "second");
    }
}
