package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Value;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Goes by a hosted game's walking distances wherever it has given one, and leaves the path there to the game. */
final class ReportedWays extends Navigator {
    private final Int2IntOpenHashMap stepsByPlace = new Int2IntOpenHashMap();

    private ReportedWays(Mind mind, List<Value> reported) {
        super(mind);
        for (Value entry : reported) {
            String text = entry.text();
            int space = text.lastIndexOf(' ');
            int place = space < 0 ? Cells.NOWHERE : mind.stage.state.placeNamed(text.substring(0, space));
            int steps = NumberUtils.toInt(text.substring(space + 1), NO_WAY);
            if (place != Cells.NOWHERE) {
                stepsByPlace.mergeInt(place, steps, Math::min);
            }
        }
    }

    static Navigator orOwn(Mind mind) {
        List<Value> reported = mind.entity.ownValues(Hosting.STEPS_TO);
        return reported.isEmpty() ? new Navigator(mind) : new ReportedWays(mind, reported);
    }

    IntStream places() {
        return stepsByPlace.keySet().intStream();
    }

    boolean knows(int place) {
        return stepsByPlace.containsKey(place);
    }

    Course courseTo(@Nullable Belief target, int place, int margin) {
        return new Course(List.of(), target, place, stepsTo(place), stepsTo(place) <= margin, null);
    }

    @Override
    int stepsTo(int place) {
        return knows(place) ? stepsByPlace.get(place) : super.stepsTo(place);
    }

    @Override
    @Nullable
    Belief nearest(List<Belief> candidates) {
        return candidates.stream()
                .filter(candidate -> stepsTo(candidate.at) < NO_WAY)
                .min(Comparator.comparingInt((Belief candidate) -> stepsTo(candidate.at))
                        .thenComparing(Belief.NATURAL_ORDER))
                .orElse(null);
    }
}
