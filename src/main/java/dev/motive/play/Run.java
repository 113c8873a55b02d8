package dev.motive.play;

import dev.motive.api.History;
import dev.motive.api.Simulation;
import dev.motive.language.Reply;
import java.util.Optional;
import java.util.function.Supplier;

/** The running world that a game is played on. */
public interface Run {
    /** For reading. */
    Simulation now();

    Reply enter(String kind, String line);

    void step();

    /** Whether others play in it too. Time then passes by the clock, and nobody may take it back or look behind it. */
    default boolean isShared() {
        return false;
    }

    /** Without one, nothing can be undone or saved. */
    default Optional<History> history() {
        return Optional.empty();
    }

    /** Without them, the game cannot be saved or restored by typing. */
    default Optional<SavedGames> savedGames() {
        return Optional.empty();
    }

    static Run of(Simulation simulation) {
        return of(simulation, simulation::step);
    }

    /** With some other way to run a tick, such as one that also checks it. */
    static Run of(Simulation simulation, Runnable stepping) {
        return new Run() {
            @Override
            public Simulation now() {
                return simulation;
            }

            @Override
            public Reply enter(String kind, String line) {
                return simulation.enter(kind, line);
            }

            @Override
            public void step() {
                stepping.run();
            }
        };
    }

    static Run of(Supplier<History> history) {
        return (OnHistory) history::get;
    }

    /** One on a history, which may be another from one line to the next. */
    interface OnHistory extends Run {
        History current();

        @Override
        default Simulation now() {
            return current().now();
        }

        @Override
        default Reply enter(String kind, String line) {
            return current().enter(kind, line);
        }

        @Override
        default void step() {
            current().step();
        }

        @Override
        default Optional<History> history() {
            return Optional.of(current());
        }
    }
}
