package dev.motive.search;

import java.util.Arrays;

/**
 * A breadth-first search that spreads a layer at a time, only as far as it is asked to. It is made to be started again
 * and again without allocating or clearing anything.
 */
public final class Flood {
    /** No node, and no distance. Nodes are any other int. */
    public static final int NONE = 0;

    public static final int UNREACHED = -1;

    private static final int SCRAMBLER = 0x9E3779B9;

    /** What is searched. Edges are tried in order, which settles ties between shortest paths. */
    public interface Graph {
        /** A bit for each edge that may lead somewhere. */
        int edges(int node);

        /** The node at the end of an edge, or {@link #NONE}. */
        int follow(int node, int edge);

        /** Whether a node may be entered, so many steps from the start. */
        boolean admits(int node, int steps);
    }

    private int[] nodes = new int[256];
    private int[] parents = new int[256];
    private int[] distances = new int[256];
    private byte[] edges = new byte[256];
    private int size;
    private int frontier;
    private int depth;

    /** A hash table of {@code base + index}. Raising the base empties it. */
    private int[] slots = new int[1024];

    private int base = 1;

    /** Forgets the last search. Add sources next. */
    public void restart() {
        if (base > Integer.MAX_VALUE / 2) {
            Arrays.fill(slots, 0);
            base = 1;
        }
        base += size;
        size = 0;
        frontier = 0;
        depth = 0;
    }

    public void addSource(int node) {
        int slot = slotOf(node);
        if (slots[slot] < base) {
            add(slot, node, UNREACHED, 0);
        }
    }

    /** Reaches one step further. Returns false, and stays as it was, when nothing is left to reach. */
    public boolean spread(Graph graph) {
        int end = size;
        depth++;
        for (int index = frontier; index < end; index++) {
            int node = nodes[index];
            for (int rest = graph.edges(node); rest != 0; rest &= rest - 1) {
                int edge = Integer.numberOfTrailingZeros(rest);
                int next = graph.follow(node, edge);
                if (next != NONE) {
                    int slot = slotOf(next);
                    if (slots[slot] < base && graph.admits(next, depth)) {
                        add(slot, next, index, edge);
                    }
                }
            }
        }
        frontier = end;
        depth -= size == end ? 1 : 0;
        return size > end;
    }

    /** How far it has spread. */
    public int depth() {
        return depth;
    }

    public int size() {
        return size;
    }

    /** Nodes are numbered from 0 in the order in which they were reached. */
    public int node(int number) {
        return nodes[number];
    }

    /** Steps from the nearest source, or {@link #UNREACHED}. */
    public int distanceTo(int node) {
        int index = slots[slotOf(node)] - base;
        return index < 0 ? UNREACHED : distances[index];
    }

    /** The edges of a shortest path to a node that has been reached. */
    public byte[] pathTo(int node) {
        int index = slots[slotOf(node)] - base;
        byte[] path = new byte[distances[index]];
        for (int step = path.length - 1; step >= 0; step--) {
            path[step] = edges[index];
            index = parents[index];
        }
        return path;
    }

    private void add(int slot, int node, int parent, int edge) {
        slots[slot] = base + size;
        nodes[size] = node;
        parents[size] = parent;
        distances[size] = depth;
        edges[size] = (byte) edge;
        if (++size == nodes.length) {
            grow();
        }
    }

    /**
     * The slot that holds a node, or the free one where it belongs. Any int will do, but the first try suits a row and
     * a column of 16 bits each: the table is read as a square, so nodes that lie close together never collide.
     */
    private int slotOf(int node) {
        int mask = slots.length - 1;
        // With 1,024 slots this is 11, which makes one row count for 32 columns.
        int rowShift = Integer.numberOfLeadingZeros(mask) / 2;
        int slot = (node + (node >>> rowShift)) & mask;
        while (slots[slot] >= base && nodes[slots[slot] - base] != node) {
            // Neighbours fill long runs of slots, so it leaps. An odd leap comes to every slot in the end.
            int leap = ((node * SCRAMBLER) >>> 8) | 1;
            slot = (slot + leap) & mask;
        }
        return slot;
    }

    private void grow() {
        nodes = Arrays.copyOf(nodes, size * 2);
        parents = Arrays.copyOf(parents, size * 2);
        distances = Arrays.copyOf(distances, size * 2);
        edges = Arrays.copyOf(edges, size * 2);
        slots = new int[slots.length * 2];
        for (int index = 0; index < size; index++) {
            slots[slotOf(nodes[index])] = base + index;
        }
    }
}
