package dev.motive.world;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * One membership, which is the fact {@code loyalty-to-LEADER}.
 *
 * @param leader an id, SELF or RACE
 */
public record Bond(String predicate, String leader, double loyalty) {
    /** The highest first. On a tie SELF is first, and the rest in natural order. */
    public static final Comparator<Bond> FALLING = (one, other) -> {
        int order = Double.compare(other.loyalty, one.loyalty);
        order = order != 0 ? order : Boolean.compare(other.isSelf(), one.isSelf());
        return order != 0 ? order : NaturalOrder.compare(one.predicate, other.predicate);
    };

    /** A team's members share its two names, which then stay in the processor's cache. */
    static Bond of(String predicate, double loyalty) {
        return new Bond(predicate.intern(), leaderIn(predicate).intern(), loyalty);
    }

    static Bond to(String leader, double loyalty) {
        return of(Loyalties.PREFIX + (Loyalties.isLeader(leader) ? leader : leader.toLowerCase(Locale.ROOT)), loyalty);
    }

    public static String leaderIn(String predicate) {
        String name = predicate.substring(Loyalties.PREFIX.length());
        return name.equals("self") ? Loyalties.SELF : name.equals("race") ? Loyalties.RACE : name;
    }

    /** Or -1. */
    static int indexIn(List<Bond> bonds, String predicate) {
        for (int at = 0; at < bonds.size(); at++) {
            if (bonds.get(at).predicate.equals(predicate)) {
                return at;
            }
        }
        return -1;
    }

    public Bond at(double otherLoyalty) {
        return new Bond(predicate, leader, otherLoyalty);
    }

    public boolean isSelf() {
        return leader.equals(Loyalties.SELF);
    }
}
