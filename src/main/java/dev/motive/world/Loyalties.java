package dev.motive.world;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A character's loyalties, read from its facts and written back to them. Whatever is asked of it, they sum to 1, SELF
 * is among them, and nobody is its own leader at any remove.
 */
public final class Loyalties {
    public static final String SELF = "SELF";
    public static final String RACE = "RACE";

    /** With a leader's id, or "self" or "race", it is the predicate of one loyalty. */
    public static final String PREFIX = "loyalty-to-";

    public static final String TO_SELF = PREFIX + "self";
    public static final String TO_RACE = PREFIX + "race";

    /** Lists a character's leaders, but for SELF and RACE. It is kept in step with the loyalties. */
    public static final String IN_TEAM = "in-team";

    /** One membership. */
    public record Bond(String predicate, double loyalty) {
        /** The highest first. On a tie SELF is first, and the rest in natural order. */
        public static final Comparator<Bond> FALLING = (one, other) -> {
            int order = Double.compare(other.loyalty, one.loyalty);
            order = order != 0 ? order : Boolean.compare(other.isSelf(), one.isSelf());
            return order != 0 ? order : NaturalOrder.compare(one.predicate, other.predicate);
        };

        public String leader() {
            return isSelf() ? SELF : predicate.equals(TO_RACE) ? RACE : predicate.substring(PREFIX.length());
        }

        public boolean isSelf() {
            return predicate.equals(TO_SELF);
        }
    }

    private final Entity member;
    private final List<Bond> bonds = new ArrayList<>(4);

    /** Its own or, if it has none, those of its nearest class that has any. */
    public Loyalties(WorldState state, Entity member) {
        this.member = member;
        read(member);
        for (String link : bonds.isEmpty() ? member.lineage().chain() : List.<String>of()) {
            Entity kind = state.find(link);
            if (kind != null && bonds.isEmpty()) {
                read(kind);
            }
        }
    }

    private void read(Entity subject) {
        subject.facts.forEach((predicate, values) -> {
            if (predicate.startsWith(PREFIX) && !values.isEmpty()) {
                // A rule or an edit may have set one fact alone, so they are taken as proportions.
                bonds.add(new Bond(predicate, Math.max(0, values.get(0).number())));
            }
        });
        if (bonds.isEmpty()) {
            return;
        }
        if (indexOf(TO_SELF) < 0) {
            bonds.add(new Bond(TO_SELF, 0));
        }
        double total = 0;
        for (Bond bond : bonds) {
            total += bond.loyalty;
        }
        if (Math.abs(total - 1) > 1e-9) {
            scale(bonds, total, 1);
        }
        bonds.sort(Bond.FALLING);
    }

    public static String predicateFor(String leader) {
        return PREFIX + (leader.equals(SELF) || leader.equals(RACE) ? leader.toLowerCase(Locale.ROOT) : leader);
    }

    /** Whether it has a leader other than SELF and RACE, which are in no list. */
    public static boolean isLeader(String leader) {
        return !leader.equals(SELF) && !leader.equals(RACE);
    }

    /** Whether one character is the other, or follows it at any remove. */
    public static boolean answersTo(WorldState state, String follower, String leader) {
        Set<String> met = new HashSet<>(Set.of(follower));
        Deque<String> waiting = new ArrayDeque<>(met);
        while (!waiting.isEmpty() && !met.contains(leader)) {
            Entity next = state.find(waiting.remove());
            for (Bond bond : next == null ? List.<Bond>of() : new Loyalties(state, next).bonds) {
                if (met.add(bond.leader())) {
                    waiting.add(bond.leader());
                }
            }
        }
        return met.contains(leader);
    }

    /** In falling order. None, if no fact gives it any. */
    public List<Bond> bonds() {
        return bonds;
    }

    public boolean includes(String leader) {
        return indexOf(predicateFor(leader)) >= 0;
    }

    /** A new team takes a share, and the rest scale. Returns false, and changes nothing, if that would make a cycle. */
    public boolean join(WorldState state, String leader, double share) {
        if (!includes(leader) && isLeader(leader) && answersTo(state, leader, member.id())) {
            return false;
        }
        if (bonds.isEmpty()) {
            bonds.add(new Bond(TO_SELF, 1));
        }
        if (!includes(leader)) {
            bonds.add(new Bond(predicateFor(leader), 0));
        }
        apportion(List.of(predicateFor(leader)), share);
        write(state);
        list(state);
        return true;
    }

    /** The rest scale up. SELF is never left. */
    public void leave(WorldState state, String leader) {
        String predicate = predicateFor(leader);
        if (includes(leader) && !leader.equals(SELF)) {
            apportion(List.of(predicate), 0);
            bonds.remove(indexOf(predicate));
            write(state);
            state.set(member, predicate, null);
            list(state);
        }
    }

    /** Adds to some loyalties, taken together, at the expense of the others. */
    public void raise(WorldState state, Collection<String> predicates, double amount) {
        double held = totalOf(predicates);
        if (held > 0 || predicates.stream().anyMatch(predicate -> indexOf(predicate) >= 0)) {
            apportion(predicates, held + amount);
            write(state);
        }
    }

    /** Makes what it inherits its own. With nothing to inherit, it is loyal to itself alone. */
    public void adopt(WorldState state) {
        if (bonds.isEmpty()) {
            bonds.add(new Bond(TO_SELF, 1));
        }
        // What is said of a class is not said of the member who leads it.
        for (Bond bond : List.copyOf(bonds)) {
            if (isLeader(bond.leader()) && answersTo(state, bond.leader(), member.id())) {
                leave(state, bond.leader());
            }
        }
        write(state);
        list(state);
    }

    private double totalOf(Collection<String> predicates) {
        double total = 0;
        for (Bond bond : bonds) {
            total += predicates.contains(bond.predicate) ? bond.loyalty : 0;
        }
        return total;
    }

    private void apportion(Collection<String> predicates, double share) {
        double held = totalOf(predicates);
        List<Bond> favoured = new ArrayList<>(bonds.size());
        bonds.removeIf(bond -> predicates.contains(bond.predicate) && favoured.add(bond));
        double wanted = bonds.isEmpty() ? 1 : Math.max(0, Math.min(1, share));
        scale(favoured, held, wanted);
        scale(bonds, 1 - held, 1 - wanted);
        bonds.addAll(favoured);
    }

    /** Those that had nothing between them get equal parts. */
    private static void scale(List<Bond> some, double from, double to) {
        some.replaceAll(bond -> new Bond(bond.predicate, from < 1e-9 ? to / some.size() : bond.loyalty * to / from));
    }

    /** A fact holds nine decimals, so the greatest takes up what rounding leaves. */
    private void write(WorldState state) {
        bonds.sort(Bond.FALLING);
        double left = 1;
        for (int at = bonds.size() - 1; at >= 0; at--) {
            Value loyalty = Value.of(at == 0 ? left : bonds.get(at).loyalty);
            state.set(member, bonds.get(at).predicate, List.of(loyalty));
            left -= loyalty.number();
        }
    }

    private void list(WorldState state) {
        List<Value> leaders = bonds.stream()
                .map(Bond::leader)
                .filter(Loyalties::isLeader)
                .sorted(NaturalOrder::compare)
                .map(Value::of)
                .toList();
        state.set(member, IN_TEAM, leaders.isEmpty() && member.lineage().trait(IN_TEAM) == null ? null : leaders);
        for (String trait : member.lineage().traitNames().stream().sorted().toList()) {
            if (trait.startsWith(PREFIX) && indexOf(trait) < 0) {
                state.set(member, trait, List.of());
            }
        }
    }

    private int indexOf(String predicate) {
        for (int at = 0; at < bonds.size(); at++) {
            if (bonds.get(at).predicate.equals(predicate)) {
                return at;
            }
        }
        return -1;
    }
}
