package dev.motive.world;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Makes ids of the form CLASS-N. No id is used twice, so an old belief never settles on a newcomer. */
public final class Mint {
    /** The ids that will not be made again. */
    public record Used(Map<String, Integer> lastNumbers, List<String> retired) {}

    private final Journal journal;
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    /** Ids that a world file chose, of things since removed, which the count has yet to pass. */
    private final Set<String> retired = new HashSet<>();

    Mint(Journal journal) {
        this.journal = journal;
    }

    public Used used() {
        return new Used(new TreeMap<>(lastNumbers), retired.stream().sorted().toList());
    }

    public void restore(Used used) {
        lastNumbers.putAll(used.lastNumbers());
        retired.addAll(used.retired());
    }

    String next(String className, Predicate<String> taken) {
        int last = lastNumbers.getOrDefault(className, 0);
        journal.onUndo(() -> lastNumbers.put(className, last));
        for (int number = last + 1; ; number++) {
            String id = className + "-" + number;
            if (!retired.contains(id) && !taken.test(id)) {
                lastNumbers.put(className, number);
                return id;
            }
        }
    }

    /** For a world whose ids are all chosen outside it, where the list would only grow. */
    public void forgetRetired() {
        retired.clear();
    }

    void retire(String id) {
        String className = Names.stemOf(id);
        String digits = id.substring(Math.min(id.length(), className.length() + 1));
        // An id that could never have been made here counts as 0, and so need not be kept.
        int number = className.isEmpty() || digits.startsWith("0") || digits.length() > 9
                ? 0
                : Integer.parseInt("0" + digits);
        if (number > lastNumbers.getOrDefault(className, 0) && retired.add(id)) {
            journal.onUndo(() -> retired.remove(id));
        }
    }
}
