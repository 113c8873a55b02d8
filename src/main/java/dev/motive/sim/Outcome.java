package dev.motive.sim;

import dev.motive.mind.Decision;
import dev.motive.mind.Occurrence;
import java.util.List;

/** What was decided in a tick, by every agent that was alive at its start, and what happened. */
public record Outcome(int tick, List<Decision> decisions, List<Occurrence> events) {}
