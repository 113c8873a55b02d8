package dev.motive.language;

import dev.motive.language.Proposition.Moment;
import dev.motive.language.Proposition.Test;
import dev.motive.world.Cells;
import dev.motive.world.Entity;
import dev.motive.world.Predicates;
import dev.motive.world.Value;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a {@link Proposition} can say of how things stand. */
final class StateTests {
    private StateTests() {}

    private static String whereabouts(Entity subject) {
        String where = subject.placedIn();
        return where == null ? "is there" : (subject.holder() == null ? "is at " : "is in ") + where;
    }

    record Exists() implements Test {
        /** A name that has traits, and neither a place nor a class, is a class that has had no member yet. */
        @Override
        public boolean passes(Entity subject, Moment moment) {
            return subject.isPlaced() || subject.place() != Cells.NOWHERE || subject.own(Predicates.TYPE) != null;
        }

        @Override
        public String describe(Entity subject, Moment moment) {
            return whereabouts(subject);
        }
    }

    /** In a cell, inside a thing at any depth, or on a thing's cell. */
    record Placed(String placement, Some where) implements Test {
        @Override
        public boolean passes(Entity subject, Moment moment) {
            if (!placement.equals(Predicates.CURRENTLY_IN) && !placement.equals(subject.placement())) {
                return false;
            }
            int cell = Cells.parse(where.name());
            if (cell != Cells.NOWHERE) {
                return subject.place() == cell;
            }
            for (Entity holder = subject.holder(); holder != null; holder = holder.holder()) {
                if (where.includes(holder)) {
                    return true;
                }
            }
            boolean onBoard = subject.holder() == null && Cells.isCell(subject.place());
            for (Entity there = onBoard ? moment.stage.state().occupancy().firstAt(subject.place()) : null;
                    there != null;
                    there = there.nextHere()) {
                if (!there.equals(subject) && where.includes(there)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public String describe(Entity subject, Moment moment) {
            return whereabouts(subject) + (placement.equals(Predicates.CURRENTLY_IN) ? "" : ", " + subject.placement());
        }
    }

    record Holding(Some what) implements Test {
        @Override
        public boolean passes(Entity subject, Moment moment) {
            List<Entity> all = what.members(moment.stage.state());
            return what.accepts(
                    (int) all.stream().filter(thing -> thing.isInside(subject)).count(), all.size(), false);
        }

        @Override
        public String describe(Entity subject, Moment moment) {
            StringBuilder held = new StringBuilder();
            for (Entity thing = subject.firstHeld(); thing != null; thing = thing.nextHere()) {
                held.append(held.isEmpty() ? "" : ", ").append(thing);
            }
            return "holds " + (held.isEmpty() ? "nothing" : held);
        }
    }

    /** By the Chebyshev distance, as sight is. */
    record Apart(DoublePredicate cells, Some from) implements Test {
        @Override
        public boolean passes(Entity subject, Moment moment) {
            int[] distances = distances(subject, moment).toArray();
            return from.accepts(
                    (int) IntStream.of(distances).filter(cells::test).count(), distances.length, false);
        }

        @Override
        public String describe(Entity subject, Moment moment) {
            return whereabouts(subject)
                    + distances(subject, moment).min().stream()
                            .mapToObj(least -> ", " + (least == Cells.FAR ? "far" : least) + " from " + from.name())
                            .findFirst()
                            .orElse(", and there is no " + from.name());
        }

        private IntStream distances(Entity subject, Moment moment) {
            int cell = Cells.parse(from.name());
            IntStream places = cell != Cells.NOWHERE
                    ? IntStream.of(cell)
                    : from.members(moment.stage.state()).stream()
                            .filter(other -> !other.equals(subject))
                            .mapToInt(Entity::place);
            return places.map(place -> Cells.distance(subject.place(), place));
        }
    }

    record OfClass(String name) implements Test {
        @Override
        public boolean passes(Entity subject, Moment moment) {
            return subject.isA(name);
        }

        @Override
        public String describe(Entity subject, Moment moment) {
            return "is of the classes " + subject.lineage().chain();
        }
    }

    /** Of a fact that it has or inherits. */
    record Having(String predicate, Predicate<Entity> test) implements Test {
        static Having value(String predicate, Value wanted) {
            return new Having(predicate, subject -> {
                List<Value> values = subject.values(predicate);
                boolean unstated = wanted.equals(Value.NONE)
                        || wanted.equals(Value.FALSE)
                        || (wanted.isNumber() && wanted.number() == Predicates.defaultOf(predicate));
                return values.isEmpty() ? unstated : values.contains(wanted);
            });
        }

        static Having number(String predicate, DoublePredicate wanted) {
            return new Having(predicate, subject -> wanted.test(subject.number(predicate)));
        }

        static Having any(String predicate) {
            return new Having(
                    predicate, subject -> subject.values(predicate).stream().anyMatch(v -> !v.equals(Value.FALSE)));
        }

        @Override
        public boolean passes(Entity subject, Moment moment) {
            return test.test(subject);
        }

        @Override
        public String describe(Entity subject, Moment moment) {
            List<Value> values = subject.values(predicate);
            return values.isEmpty()
                    ? "has no " + predicate
                    : values.stream().map(Value::text).collect(Collectors.joining(", ", "has " + predicate + " ", ""));
        }
    }

    /** Of each of a list: "eats goblins and crumbs". */
    record All(List<Test> tests) implements Test {
        @Override
        public boolean passes(Entity subject, Moment moment) {
            return tests.stream().allMatch(test -> test.passes(subject, moment));
        }

        @Override
        public String describe(Entity subject, Moment moment) {
            return tests.stream()
                    .map(test -> test.describe(subject, moment))
                    .distinct()
                    .collect(Collectors.joining(" and "));
        }
    }
}
