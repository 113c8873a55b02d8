package dev.motive.world;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The object of a fact: a name, some text or a number. {@code 4} and {@code 4.0} are the same value. */
public final class Value {
    private static final Pattern NUMERAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");
    private static final double PRECISION = 1e9;

    /** Ends inheritance. */
    public static final Value NONE = of("none");

    public static final Value TRUE = of("true");
    public static final Value FALSE = of("false");

    private final double number;
    private @Nullable String text;

    private Value(double number, @Nullable String text) {
        this.number = number + 0.0; // Turns -0 into 0.
        this.text = text;
    }

    public static Value of(String text) {
        boolean numeral = !text.isEmpty()
                && text.charAt(0) <= '9'
                && NUMERAL.matcher(text).matches();
        return new Value(numeral ? Double.parseDouble(text) : Double.NaN, text);
    }

    /** Rounds to nine decimals, so that 20 less 0.08 is 19.92 and ten tenths are 1. */
    public static Value of(double number) {
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException("a fact cannot hold the number " + number);
        }
        return new Value(rounded(number), null);
    }

    /** As a fact would hold it. */
    public static double rounded(double number) {
        return Math.abs(number) < 1e6 ? Math.rint(number * PRECISION) / PRECISION : number;
    }

    public boolean isNumber() {
        return !Double.isNaN(number);
    }

    /** NaN unless {@link #isNumber}. */
    public double number() {
        return number;
    }

    public String text() {
        if (text == null) {
            text = BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return text;
    }

    /** As {@link List#indexOf}, and quicker on a long list, since it reads no text but that of the one it finds. */
    int indexIn(List<Value> values) {
        int hash = hashCode();
        for (int at = 0; at < values.size(); at++) {
            Value other = values.get(at);
            if (other.hashCode() == hash && equals(other)) {
                return at;
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value value
                && ((isNumber() || value.isNumber()) ? number == value.number : text().equals(value.text()));
    }

    @Override
    public int hashCode() {
        return isNumber() ? Double.hashCode(number) : text().hashCode();
    }

    @Override
    public String toString() {
        return text();
    }
}
