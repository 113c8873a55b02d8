package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.WorldState;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What comes next in the puzzle that the world poses, as it concerns one character. */
public final class Plan {
    private final Stage stage;
    private final Entity entity;
    private final Planner.Prospect prospect;

    Plan(Stage stage, Entity entity) {
        this.stage = stage;
        this.entity = entity;
        prospect = stage.planner().prospect();
    }

    /** "plan", "chosen" when a person has picked the next move, "solved", "impossible", "limit" or "rejected". */
    public String status() {
        return prospect.status();
    }

    /** The next move in words, or "". */
    public String next() {
        return prospect.next() == null ? "" : prospect.next().text();
    }

    public String verb() {
        return prospect.next() == null ? "" : prospect.next().verb();
    }

    /** The ids of what the next move takes. */
    public List<String> who() {
        return prospect.next() == null ? List.of() : prospect.next().who();
    }

    /** The id of where it leads, or "". */
    public String destination() {
        return prospect.next() == null
                ? ""
                : Objects.requireNonNullElse(prospect.next().to(), "");
    }

    /** Counting the next. 0 unless the status is "plan". */
    public int movesLeft() {
        return prospect.movesLeft();
    }

    /** Whether the next move is this character's to make. */
    public boolean mine() {
        return entity.id().equals(prospect.maker());
    }

    /** Whether the next move takes this character. */
    public boolean takesMe() {
        return who().contains(entity.id());
    }

    /** Adds and deletes the facts of the next move. */
    public Effect make() {
        Turn turn = prospect.next();
        if (turn == null) {
            throw new Misuse("there is no move to make, since the puzzle's status is \"" + status() + "\"");
        }
        return Scope.emit(new Making(turn));
    }

    @Override
    public String toString() {
        return prospect.next() == null ? status() : next();
    }

    /** A move, as an effect. */
    private final class Making extends Effect {
        private final Turn turn;
        private final Map<String, Lot> before = Lot.ofAll(stage.state);

        Making(Turn turn) {
            this.turn = turn;
        }

        @Override
        Phase phase() {
            return Phase.MOVE;
        }

        @Override
        Entity subject() {
            return entity;
        }

        @Override
        void apply(Commit commit) {
            WorldState state = commit.stage.state;
            turn.changes().forEach((id, lot) -> lot.impose(state, id, before.getOrDefault(id, Lot.EMPTY)));
            Planner.CHOICE.forEach(predicate -> state.set(state.world(), predicate, null));
        }

        @Override
        public String toString() {
            return turn.text();
        }
    }
}
