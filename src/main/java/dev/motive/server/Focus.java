package dev.motive.server;

import dev.motive.api.Simulation;
import dev.motive.language.Orders;
import dev.motive.language.Wording;
import dev.motive.mind.Decision;
import dev.motive.world.Cells;
import dev.motive.world.Direction;
import dev.motive.world.Entity;
import dev.motive.world.Fact;
import dev.motive.world.Names;
import dev.motive.world.Predicates;
import dev.motive.world.Recollection;
import dev.motive.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The followed character: what it believed as it decided, what it plans, and what it is. */
record Focus(
        String id,
        boolean present,
        Cast.Member member,
        String at,
        @Nullable Double mass,
        boolean played,
        List<Skill> skills,
        List<Step> plan,
        List<Belief> beliefs,
        List<String> notions,
        List<Trait> traits) {
    private static final int MOST_LISTED = 200;

    /** An action that it can be ordered to take. One with no place of its own has to be aimed. */
    record Skill(String verb, boolean aimed) {}

    record Step(String way, String to, boolean taken) {}

    /**
     * Where it takes something to be.
     *
     * @param truth where that really is, if anywhere
     * @param fresh learnt since it last decided
     */
    record Belief(
            String subject,
            boolean identified,
            List<String> chain,
            String at,
            String source,
            List<String> tellers,
            @Nullable String truth,
            boolean wrong,
            boolean fresh) {}

    static Focus of(Simulation world, String id, Wording wording) {
        WorldState state = world.stage().state();
        Decision decision = world.outcome().decisions().stream()
                .filter(each -> each.agent().id().equals(id))
                .findFirst()
                .orElse(null);
        Entity me = Cast.placed(world, id);
        if (me == null) {
            Cast.Member member = Cast.Member.of(decision == null ? Entity.blank(id) : decision.agent(), decision);
            return new Focus(id, false, member, "", null, false, List.of(), List.of(), List.of(), List.of(), List.of());
        }
        return new Focus(
                id,
                true,
                Cast.Member.of(me, decision),
                String.valueOf(me.placedIn()),
                me.values(Predicates.MASS).isEmpty() ? null : me.number(Predicates.MASS),
                Orders.isPlayed(me),
                me.values(Orders.SKILLS).stream()
                        .map(verb -> new Skill(verb.text(), Orders.needsAim(me, verb.text())))
                        .toList(),
                decision == null ? List.of() : planOf(state, decision, me),
                beliefsOf(state, decision, me),
                decision == null ? List.of() : notionsOf(decision, wording),
                Trait.allOf(state, me, wording));
    }

    private static List<Step> planOf(WorldState state, Decision decision, Entity me) {
        List<Step> steps = new ArrayList<>();
        int place = decision.here();
        boolean taken = place != me.place();
        for (Direction way : decision.plan()) {
            place = state.exit(place, way);
            if (place == Cells.NOWHERE) {
                break;
            }
            taken &= steps.size() < decision.strides();
            steps.add(new Step(way.word(), state.nameOf(place), taken));
            taken &= place != me.place();
        }
        return steps.stream().limit(MOST_LISTED).toList();
    }

    private static List<Belief> beliefsOf(WorldState state, @Nullable Decision decision, Entity me) {
        Stream<Recollection> held = decision == null ? Stream.of() : decision.beliefs().stream();
        Stream<Recollection> fresh = me.recollections().stream()
                .filter(news -> news.isAboutPlace() && (decision == null || news.tick() > state.tick()));
        return Stream.concat(
                        fresh.map(news -> beliefOf(state, news, true)), held.map(old -> beliefOf(state, old, false)))
                .filter(belief -> !belief.subject.equals(belief.at))
                .distinct()
                .limit(MOST_LISTED)
                .toList();
    }

    private static Belief beliefOf(WorldState state, Recollection belief, boolean fresh) {
        Entity subject = belief.subjectKnown() ? state.find(belief.subject()) : null;
        // A door, or a part of something, has no place of its own to be wrong about.
        int truth = subject == null ? Cells.NOWHERE : subject.isPlaced() ? subject.place() : belief.place();
        return new Belief(
                belief.subject(),
                belief.subjectKnown(),
                subject == null ? List.of(Names.stemOf(belief.subject())) : Cast.shapesOf(subject),
                state.nameOf(belief.place()),
                belief.source(),
                belief.tellers(),
                truth == Cells.NOWHERE ? null : state.nameOf(truth),
                belief.subjectKnown() && truth != belief.place(),
                fresh);
    }

    private static List<String> notionsOf(Decision decision, Wording wording) {
        return decision.notions().stream()
                .flatMap(notion -> notion.values().stream()
                        .map(value -> wording.sentence(new Fact(notion.subject(), notion.predicate(), value.text()))
                                + " (" + notion.source() + ")"))
                .limit(MOST_LISTED)
                .toList();
    }
}
