package dev.motive.mind;

import java.util.BitSet;
import java.util.Map;
import java.util.Set;

/** A set of labels, by their {@linkplain Rulebook#labelNumber numbers}. It never changes. */
final class Labels {
    /** The first 64, which are all that most rules have, as bits. */
    final long first;

    private final BitSet all;

    private Labels(BitSet all) {
        this.all = all;
        first = all.isEmpty() ? 0 : all.toLongArray()[0];
    }

    static Labels of(Set<String> names, Rulebook rulebook) {
        BitSet all = new BitSet();
        names.forEach(name -> all.set(rulebook.labelNumber(name)));
        return new Labels(all);
    }

    boolean has(int number) {
        return number < Long.SIZE ? (first >>> number & 1) != 0 : all.get(number);
    }

    /** With some given, and others taken away. */
    Labels revised(Map<String, Boolean> changes, Rulebook rulebook) {
        BitSet revised = new BitSet();
        revised.or(all);
        changes.forEach((name, given) -> revised.set(rulebook.labelNumber(name), given));
        return new Labels(revised);
    }
}
