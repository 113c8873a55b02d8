package dev.motive.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * The workload in plain Java, for a peer to decide over. Perceiving, finding the nearest, searching, moving and eating
 * are all compiled here, which favours the peer: Motive does its perceiving, moving and eating in DRL.
 */
final class PeerWorld {
    enum Species {
        FOX,
        GOBLIN,
        FOOD
    }

    /** Public, since a rule engine reads it. */
    public static final class Creature {
        Species species;
        int cell;
        int from;
        int next;
        Creature sharing;
        String rung;
        public Creature threat;
        public Creature target;
    }

    private static final int PLAN_DEPTH = 64;

    final List<Creature> agents = new ArrayList<>();
    private final int side;
    private final boolean[] blocked;
    private final Creature[] firstIn;
    private final SplittableRandom random = new SplittableRandom(7);
    private final int[] visited;
    private final int[] queue = new int[4 * PLAN_DEPTH * PLAN_DEPTH];
    private final int[] firstStep = new int[queue.length];
    private int search;

    PeerWorld(Workload workload) {
        side = workload.side();
        blocked = workload.blocked();
        firstIn = new Creature[blocked.length];
        visited = new int[blocked.length];
        for (int number = 0; number < workload.agents() + workload.food(); number++) {
            Creature creature = new Creature();
            creature.species = number < workload.foxes()
                    ? Species.FOX
                    : number < workload.agents() ? Species.GOBLIN : Species.FOOD;
            scatter(creature);
            if (creature.species != Species.FOOD) {
                agents.add(creature);
            }
        }
        // Neighbours together, for the sake of the cache.
        agents.sort((one, other) -> Integer.compare(one.cell, other.cell));
    }

    void perceive(Creature me) {
        boolean fox = me.species == Species.FOX;
        int vision = fox ? Workload.FOX_VISION : Workload.GOBLIN_VISION;
        me.threat = null;
        me.target = null;
        int x = me.cell % side;
        int y = me.cell / side;
        for (int row = Math.max(0, y - vision); row <= Math.min(side - 1, y + vision); row++) {
            for (int column = Math.max(0, x - vision); column <= Math.min(side - 1, x + vision); column++) {
                for (Creature it = firstIn[row * side + column]; it != null; it = it.sharing) {
                    if (!fox && it.species == Species.FOX) {
                        me.threat = nearer(me, me.threat, it);
                    } else if (it.species == (fox ? Species.GOBLIN : Species.FOOD)) {
                        me.target = nearer(me, me.target, it);
                    }
                }
            }
        }
    }

    void evade(Creature me) {
        me.rung = "evade";
        me.next = me.cell;
        for (int way = 0; way < 4; way++) {
            int to = beside(me.cell, way);
            me.next = to >= 0 && remoteness(to, me.threat.cell) > remoteness(me.next, me.threat.cell) ? to : me.next;
        }
    }

    void approach(Creature me) {
        me.rung = me.species == Species.FOX ? "chase" : "forage";
        me.next = me.cell;
        visited[me.cell] = ++search;
        queue[0] = me.cell;
        for (int head = 0, tail = 1; head < tail && tail < queue.length - 4 && me.cell != me.target.cell; head++) {
            for (int way = 0; way < 4; way++) {
                int to = beside(queue[head], way);
                if (to == me.target.cell) {
                    me.next = head == 0 ? to : firstStep[head];
                    return;
                }
                if (to >= 0 && visited[to] != search) {
                    visited[to] = search;
                    firstStep[tail] = head == 0 ? to : firstStep[head];
                    queue[tail++] = to;
                }
            }
        }
    }

    void wander(Creature me) {
        me.rung = "wander";
        int to = beside(me.cell, random.nextInt(4));
        me.next = to < 0 ? me.cell : to;
    }

    /** Everyone moves, and the eaten come back somewhere else. */
    void commit() {
        for (Creature agent : agents) {
            agent.from = agent.cell;
            leave(agent);
            enter(agent, agent.next);
        }
        for (Creature agent : agents) {
            Species meal = agent.species == Species.FOX ? Species.GOBLIN : Species.FOOD;
            for (int cell : new int[] {agent.cell, agent.from}) {
                for (Creature it = firstIn[cell]; it != null; it = it.sharing) {
                    if (it.species == meal
                            && (cell == agent.cell || (meal == Species.GOBLIN && it.from == agent.cell))) {
                        leave(it);
                        scatter(it);
                        break;
                    }
                }
            }
        }
    }

    void countRungs(Map<String, Long> counts) {
        agents.forEach(agent -> counts.merge(agent.rung, 1L, Long::sum));
    }

    private Creature nearer(Creature me, Creature best, Creature other) {
        return best == null || distance(me.cell, other.cell) < distance(me.cell, best.cell) ? other : best;
    }

    private int distance(int one, int other) {
        return Math.max(Math.abs(one % side - other % side), Math.abs(one / side - other / side));
    }

    private int remoteness(int one, int other) {
        return distance(one, other) + Math.abs(one % side - other % side) + Math.abs(one / side - other / side);
    }

    /** Below 0 if that way is blocked. */
    private int beside(int cell, int way) {
        int to =
                switch (way) {
                    case 0 -> cell - side;
                    case 1 -> cell % side == side - 1 ? -1 : cell + 1;
                    case 2 -> cell + side;
                    default -> cell % side == 0 ? -1 : cell - 1;
                };
        return to < 0 || to >= blocked.length || blocked[to] ? -1 : to;
    }

    private void scatter(Creature creature) {
        int cell = random.nextInt(blocked.length);
        while (blocked[cell] || firstIn[cell] != null) {
            cell = random.nextInt(blocked.length);
        }
        creature.from = cell;
        enter(creature, cell);
    }

    private void enter(Creature creature, int cell) {
        creature.cell = cell;
        creature.sharing = firstIn[cell];
        firstIn[cell] = creature;
    }

    private void leave(Creature creature) {
        if (creature.equals(firstIn[creature.cell])) {
            firstIn[creature.cell] = creature.sharing;
            return;
        }
        Creature before = firstIn[creature.cell];
        while (!creature.equals(before.sharing)) {
            before = before.sharing;
        }
        before.sharing = creature.sharing;
    }
}
