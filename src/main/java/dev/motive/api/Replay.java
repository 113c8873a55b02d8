package dev.motive.api;

import dev.motive.history.Input;
import dev.motive.history.Keyframe;
import dev.motive.history.Log;

/** Plays a log again, from the nearest keyframe. */
record Replay(Log log, Settings settings) {
    /** The tick itself is always run, since its decisions and events are in no keyframe. */
    Simulation to(int tick, int inputCount) {
        Keyframe keyframe = log.keyframeBefore(tick).orElse(null);
        int taken = keyframe == null ? 0 : keyframe.inputs();
        Setting setting = settings.of(log.editionAfter(taken));
        Simulation simulation = keyframe == null
                ? setting.start(log.seed(), settings.threads)
                : setting.resume(keyframe.content(), log.seed(), settings.threads);
        feed(simulation, taken, inputCount, tick);
        runTo(simulation, tick);
        return simulation;
    }

    /** Gives it some inputs, each at its tick, and runs nothing after {@code lastTick}. */
    private void feed(Simulation simulation, int from, int to, int lastTick) {
        for (int number = from; number < to; number++) {
            Input input = log.input(number);
            runTo(simulation, input.tick() - 1);
            if (input.isEdit()) {
                simulation.use(settings.of(log.editionAfter(number + 1)));
            } else {
                simulation.enterAgain(input, Math.min(lastTick, simulation.tick() + input.ticks()));
            }
        }
    }

    private static void runTo(Simulation simulation, int tick) {
        while (simulation.tick() < tick) {
            simulation.step();
        }
    }
}
