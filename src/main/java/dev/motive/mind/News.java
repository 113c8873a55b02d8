package dev.motive.mind;

import dev.motive.world.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an {@link Event} and a {@link Signal} have in common. Its facts are the details that it was sent with. */
public abstract class News extends Described {
    final Occurrence occurrence;

    News(Stage stage, Occurrence occurrence) {
        super(stage);
        this.occurrence = occurrence;
    }

    public final String type() {
        return occurrence.type();
    }

    public final Thing actor() {
        return new Thing(stage, occurrence.actor());
    }

    public final @Nullable Thing target() {
        return Thing.of(stage, occurrence.target());
    }

    public final @Nullable Place place() {
        return Place.at(stage, occurrence.place());
    }

    /** The thing that a detail names, or null. */
    public final @Nullable Thing thing(String detail) {
        return Thing.of(stage, stage.state.find(text(detail)));
    }

    /** The place that a detail names, or null. */
    public final @Nullable Place placeOf(String detail) {
        return Place.at(stage, stage.state.placeNamed(text(detail)));
    }

    public final World world() {
        return stage.world();
    }

    @Override
    final @Nullable List<Value> stated(String predicate) {
        return occurrence.details().get(predicate);
    }

    @Override
    final boolean belongsTo(String classOrId) {
        return stage.entityOrBlank(type()).isA(classOrId);
    }

    @Override
    final boolean bears(String label) {
        return false;
    }
}
