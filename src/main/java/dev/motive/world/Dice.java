package dev.motive.world;

/** Rolls that depend on the seed, the tick, who rolls and what for, and on nothing else. */
public record Dice(long seed) {
    /** From 0 up to, and not including, 1. */
    public double roll(int tick, Entity roller, String purpose, int nth) {
        long bits = mix(mix(mix(mix(seed) + tick) ^ roller.dieFace) + ((long) purpose.hashCode() << 32) + nth);
        return (bits >>> 11) * 0x1.0p-53;
    }

    /** FNV-1a, since {@link String#hashCode} would give some pairs of ids the same luck. */
    static long hash(String id) {
        long hash = 0xCBF29CE484222325L;
        for (int at = 0; at < id.length(); at++) {
            hash = (hash ^ id.charAt(at)) * 0x100000001B3L;
        }
        return hash;
    }

    /** SplitMix64, spelled out because recordings must replay whatever a library or the JDK changes. */
    private static long mix(long value) {
        long bits = value + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
