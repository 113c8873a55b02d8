package dev.motive.mind;

import dev.motive.world.Entity;
import dev.motive.world.Loyalties;
import dev.motive.world.Value;
import dev.motive.world.WorldState;
import java.util.List;

/** A change to a character's loyalties. Each works on them as the one before has left them, so they still sum to 1. */
abstract class Allegiance extends Effect {
    final Entity member;

    private Allegiance(Entity member) {
        this.member = member;
    }

    abstract void change(Loyalties loyalties, WorldState state);

    @Override
    final Entity subject() {
        return member;
    }

    @Override
    final void apply(Commit commit) {
        change(new Loyalties(commit.stage.state, member), commit.stage.state);
    }

    static final class Adopting extends Allegiance {
        Adopting(Entity member) {
            super(member);
        }

        @Override
        void change(Loyalties loyalties, WorldState state) {
            loyalties.adopt(state);
        }

        @Override
        public String toString() {
            return member + " takes up the loyalties that it begins with";
        }
    }

    static final class Joining extends Allegiance {
        private final String leader;
        private final double share;

        Joining(Entity member, String leader, double share) {
            super(member);
            this.leader = leader;
            this.share = share;
        }

        @Override
        void change(Loyalties loyalties, WorldState state) {
            if (!loyalties.includes(leader)) {
                loyalties.join(state, leader, share);
            }
        }

        @Override
        public String toString() {
            return member + " joins " + leader + " at " + Value.of(share);
        }
    }

    static final class Leaving extends Allegiance {
        private final String leader;

        Leaving(Entity member, String leader) {
            super(member);
            this.leader = leader;
        }

        @Override
        void change(Loyalties loyalties, WorldState state) {
            loyalties.leave(state, leader);
        }

        @Override
        public String toString() {
            return member + " leaves " + leader;
        }
    }

    static final class Raising extends Allegiance {
        private final List<String> predicates;
        private final double amount;

        Raising(Entity member, List<String> predicates, double amount) {
            super(member);
            this.predicates = predicates;
            this.amount = amount;
        }

        @Override
        void change(Loyalties loyalties, WorldState state) {
            loyalties.raise(state, predicates, amount);
        }

        @Override
        public String toString() {
            return "raise " + member + " " + String.join(" and ", predicates) + " by " + Value.of(amount);
        }
    }
}
