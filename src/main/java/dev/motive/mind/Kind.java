package dev.motive.mind;

import dev.motive.world.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All the things that have the same traits. Rules about one run only when traits change. */
public final class Kind extends Described {
    final Profile.Traits traits;
    private final Set<String> labels;
    final Set<String> given = new HashSet<>();

    Kind(Stage stage, Profile.Traits traits, Set<String> labels) {
        super(stage);
        this.traits = traits;
        this.labels = labels;
    }

    /** Says what such things are, to everyone. */
    public void label(String label) {
        if (!equals(Scope.require(Step.TRAITS, "label").about(label).firing().owner)) {
            throw new Misuse("a rule about a Pair labels the pair, and not one of its kinds");
        }
        given.add(stage.requireLabel(label));
    }

    @Override
    @Nullable
    List<Value> stated(String predicate) {
        if (!stage.rulebook.traitWords().contains(predicate)) {
            throw new Misuse("a trait rule must spell out each predicate that it reads, as \"" + predicate + "\"");
        }
        return traits.stated(predicate);
    }

    @Override
    boolean belongsTo(String classOrId) {
        return traits.includes(classOrId);
    }

    @Override
    boolean bears(String label) {
        return labels.contains(label);
    }

    @Override
    public String toString() {
        return traits.toString();
    }
}
