package dev.motive.mind;

import dev.motive.world.Cells;
import dev.motive.world.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Anything in the world, as it really is. Rules that decide never see one. */
public class Thing extends Individual {
    Thing(Stage stage, Entity entity) {
        super(stage, entity);
    }

    static @Nullable Thing of(Stage stage, @Nullable Entity entity) {
        return entity == null ? null : new Thing(stage, entity);
    }

    public final World world() {
        return stage.world();
    }

    /** Whether it has been removed. Its facts can still be read. */
    public final boolean gone() {
        return entity.isGone();
    }

    /** The thing that one of its facts names, or null if there is none or it has gone. */
    public final @Nullable Thing thing(String predicate) {
        return of(stage, stage.state.find(text(predicate)));
    }

    /** Every thing that one of its facts names. */
    public final List<Thing> things(String predicate) {
        List<Thing> things = new ArrayList<>();
        for (String id : texts(predicate)) {
            Entity named = stage.state.find(id);
            if (named != null) {
                things.add(new Thing(stage, named));
            }
        }
        return List.copyOf(things);
    }

    /** The others within a Chebyshev distance, scenery too. */
    public final List<Thing> around(double distance) {
        List<Thing> things = new ArrayList<>();
        stage.state.occupancy().around(entity.place(), (int) distance, other -> {
            if (!other.equals(entity)) {
                things.add(new Thing(stage, other));
            }
        });
        return List.copyOf(things);
    }

    /** Whether something of a label, class or id shares its place. */
    public final boolean standsWith(String name) {
        return around(0).stream().anyMatch(other -> regards(other, name));
    }

    /** As {@code other.isA(name)}, with the labels that the other has for this one in particular. */
    public final boolean regards(@Nullable Thing other, String name) {
        return other != null && stage.regards(entity, other.entity, name);
    }

    public final Move moveTo(@Nullable Place place) {
        return Scope.emit(new Move(entity, Place.of(place, "moveTo")));
    }

    /** Moves it to a seeded open cell. */
    public final Move scatter() {
        return Scope.emit(new Move(entity, Cells.NOWHERE));
    }

    public final Endeavour attempt(String verb) {
        return Scope.emit(new Endeavour(entity, verb, null, Cells.NOWHERE));
    }

    public final Endeavour attempt(String verb, @Nullable Thing target) {
        if (target == null) {
            throw new Misuse("attempt was given no target");
        }
        return Scope.emit(new Endeavour(entity, verb, target.entity, target.entity.place()));
    }

    @Override
    final int locate(@Nullable Object where) {
        if (where instanceof Place place) {
            return place.place;
        }
        if (where instanceof Subject subject) {
            return subject.entity().place();
        }
        return where == null ? Cells.NOWHERE : stage.state.placeNamed(where.toString());
    }
}
