package dev.motive.explain;

import static dev.motive.testing.Play.FIELD;
import static dev.motive.testing.Play.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.motive.api.Debugger;
import dev.motive.api.History;
import dev.motive.api.Motive;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.input.BadInput;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.mind.Rule;
import dev.motive.rules.CompiledRules;
import dev.motive.testing.Play;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhyTest {
    private static final String NEAR = FIELD + at("fox-1 1 1", "goblin-1 4 1", "crumb-1 4 3");
    private static final String FAR = FIELD + at("fox-1 1 1", "goblin-1 8 1");
    private static final String TOUCHING = FIELD + "a goblin has speed 0" + at("fox-1 1 1", "goblin-1 2 1");

    private static Debugger first(String world, String drl) {
        return Debugger.before(Play.load(world, drl).start(0));
    }

    private static Account only(Explanation explanation) {
        assertThat(explanation.whyNot()).hasSize(1);
        return explanation.whyNot().get(0);
    }

    @Test
    void whyGoesDownToTheSightingAndToTheClassThatGaveATrait() {
        assertThat(first(NEAR, "").why("goblin-1").text())
                .containsSubsequence(
                        "evade, by \"flee from every threat\"  (rules/ladder.drl:",
                        "goblin-1 sees fox-1 at cell-1-1",
                        "distance = 3, observer.vision = 3",
                        "goblin-1 has vision-radius 3, from the class goblin  (text-1.world:1)",
                        "fox-1 counts as threat for goblin-1",
                        "any fox has consumes goblin, from the class fox",
                        "It beat",
                        "\"go for the nearest food\": the rank 600 beats 400");
    }

    @Test
    void whyGoesDownToAClaim() {
        Simulation run = Play.load(FAR, "").start(0);
        run.say("@fox the goblin is at cell-3-9");
        run.step();
        assertThat(Debugger.before(run).why("fox").text())
                .containsSubsequence(
                        "fox-1 believes in goblin-1 at cell-3-9: told", "1 tick old", "\"act on a claim for a while\"");
    }

    @Test
    void whyNotFollowsTheCauseBack() {
        Account chase = only(first(FAR, "").whyNot("fox-1", "chase"));
        assertThat(chase.condition()).isEqualTo("believesIn(\"quarry\")");
        assertThat(chase.summary()).isEqualTo("no quarry believed: goblin-1 is 7 cells away, and fox-1 sees 4");
    }

    @Test
    void whyNotFindsTheAppraisalThatTookALabelAway() {
        String drl =
                "rule \"be brave\" when $it : Belief( isA(\"threat\"), distance > 2 ) then $it.unlabel(\"threat\"); end";
        assertThat(first(NEAR, drl).whyNot("goblin-1", "evade").text())
                .containsSubsequence(
                        "fox-1 does not count as threat for goblin-1",
                        "\"be brave\" matched fox-1: unlabel threat",
                        "distance > 2 holds: distance = 3");
    }

    @Test
    void levelRungsAreToldApartByScore() {
        String world = NEAR + "foxes eat crumbs" + at("crumb-2 1 2");
        assertThat(only(first(world, "").whyNot("fox-1", "chase")).summary())
                .isEqualTo("it lost to forage, \"go for the nearest food\": level in rank, and the score -1 beats -3");
    }

    @Test
    void aProposalThatComesToNothingIsTracedToWhatItLacked() {
        String drl = "rule a @rung(hide) @rank(999) when $me : Mind() then\n $me.seek(\"cave\");\nend";
        Account hide = only(first(FAR, drl).whyNot("fox-1", "hide"));
        assertThat(hide)
                .extracting(Account::verdict, Account::line, Account::condition)
                .containsExactly(Verdict.UNMATCHED, 2, "$me.seek(\"cave\");");
        assertThat(hide.summary()).endsWith("came to nothing: there is no cave in the world");
    }

    @Test
    void aRefusalNamesItsCheckAndItsValues() {
        String drl = """
                rule "too full" @check(eat) when
                    $eat : Attempt( actor.number("fullness") > 2 )
                then $eat.refuse("it is full"); end
                """;
        assertThat(first(TOUCHING + "a fox has fullness 5", drl)
                        .whyNot("fox-1", "what is eaten is gone")
                        .text())
                .containsSubsequence(
                        "fox-1's attempt to eat goblin-1, by \"eat a meal on contact\", was refused: it is full",
                        "\"too full\" matched",
                        "actor.number(\"fullness\") = 5  (text-1.drl:2)",
                        "fox-1 has fullness 5, from the class fox");
    }

    @Test
    void anAttemptNamesEachRuleThatAppliedOnce() {
        String drl = """
                rule "too full" @check(eat) when $eat : Attempt() then $eat.refuse("it is full"); end
                rule sigh @refused(eat) when Attempt( $me : actor ) then $me.add("sighs", 1); end
                """;
        assertThat(first(TOUCHING, drl).whyNot("fox-1", "what is eaten is gone").text())
                .containsOnlyOnce("\"too full\" matched")
                .containsOnlyOnce("\"sigh\" matched");
    }

    @Test
    void aNarrowerRuleOutranksABroaderOne() {
        String drl =
                "rule nibble @carryOut(eat) @on(goblin) when Attempt( $it : target ) then $it.set(\"bitten\", true); end";
        Account gone = only(first(TOUCHING, drl).whyNot("fox-1", "what is eaten is gone"));
        assertThat(gone.verdict()).isEqualTo(Verdict.OUTRANKED);
        assertThat(gone.summary()).startsWith("it lost to \"nibble\": that is narrower");
    }

    @Test
    void anAnnotationCanBeTheConditionThatFails() {
        String drl = "rule nibble @carryOut(eat)\n @on(crumb) when Attempt() then end";
        assertThat(only(first(TOUCHING, drl).whyNot("fox-1", "nibble")))
                .extracting(Account::line, Account::condition, Account::summary)
                .containsExactly(2, "@on(crumb)", "goblin-1 is no crumb (its classes: goblin)");
    }

    @Test
    void anAttemptThatWasNeverMadeIsTracedToTheRuleThatWouldMakeIt() {
        assertThat(first(FAR, "").whyNot("fox-1", "what is eaten is gone").text())
                .containsSubsequence(
                        "fox-1 did not attempt to eat", "\"eat a meal on contact\"", "fox-1 touched nothing");
    }

    @Test
    void aSignalThatFellShortIsTracedToItsSender() {
        String drl = """
                rule shout when $me : Body( isA("fox") ) then $me.signal("bark").within(2); end
                rule cower when Signal( type == "bark", $me : hearer ) then $me.set("cowed", true); end
                """;
        assertThat(first(FAR, drl).whyNot("goblin-1", "cower").text())
                .containsSubsequence("no bark signal reached goblin-1", "signal bark from fox-1 within 2");
    }

    @Test
    void ofManyPairsTheFirstThreeAreShown() {
        String drl = """
                rule pair when
                    $me : Body()
                    $a : Thing( id != "crumb-1" ) from $me.world.members("crumb")
                    $b : Thing( this != $a, mass > $a.mass ) from $me.world.members("crumb")
                then end
                rule group @rung(group) @rank(1) when
                    $me : Mind()
                    $a : String() from $me.texts("likes")
                    exists String( this > $a, length > $a.length ) from $me.texts("likes")
                then $me.stay(); end
                """;
        String likes = "fox-1 has likes d. fox-1 has likes b. fox-1 has likes c. fox-1 has likes a";
        Debugger debugger = first(FAR + "there are 99 crumbs. " + likes, drl);
        assertThat(triedIn(only(debugger.whyNot("fox-1", "pair")).because()))
                .containsExactly("crumb-1", "crumb-11", "crumb-12");
        assertThat(only(debugger.whyNot("fox-1", "group")).because())
                .map(group -> triedIn(group.because()))
                .containsExactly(List.of("b", "c", "d"), List.of("c", "d"), List.of("d"));
    }

    @Test
    void anArrayIsShownByWhatItHolds() {
        String drl = "rule parts when $me : Body() Thing() from $me.id.split(\"-\") then end";
        assertThat(first(FAR, drl).whyNot("fox-1", "parts").text())
                .contains("$me.id.split(\"-\") = [\"fox\", \"1\"]", "fox is a String here");
    }

    private static List<String> triedIn(List<Reason> reasons) {
        return reasons.stream()
                .map(reason -> ((Reason.Tested) reason).on().replace("\"", ""))
                .toList();
    }

    @Test
    void aGroupShowsWhatInsideItSettledTheMatter() {
        String drl = """
                rule graze @rung(graze) @rank(1) when
                    $me : Mind()
                    not Belief( isA("threat"),
                                distance < 4 ) from $me.beliefs
                then $me.stay(); end
                rule muddle @rung(graze) when $me : Mind() Thing() from $me.beliefs then $me.stay(); end
                """;
        assertThat(first(NEAR, drl).whyNot("goblin-1", "graze").text())
                .containsSubsequence(
                        "from $me.beliefs fails  (text-1.drl:3)",
                        "distance < 4 holds for fox-1: distance = 3  (text-1.drl:4)",
                        "is a Belief here, and the pattern is for a Thing");
    }

    @Test
    void whatIsOutOfRangeCanBeAskedAbout() {
        assertThat(only(first(NEAR + at("goblin-2 12 12"), "").whyNot("fox-1", "see what is within sight", "goblin-2"))
                        .summary())
                .isEqualTo("distance <= observer.vision fails: distance = 11, observer.vision = 4");
    }

    @Test
    void aFactThatARuleSetSaysWhichAndWhen() {
        String drl = """
                rule tire when $me : Body( tick == 2 ) then $me.set("tired", true); end
                rule rest @rung(rest) @rank(999) when $me : Mind( has("tired") ) then $me.stay(); end
                """;
        History history = Play.load(FAR, drl).history(0, 1);
        for (int tick = 0; tick < 6; tick++) {
            history.step();
        }
        assertThat(Debugger.at(history, 5).why("fox-1").text()).contains("made true at tick 2, by \"tire\"");
        assertThat(Debugger.at(history, 2).whyNot("fox-1", "rest").text())
                .containsSubsequence("fox-1 has no tired", "\"tire\" can set it");
    }

    @Test
    void aRuleThatIsSwitchedOffSaysSo() {
        Setting setting = Motive.sentences(FAR).without("wander").load();
        assertThat(only(Debugger.before(setting.start(0)).whyNot("fox-1", "wander"))
                        .summary())
                .isEqualTo("it is switched off");
    }

    @Test
    void aSlipInANameGetsTheNearest() {
        Debugger debugger = first(FAR, "");
        assertThatThrownBy(() -> debugger.whyNot("fox-1", "chsae"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("Did you mean chase?");
        assertThatThrownBy(() -> debugger.why("fxo-1")).hasMessageContaining("Did you mean fox-1?");
    }

    @Test
    void theLadderNeedsNoReplay() {
        Simulation run = Play.load(NEAR, "").start(0);
        run.step();
        assertThat(Ladder.of(run.outcome(), "goblin-1"))
                .filteredOn(standing -> standing.verdict() != Verdict.UNMATCHED)
                .extracting(Ladder.Standing::rung, Ladder.Standing::verdict)
                .containsExactly(
                        tuple("evade", Verdict.CHOSEN),
                        tuple("forage", Verdict.OUTRANKED),
                        tuple("wander", Verdict.OUTRANKED));
    }

    @Test
    void beingWatchedChangesNothingAndAnswersDoNotDependOnThreadsOrBatches() {
        Setting crowd = Play.load(FIELD + "there are 60 foxes. there are 150 goblins. there are 40 crumbs", "");
        Simulation plain = crowd.start(3, 1);
        Simulation oneByOne = crowd.start(3, 1, 1);
        Simulation shared = crowd.start(3, 4, 7);
        for (int tick = 0; tick < 3; tick++) {
            String agent = plain.frame().agents().get(0).id();
            assertThat(Debugger.before(shared).why(agent))
                    .isEqualTo(Debugger.before(oneByOne).why(agent));
            assertThat(Debugger.before(shared).whyNot(agent, "eat"))
                    .isEqualTo(Debugger.before(oneByOne).whyNot(agent, "eat"));
            assertThat(traceOf(shared)).isNotEmpty().isEqualTo(traceOf(oneByOne));
            plain.step();
            assertThat(shared.frame()).isEqualTo(plain.frame());
        }
    }

    @Test
    void aTraceIsTheSameWhenAConditionIsTestedForTheFirstTime() {
        Setting setting = Play.load(
                NEAR,
                "rule peer when $me : Body( sees(world.named(\"goblin-1\")) ) then $me.set(\"peered\", true); end");
        assertThat(traceOf(setting.start(0))).isEqualTo(traceOf(setting.start(0)));
    }

    private static List<TickLog.Entry> traceOf(Simulation run) {
        return TickLog.of(run.stage(), run::step).entries(firing -> !TickLog.isHousekeeping(firing));
    }

    /** This also holds the probes to every form of condition that the shipped rules use. */
    @ParameterizedTest
    @ValueSource(strings = {"guard-post", "river"})
    void everyShippedRuleCanBeTakenApartAtItsTrueLines(String world) {
        Simulation run = Motive.world(world).load().start(0);
        var probes = ((CompiledRules) run.stage().rulebook()).probes();
        for (Rule rule : run.setting().rules()) {
            assertThat(probes.of(rule).conditions())
                    .isNotEmpty()
                    .allSatisfy(condition -> assertThat(TextFile.read(
                                            Shipped.path(condition.origin().file()))
                                    .lines()
                                    .get(condition.origin().line() - 1))
                            .contains(condition.firstLine()));
        }
    }

    @Test
    void conditionsAreTriedInTheOrderThatDroolsTestsThem() {
        String drl = """
                rule "call the pets" when
                    $me : Body()
                    Thing( thing("pet").distanceTo($me) > 1, thing("pet") != null ) from $me.around(5)
                then
                end
                """;

        assertThat(only(first(NEAR, drl).whyNot("fox-1", "call the pets")).condition())
                .isEqualTo("thing(\"pet\") != null");
    }
}
