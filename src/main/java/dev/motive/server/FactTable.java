package dev.motive.server;

import dev.motive.mind.Stage;
import dev.motive.world.Entity;
import dev.motive.world.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The facts in which every word of a search appears. */
record FactTable(List<Row> rows, int total) {
    private static final int MOST_ROWS = 300;

    record Row(String subject, String predicate, String value, boolean agent) {}

    static FactTable of(Stage stage, String search) {
        String[] words = search.strip().toLowerCase(Locale.ROOT).split("\\s+", -1);
        List<Row> rows = new ArrayList<>();
        int total = 0;
        for (Entity subject : stage.state().entities().stream().sorted().toList()) {
            for (Map.Entry<String, String> fact : factsOf(subject).entrySet()) {
                String line = (subject + " " + fact.getKey() + " " + fact.getValue()).toLowerCase(Locale.ROOT);
                if (Stream.of(words).allMatch(line::contains) && ++total <= MOST_ROWS) {
                    boolean agent = subject.isPlaced() && stage.isAgent(subject);
                    rows.add(new Row(subject.id(), fact.getKey(), fact.getValue(), agent));
                }
            }
        }
        return new FactTable(rows, total);
    }

    private static Map<String, String> factsOf(Entity subject) {
        Map<String, String> facts = new TreeMap<>();
        subject.ownFacts()
                .forEach((predicate, values) -> facts.put(
                        predicate,
                        values.isEmpty()
                                ? "none"
                                : values.stream().map(Value::text).collect(Collectors.joining(", "))));
        String place = subject.placedIn();
        if (place != null) {
            facts.put(subject.placement(), place);
        }
        return facts;
    }
}
