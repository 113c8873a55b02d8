package dev.motive.search;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first search of a graph that admits each node at only one distance from the start. It finds the path that a
 * {@link Flood} would, and where little is in the way it looks at nothing else.
 */
public final class Descent {
    private Descent() {}

    /** The edges of the first path of this length, or null. */
    public static byte @Nullable [] from(int start, Flood.Graph graph, int length) {
        byte[] edges = new byte[length];
        int[] nodes = new int[length + 1];
        nodes[0] = start;
        IntSet deadEnds = null;
        for (int depth = 0, edge = 0; depth < length; edge++) {
            if (edge < graph.edgeCount(nodes[depth])) {
                int next = graph.follow(nodes[depth], edge);
                if (next != Flood.NONE
                        && graph.admits(next, depth + 1)
                        && (deadEnds == null || !deadEnds.contains(next))) {
                    edges[depth] = (byte) edge;
                    nodes[++depth] = next;
                    edge = -1;
                }
            } else if (depth == 0) {
                return null;
            } else {
                deadEnds = deadEnds == null ? new IntOpenHashSet() : deadEnds;
                deadEnds.add(nodes[depth]);
                edge = edges[--depth];
            }
        }
        return edges;
    }
}
