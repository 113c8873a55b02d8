package dev.motive.mind;

import static dev.motive.testing.Play.FIELD;
import static dev.motive.testing.Play.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.motive.api.Frame;
import dev.motive.api.Simulation;
import dev.motive.testing.Play;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EffectTest {
    private static final String LONE_FOX = FIELD + at("fox-1 5 5");

    private static List<Object> history(Play play, String predicate) {
        return play.life("fox-1").stream()
                .map(fox -> fox.facts().getOrDefault(predicate, "-"))
                .toList();
    }

    @Test
    void noRuleReadsAnothersMemoriesWhileTheyAreBeingStored() {
        for (String prying : List.of("thing.memories.size() > 0", "thing.mind.lastRung == \"evade\"")) {
            Simulation run = Play.load(
                            LONE_FOX + at("goblin-1 6 6"),
                            "rule pry when $it : Nearby( distance <= 3, " + prying + " ) then $it.see(); end")
                    .start(0);
            assertThatThrownBy(run::step)
                    .isInstanceOf(RuleFailure.class)
                    .hasMessageContainingAll("pry", "cannot be read while characters are still perceiving");
        }
    }

    @Test
    void additionsSumBeforeTheyAreLimited() {
        Play play = Play.of(LONE_FOX, """
                rule "up" when $me : Body() then $me.add("anger", 7).atMost(5); end
                rule "down" when $me : Body() then $me.add("anger", -4); end
                """);
        assertThat(history(play.ticks(2), "anger")).containsExactly(3L, 5L);
    }

    @Test
    void conflictingSetsGoByRankAndThenByName() {
        Play play = Play.of(LONE_FOX, """
                rule "b" when $me : Body() then $me.set("named", "b"); $me.set("ranked", "b"); end
                rule "a" when $me : Body() then $me.set("named", "a"); $me.set("ranked", "a"); end
                rule "z" @rank(1) when $me : Body() then $me.set("ranked", "z"); end
                """);
        assertThat(play.tick().agent("fox-1").facts()).isEqualTo(Map.of("named", "a", "ranked", "z"));
    }

    @Test
    void eachOfManyTimedChangesKeepsItsOwnCount() {
        Play play = Play.of(LONE_FOX + "a fox has speed 0. there are 60 stones. fox-1 has likes stone-7", """
                rule meet when
                    $me : Body( tick <= 2 )
                    $it : Thing( tick == 1 || id in ("stone-5", "stone-50") ) from $me.world.members("stone")
                then $me.include("likes", $it).forTicks(2); $me.set("met-" + $it, true).forTicks(2); end
                """);
        assertThat(play.ticks(2).agent("fox-1").facts()).hasSize(61);
        assertThat(play.tick().agent("fox-1").facts())
                .containsOnlyKeys("likes", "met-stone-5", "met-stone-50")
                .containsEntry("likes", List.of("stone-7", "stone-50", "stone-5"));
        assertThat(play.tick().agent("fox-1").facts()).containsOnlyKeys("likes");
    }

    @Test
    void aTimedChangeIsUndoneAndRenewingItStartsTheCountAgain() {
        Play play = Play.of(LONE_FOX + "fox-1 has colour red. fox-1 has friends ann", """
                rule "paint" when $me : Body( tick <= 2 ) then $me.set("colour", "blue").forTicks(2); end
                rule "befriend" when $me : Body( tick == 1 ) then
                    $me.include("friends", "ann").forTicks(1);
                    $me.include("friends", "bob").forTicks(1);
                    $me.add("luck", 5).atMost(3).forTicks(1);
                end
                """)
                .ticks(4);
        assertThat(history(play, "colour")).containsExactly("blue", "blue", "blue", "red");
        assertThat(history(play, "friends")).startsWith(List.of("ann", "bob"), "ann");
        assertThat(history(play, "luck")).startsWith(3L, 0L);
    }

    @Test
    void clearingLetsItInheritAgain() {
        Play play = Play.of(LONE_FOX + "fox-1 sees 0 cells" + at("crumb-1 6 6"), """
                rule "wake" when $me : Body() then $me.clear("vision-radius"); end
                """);
        assertThat(play.ticks(2).life("fox-1"))
                .extracting(fox -> fox.beliefs().size())
                .containsExactly(0, 1);
    }

    @Test
    void aProposalsEffectsHappenOnlyIfItWins() {
        Play play = Play.of(LONE_FOX, """
                rule "win" @rung(nap) @rank(250) when $me : Mind() then $me.stay().goal("zz").mood("dozy"); $me.set("won", true); end
                rule "lose" @rung(idle) @rank(240) when $me : Mind() then $me.stay(); $me.set("lost", true); end
                """);
        assertThat(play.tick().agent("fox-1"))
                .extracting(Frame.Agent::rung, Frame.Agent::goal, Frame.Agent::mood, Frame.Agent::facts)
                .containsExactly("nap", "zz", "dozy", Map.of("won", true));
    }

    @Test
    void aSignalIsAnsweredInItsOwnTickAndReachesDecisionsInTheNext() {
        Play play = Play.of(FIELD + "a fox moves 0 cells a tick" + at("fox-1 1 1", "fox-2 4 1", "fox-3 5 1"), """
                rule "bark" when $me : Body( id == "fox-1", tick == 1 ) then $me.signal("bark").within(3).with("pitch", 2); end
                rule "start" when $s : Signal( type == "bark" ) then $s.hearer().set("startled", $s.number("pitch")); end
                rule "freeze" @rung(freeze) @rank(999) when $me : Mind( has("startled") ) then $me.stay(); end
                """)
                .tick();
        assertThat(play.now().events())
                .containsExactly(new Frame.Event("bark", "fox-1", null, "cell-1-1", null, 3, Map.of("pitch", 2L)));
        assertThat(play.now().agents())
                .extracting(fox -> fox.facts().get("startled"))
                .containsExactly(null, 2L, null);
        assertThat(play.tick().rungs("fox-2")).containsExactly("wander", "freeze");
    }

    @Test
    void aChangeOfTraitOrClassChangesWhoFearsWhom() {
        Play play = Play.of(FIELD + "a goblin moves 0 cells a tick" + at("goblin-1 1 1", "goblin-2 3 1"), """
                rule "turn" when $me : Body( id == "goblin-2", tick == 1 ) then $me.set("rdf:type", "fox"); end
                rule "take heart" when $w : World( tick == 2 ) then $w.named("goblin").set("evades", "none"); end
                """);
        play.say("fox moves 0 cells a tick");
        assertThat(play.ticks(3).rungs("goblin-1")).containsExactly("wander", "evade", "wander");
    }

    @Test
    void aBeliefIsAnyTripleAndKeepsItsTellersWhenPassedOn() {
        Play play = Play.of(
                FIELD + "a goblin moves 0 cells a tick"
                        + at("goblin-1 1 1", "goblin-2 4 1", "goblin-3 7 1", "crumb-1 1 4"),
                """
                rule "gossip" @appraise when
                    $me : Mind()
                    $news : Belief( isA("crumb") ) from $me.beliefs
                    $other : Belief( isA("goblin"), !($news.tellers contains id) ) from $me.beliefs
                then
                    $me.tell($other, $news);
                    $me.learn($news, "is-stale", true);
                end
                rule "sulk" @rung(sulk) @rank(999) when $me : Mind( believes("crumb-1", "is-stale", true) ) then $me.stay(); end
                """);

        play.ticks(2);
        assertThat(play.agent("goblin-3").beliefs().get("crumb-1").tellers()).containsExactly("goblin-2");
        assertThat(play.agent("goblin-1").rung()).isEqualTo("sulk");
        assertThat(play.agent("goblin-1").notions())
                .containsExactly(new Frame.Notion("crumb-1", "is-stale", true, "heard"));
    }

    @Test
    void aTickThatBreaksHasNotHappened() {
        String world = "include town-square\na bomb is a kind of toy";
        String fuse = """
                rule "blow" when $w : World( tick == 24, count("bomb") > 0 ) then $w.set("x", 1 / ($w.tick() - 24)); end
                """;
        Simulation broken = Play.load(world, fuse).start(1);
        Simulation sound = Play.load(world, fuse).start(1);
        for (Simulation run : List.of(broken, sound)) {
            while (run.tick() < 23) {
                run.step();
            }
            run.say("add a bomb");
        }
        assertThatThrownBy(broken::step)
                .isInstanceOf(RuleFailure.class)
                .hasMessageContaining("\"blow\" broke at tick 24");
        for (Simulation run : List.of(broken, sound)) {
            run.say("remove the bomb");
            while (run.tick() < 80) {
                run.step();
            }
        }
        assertThat(broken.frame()).isEqualTo(sound.frame());
    }

    @Test
    void whatIsPutInAWallLandsBesideItOnTheSideThatItCameFrom() {
        Play play = Play.of(
                        "board\n...#...\nend\nfoxes are npc. foxes move 0 cells a tick" + at("fox-1 1 1", "fox-2 7 1"),
                        """
                rule "leap" when $me : Body( tick == 1 ) then
                    $me.moveTo($me.world().cell(4, 1));
                end
                rule "litter" when $me : Body( tick == 2, id == "fox-2" ) then
                    $me.spawn("crumb").at($me.world().cell(4, 1)).announce("fall");
                end
                """)
                .ticks(2);

        assertThat(play.now().agents()).extracting(Frame.Agent::at).containsExactly("cell-3-1", "cell-5-1");
        assertThat(play.now().things()).extracting(Frame.Thing::at).containsExactly("cell-5-1");
        assertThat(play.now().events()).extracting(Frame.Event::at).containsExactly("cell-5-1");
    }

    @Test
    void twoSolidThingsThatArePutInOneWallLandApart() {
        Play play = Play.of(
                "board\n...#...\nend\nfoxes are npc. foxes are solid. foxes move 0 cells a tick"
                        + at("fox-1 1 1", "fox-2 2 1"),
                "rule leap when $me : Body() then $me.moveTo($me.world().cell(4, 1)); end");

        assertThat(play.tick().now().agents()).extracting(Frame.Agent::at).containsExactly("cell-3-1", "cell-5-1");
    }

    @Test
    void aDesignerCanChooseAnotherFateForWhatIsPutInAWall() {
        assertThat(placesAfterLanding("")).containsExactly("cell-4-1");
        assertThat(placesAfterLanding("$it.thing().moveTo($it.origin());")).containsExactly("cell-1-1");
        assertThat(placesAfterLanding("$it.thing().remove();")).doesNotContain("cell-4-1");
    }

    private static List<String> placesAfterLanding(String fate) {
        String world = "board\n...#...\nend\nfoxes are npc. foxes move 0 cells a tick" + at("fox-1 1 1");
        String rules = """
                rule leap when $me : Body() then $me.moveTo($me.world().cell(4, 1)); end
                rule "what is put in a wall lands on the nearest open cell" when $it : Landing() then %s end
                """.formatted(fate);
        return Play.of(world, rules).tick().now().agents().stream()
                .map(Frame.Agent::at)
                .toList();
    }
}
