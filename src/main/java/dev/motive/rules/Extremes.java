package dev.motive.rules;

/**
 * What constraints call in place of {@link Math}'s own. Given a whole number and a fraction, MVEL may choose the method
 * for two whole numbers, so here each mixture has its own. It is public only because rules are compiled into other packages.
 */
public final class Extremes {
    /** For {@link Terms}, where no types are declared and MVEL would guess among overloads. A whole number stays whole. */
    public static final class Untyped {
        private Untyped() {}

        public static Number max(Number one, Number other) {
            return Double.isNaN(one.doubleValue()) || one.doubleValue() >= other.doubleValue() ? one : other;
        }

        public static Number min(Number one, Number other) {
            return Double.isNaN(one.doubleValue()) || one.doubleValue() <= other.doubleValue() ? one : other;
        }
    }

    private Extremes() {}

    public static int max(int one, int other) {
        return Math.max(one, other);
    }

    public static long max(long one, long other) {
        return Math.max(one, other);
    }

    public static double max(double one, double other) {
        return Math.max(one, other);
    }

    public static double max(int one, double other) {
        return Math.max((double) one, other);
    }

    public static double max(double one, int other) {
        return Math.max(one, (double) other);
    }

    public static double max(long one, double other) {
        return Math.max((double) one, other);
    }

    public static double max(double one, long other) {
        return Math.max(one, (double) other);
    }

    public static int min(int one, int other) {
        return Math.min(one, other);
    }

    public static long min(long one, long other) {
        return Math.min(one, other);
    }

    public static double min(double one, double other) {
        return Math.min(one, other);
    }

    public static double min(int one, double other) {
        return Math.min((double) one, other);
    }

    public static double min(double one, int other) {
        return Math.min(one, (double) other);
    }

    public static double min(long one, double other) {
        return Math.min((double) one, other);
    }

    public static double min(double one, long other) {
        return Math.min(one, (double) other);
    }
}
