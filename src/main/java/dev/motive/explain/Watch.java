package dev.motive.explain;

import dev.motive.mind.Stage;
import dev.motive.mind.Witness;

/** Follows a run, which hands it each thing that it does: setting the world up, typing lines, running a tick. */
public interface Watch {
    Watch NONE = (stage, work) -> work.run();

    /** Must run the work, once. */
    void over(Stage stage, Runnable work);

    /** Puts a witness on the stage for the time, beside any that is there already. */
    static Watch by(Witness witness) {
        return (stage, work) -> {
            Witness earlier = stage.witness();
            stage.setWitness(earlier == null ? witness : earlier.and(witness));
            try {
                work.run();
            } finally {
                stage.setWitness(earlier);
            }
        };
    }
}
