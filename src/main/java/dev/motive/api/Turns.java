package dev.motive.api;

import dev.motive.mind.Decision;
import dev.motive.mind.Hosting;
import dev.motive.mind.Rule;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Copies the last tick's outcome into a {@link Turn}. */
final class Turns {
    private Turns() {}

    static Turn of(Simulation world) {
        WorldState state = world.stage().state();
        List<Turn.Request> requests = new ArrayList<>();
        List<Frame.Event> events = new ArrayList<>();
        for (Frame.Event event : world.events()) {
            if (world.stage().isHosted() && event.type().equals(Hosting.REQUEST)) {
                requests.add(requestOf(event));
            } else {
                events.add(event);
            }
        }
        List<Turn.Decision> decisions = world.outcome().decisions().stream()
                .sorted(Comparator.comparing(Decision::agent))
                .map(decision -> decisionOf(state, decision))
                .toList();
        return new Turn(world.tick(), decisions, requests, events);
    }

    private static Turn.Request requestOf(Frame.Event event) {
        Map<String, Object> details = new TreeMap<>(event.details());
        String verb = String.valueOf(details.remove(Hosting.VERB));
        return new Turn.Request(verb, event.actor(), event.target(), event.at(), details);
    }

    private static Turn.Decision decisionOf(WorldState state, Decision decision) {
        Rule rule = decision.rule();
        List<String> path = new ArrayList<>(decision.plan().size());
        int place = decision.here();
        for (Direction way : decision.plan()) {
            place = state.exit(place, way);
            if (place != Cells.NOWHERE) {
                path.add(state.nameOf(place));
            } else {
                break;
            }
        }
        String aim = nameOf(state, Hosting.aimOf(decision));
        return new Turn.Decision(
                decision.agent().id(),
                rule == null ? null : rule.rung(),
                rule == null ? null : rule.name(),
                decision.goal(),
                decision.mood(),
                decision.target(),
                nameOf(state, Hosting.targetPlaceOf(decision)),
                aim != null ? aim : after(path.size(), path),
                after(decision.strides(), path),
                path);
    }

    private static @Nullable String after(int steps, List<String> path) {
        return steps == 0 || path.isEmpty() ? null : path.get(Math.min(steps, path.size()) - 1);
    }

    private static @Nullable String nameOf(WorldState state, int place) {
        return place == Cells.NOWHERE ? null : state.nameOf(place);
    }
}
