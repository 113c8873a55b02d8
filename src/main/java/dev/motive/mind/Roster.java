package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.WorldState;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** The agents of a world of rooms, kept so that a tick need not look at everything that lies about. */
final class Roster implements WorldState.Watcher {
    private final Stage stage;
    private final NavigableSet<Entity> agents = new TreeSet<>();
    private final Set<Entity> doubtful = new HashSet<>();
    private boolean stale = true;

    Roster(Stage stage) {
        this.stage = stage;
    }

    /** In natural order. */
    List<Entity> agents() {
        if (stale) {
            agents.clear();
            stage.state.occupancy().forEach(doubtful::add);
            stale = false;
        }
        for (Entity entity : doubtful) {
            agents.remove(entity);
            if (entity.isPlaced() && stage.isAgent(entity)) {
                agents.add(entity);
            }
        }
        doubtful.clear();
        agents.removeIf(Entity::isGone);
        return List.copyOf(agents);
    }

    @Override
    public void changed(Entity entity, String predicate) {
        if (!stale
                && (Predicates.isPlacement(predicate)
                        || Predicates.isClassLink(predicate)
                        || stage.rulebook.traitWords().contains(predicate))) {
            stale = stage.state.taxonomy().isClass(entity.id());
            doubtful.add(entity);
        }
    }

    @Override
    public void rolledBack() {
        stale = true;
    }
}
