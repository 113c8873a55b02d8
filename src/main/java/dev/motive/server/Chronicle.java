package dev.motive.server;

import dev.motive.api.Simulation;
import dev.motive.mind.Decision;
import dev.motive.mind.Occurrence;
import dev.motive.mind.Rule;
import dev.motive.mind.Stage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Notes on the ticks of a run, in bounded memory. What it lets go of can be replayed. */
final class Chronicle {
    /** Decisions held for the timeline, at about eight bytes each. */
    static final int MOST_DECISIONS = 4_000_000;

    private static final int WEIGHT_OF_A_TICK = 100;
    private static final int WEIGHT_OF_AN_EVENT = 4;
    private static final int MOST_CENSUSES = 1000;

    record Happening(String type, String actor, @Nullable String target) {}

    /** Who took which rung in a tick. */
    record Beat(List<String> ids, List<String> rungs, List<Happening> events) {
        int weight() {
            return WEIGHT_OF_A_TICK + ids.size() + WEIGHT_OF_AN_EVENT * events.size();
        }
    }

    record Census(Map<String, Integer> populations, Map<String, Long> rungs) {}

    final NavigableMap<Integer, Beat> beats = new TreeMap<>();

    /** Of every {@link #stride} ticks, one. */
    final NavigableMap<Integer, Census> censuses = new TreeMap<>();

    private int stride = 1;
    private long weight;

    int stride() {
        return stride;
    }

    void note(Simulation world) {
        int tick = world.tick();
        while (tick / stride > MOST_CENSUSES) {
            stride *= 2;
            censuses.keySet().removeIf(kept -> kept % stride != 0);
        }
        if (tick % stride == 0 && !censuses.containsKey(tick)) {
            Map<String, Long> rungs = new HashMap<>();
            world.countRungs(rungs);
            censuses.put(tick, new Census(populationsOf(world.stage()), rungs));
        }
        if (!beats.containsKey(tick)) {
            keep(tick, beatOf(world));
        }
    }

    private void keep(int tick, Beat beat) {
        beats.put(tick, beat);
        weight += beat.weight();
        while (weight > MOST_DECISIONS && beats.size() > 1) {
            boolean firstIsFurther = tick - beats.firstKey() > beats.lastKey() - tick;
            weight -= (firstIsFurther ? beats.pollFirstEntry() : beats.pollLastEntry())
                    .getValue()
                    .weight();
        }
    }

    void forgetAfter(int tick) {
        weight -= beats.tailMap(tick, false).values().stream()
                .mapToLong(Beat::weight)
                .sum();
        beats.tailMap(tick, false).clear();
        censuses.tailMap(tick, false).clear();
    }

    @Nullable
    Integer lastEventfulBefore(int tick) {
        return beats.headMap(tick, false).descendingMap().entrySet().stream()
                .filter(beat -> !beat.getValue().events.isEmpty())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    Chronicle upTo(int tick) {
        Chronicle copy = new Chronicle();
        beats.headMap(tick, true).forEach(copy::keep);
        if (tick / stride > MOST_CENSUSES / 4 || stride == 1) {
            copy.stride = stride;
        }
        copy.censuses.putAll(censuses.headMap(tick, true));
        return copy;
    }

    /** Off a board most things are one of a kind, so only the characters are counted. */
    static Map<String, Integer> populationsOf(Stage stage) {
        Map<String, Integer> populations = new HashMap<>();
        (stage.hasBoard() ? stage.placed(thing -> !stage.isScenery(thing)) : Cast.agentsOf(stage))
                .forEach(thing -> populations.merge(Cast.kindOf(thing), 1, Integer::sum));
        return new TreeMap<>(populations);
    }

    private static Beat beatOf(Simulation world) {
        List<Decision> decisions = world.outcome().decisions();
        String[] ids = new String[decisions.size()];
        String[] rungs = new String[ids.length];
        for (int at = 0; at < ids.length; at++) {
            Rule rule = decisions.get(at).rule();
            ids[at] = decisions.get(at).agent().id();
            rungs[at] = rule == null ? "" : rule.rung();
        }
        List<Happening> events = world.outcome().events().stream()
                .filter(Chronicle::isNews)
                .map(event -> new Happening(event.type(), event.actor().id(), Objects.toString(event.target(), null)))
                .toList();
        return new Beat(List.of(ids), List.of(rungs), events);
    }

    /** What an ordinary step on a board gives off, such as a footfall, would fill a lane. */
    static boolean isNews(Occurrence event) {
        return event.place() < 0 || !event.rule().scope().verbs().contains("go");
    }
}
