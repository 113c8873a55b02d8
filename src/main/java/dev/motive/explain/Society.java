package dev.motive.explain;

import dev.motive.input.Origin;
import dev.motive.mind.Decision;
import dev.motive.mind.Evidence;
import dev.motive.mind.Mind;
import dev.motive.mind.Standing;
import dev.motive.mind.Team;
import dev.motive.world.Goal;
import dev.motive.world.Loyalties;
import dev.motive.world.Predicates;
import dev.motive.world.Recollection;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The rolls behind a character's obedience, and the tellers behind what it has been told. */
final class Society {
    private static final int MOST_CLAIMS = 6;

    private Society() {}

    /** Nothing, for one who has no team but SELF. */
    static List<Reason> rollsOf(Grounds grounds, Mind mind) {
        List<Standing> all = Standing.allIn(mind);
        List<Reason> rolls = new ArrayList<>();
        for (Standing team : all.size() > 1 ? all : List.<Standing>of()) {
            Recollection orders =
                    team.obeyed() && Loyalties.isLeader(team.leaders().get(0))
                            ? Evidence.notionOf(mind, team.leaders().get(0), Goal.OF_TEAM)
                            : null;
            rolls.add(new Reason.Rolled(
                    team.leaders(),
                    team.loyalty(),
                    team.goal(),
                    team.tested() ? team.roll() : null,
                    team.tested() ? team.odds() : null,
                    orders == null ? List.of() : List.of(heard(grounds, mind, orders, true, List.of()))));
        }
        return rolls;
    }

    /** Whom it obeys, if anyone, and the rolls that settled that. */
    static Reason obedienceOf(Grounds grounds, Mind mind) {
        Team obeyed = mind.obeyed();
        String what = obeyed == null
                ? (mind.teams().size() > 1 ? "no team passed its test" : mind + " has no team but SELF")
                : "it obeys " + obeyed + (obeyed.goal().isEmpty() ? "" : ", whose goal is " + obeyed.goal());
        return new Reason.Obeyed(what, rollsOf(grounds, mind));
    }

    /** Each claim that it has in mind, believed or not, in a world where tellers are trusted or are not. */
    static List<Reason> hearsayOf(Grounds grounds, Decision decision) {
        Mind mind = Evidence.mindOf(decision);
        if (!grounds.stage.rulebook().mentions(Predicates.TRUST)) {
            return List.of();
        }
        return decision.agent().recollections().stream()
                .filter(claim ->
                        !claim.tellers().isEmpty() && !claim.predicate().equals(Goal.OF_TEAM))
                .limit(MOST_CLAIMS)
                .map(claim -> heard(grounds, mind, claim, decision.actsOn(claim), trustIn(grounds, mind, claim)))
                .toList();
    }

    private static List<Reason> trustIn(Grounds grounds, Mind mind, Recollection claim) {
        return Stream.of(claim.tellers().get(0), claim.lastTeller())
                .distinct()
                .map(teller -> grounds.fact(mind, Predicates.TRUST + teller, true, true))
                .toList();
    }

    private static Reason heard(Grounds grounds, Mind mind, Recollection claim, boolean believed, List<Reason> more) {
        List<Reason> because = new ArrayList<>(tellingsOf(grounds, mind.id(), claim));
        because.addAll(more);
        return new Reason.Heard(
                claim.subjectKnown() ? claim.subject() : "some " + claim.subject(),
                claim.isAboutPlace()
                        ? "is at " + grounds.stage.state().nameOf(claim.place())
                        : "has " + claim.predicate() + " " + Prose.factOf(claim.values()),
                mind.tick() - claim.tick(),
                claim.isSettled() ? claim.source() : believed ? "believed" : "not believed",
                because);
    }

    /** From the holder back to the first teller, each with its rule if that is recent enough to be known. */
    static List<Reason> tellingsOf(Grounds grounds, String holder, Recollection claim) {
        List<String> tellers = claim.tellers();
        List<Reason> tellings = new ArrayList<>();
        for (int at = tellers.size() - 1; at >= 0; at--) {
            String listener = at + 1 < tellers.size() ? tellers.get(at + 1) : holder;
            Reason.Taught lesson = grounds.moment
                    .ledger()
                    .lessonBehind(listener, claim.from(Recollection.TOLD, tellers.subList(0, at + 1)))
                    .orElse(null);
            tellings.add(
                    lesson == null
                            ? new Reason.Told(tellers.get(at), listener, at == 0, null, "", Origin.NOWHERE)
                            : new Reason.Told(
                                    tellers.get(at), listener, at == 0, lesson.tick(), lesson.rule(), lesson.origin()));
        }
        return tellings;
    }
}
