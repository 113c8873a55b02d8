package dev.motive.sim;

import dev.motive.mind.Occurrence;
import dev.motive.mind.Stage;
import java.util.List;
import java.util.function.Supplier;

/** Changes that come from outside, between ticks. */
public final class Tidings {
    private Tidings() {}

    /** Makes them, and lets the rules perceive and answer the events that they give. It happens whole or not at all. */
    public static Outcome of(Stage stage, Crew crew, Supplier<List<Occurrence>> changes) {
        Aftermath aftermath = new Aftermath(stage, crew);
        stage.setBetweenTicks(true);
        try {
            return stage.state().atomically(() -> {
                aftermath.announce(changes.get());
                return aftermath.outcome(List.of());
            });
        } finally {
            stage.setBetweenTicks(false);
        }
    }
}
