package dev.motive.mind;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;

/** One kind's view of another. Rules about one run only when traits change. */
public final class Pair extends Owner {
    private final Kind self;
    private final Kind other;
    final Set<String> given = new HashSet<>();
    final Map<String, Rule> givers = new HashMap<>();

    Pair(Stage stage, Profile self, Profile other) {
        super(stage);
        this.self = new Kind(stage, self.traits, self.labels);
        this.other = new Kind(stage, other.traits, other.labels);
    }

    public Kind self() {
        return self;
    }

    public Kind other() {
        return other;
    }

    /** Says what the other is to the first. */
    public void label(String label) {
        Rule rule = Scope.require(Step.TRAITS, "label").about(label).firing().rule;
        givers.merge(label, rule, BinaryOperator.minBy(Rule.PRECEDENCE));
        given.add(stage.requireLabel(label));
    }

    @Override
    public String toString() {
        return "what " + other + " is to " + self;
    }
}
