package dev.motive.search;

import java.util.Arrays;

/** The states that a search has met, each a row of codes, numbered in the order in which they were met. */
public final class StateTable {
    public static final int NONE = -1;

    private static final int FIRST_CAPACITY = 64;

    private char[] codes = new char[FIRST_CAPACITY];
    private int[] starts = new int[FIRST_CAPACITY + 1];
    private int[] parents = new int[FIRST_CAPACITY];
    private int size;

    /** A row's hash, and one more than its number. With the hash at hand, a wrong row is seldom read. */
    private long[] slots = new long[2 * FIRST_CAPACITY];

    StateTable() {}

    /** How many codes it holds in all. */
    int bulk() {
        return starts[size];
    }

    public int size() {
        return size;
    }

    public char[] state(int number) {
        return Arrays.copyOfRange(codes, starts[number], starts[number + 1]);
    }

    /** The state from which it was first reached, or {@link #NONE} for the start. */
    public int parent(int number) {
        return parents[number];
    }

    /** Its number, or {@link #NONE}. */
    public int find(char[] state) {
        return (int) slots[slotOf(state, hashOf(state))] - 1;
    }

    /** Call only for a state that is not there yet. */
    void add(char[] state, int parent) {
        int hash = hashOf(state);
        slots[slotOf(state, hash)] = (long) hash << Integer.SIZE | (size + 1);
        starts[size + 1] = starts[size] + state.length;
        if (starts[size + 1] > codes.length) {
            codes = Arrays.copyOf(codes, starts[size + 1] + codes.length / 2);
        }
        System.arraycopy(state, 0, codes, starts[size], state.length);
        parents[size] = parent;
        if (++size == parents.length) {
            grow();
        }
    }

    private static int hashOf(char[] state) {
        long hash = 1;
        for (char code : state) {
            hash = (hash + code) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> Integer.SIZE);
    }

    private int slotOf(char[] state, int hash) {
        int mask = slots.length - 1;
        int slot = hash >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != 0 && !holds(slots[slot], state, hash)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private boolean holds(long entry, char[] state, int hash) {
        int number = (int) entry - 1;
        return (int) (entry >>> Integer.SIZE) == hash
                && Arrays.equals(codes, starts[number], starts[number + 1], state, 0, state.length);
    }

    private void grow() {
        starts = Arrays.copyOf(starts, 2 * size + 1);
        parents = Arrays.copyOf(parents, 2 * size);
        long[] old = slots;
        slots = new long[2 * old.length];
        int mask = slots.length - 1;
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >>> Integer.SIZE) >>> Integer.numberOfLeadingZeros(mask);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                slots[slot] = entry;
            }
        }
    }
}
