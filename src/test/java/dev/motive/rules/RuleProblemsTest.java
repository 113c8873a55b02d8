package dev.motive.rules;

import static dev.motive.testing.Play.FIELD;
import static dev.motive.testing.Play.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.motive.mind.RuleFailure;
import dev.motive.testing.Play;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleProblemsTest {
    private static final String WORLD = FIELD + at("fox-1 1 1", "goblin-1 3 1");

    /** A pilcrow ends a line. */
    private static String drl(String text) {
        return text.replace('¶', '\n');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            rule a @rung(chase)¶ salience 5 when Mind() then end § 2: error: salience is not allowed § @rank
            rule a salience 5 @rung(chase) when Mind() then end § 1: error: salience is not allowed § @rank
            rule a @rung(chase) when Mind()¶ not Belief() then end § 2: error: Belief(...) is not tied § from $me.beliefs
            rule a @rung(chase) when Mind()¶ Mind() then end § 2: error: Mind(...) is not tied § from
            rule a when World()¶ accumulate( Body(); $n : count(1) ) then end § 2: error: Body(...) is not tied § from
            ¶rule a when $b : Body() groupby( Thing( $m : mass ) from $b.around(2); $k : $m; $n : count(1) ) then end § 2: error: groupby is not allowed § collectSet
            rule a when World(¶ (tick > 2 ? tick < 4 : false) ) then end § 2: error: Drools misreads ? and : § && and ||
            rule a when World(¶ tick in ((tick > 2 ? 3 : 9), 12) ) then end § 2: error: Drools misreads ? and : § && and ||
            query q(World w) World(¶ tick > 0 && !(tick > 2 ? tick < 4 : false) ) from w end § 2: error: Drools misreads ? § eval
            rule a when World(¶ !(has("a") & tick > 2) ) then end § 2: error: &, | and ^ work only on numbers § &&
            rule a when World(¶ ((tick > 2 ? tick < 4 : false) && tick > 0) ) then end § 2: error: Drools misreads ? and : § && and ||
            rule a when World(¶ eval( every(2) ? tick < 4 : false ) ) then end § 2: error: Drools misreads ? and : § after the pattern
            rule a when Body(¶ tick + (tick > 2 ? mass : tick) > 3 ) then end § 2: error: Drools misreads ? and : § function
            rule a when Body(¶ /place[ (x > 2 ? y < 4 : false) ] ) then end § 2: error: Drools misreads ? and : § && and ||
            rule a when Body(¶ id str[startsWith] "fox" ) then end § 2: error: Drools cannot run its str § id.startsWith
            query q¶ Mind() end § 2: error: Mind(...) is not tied § from
            ¶rule a when Mind() then end § 2: error: the rule is in no step § @rung(name)
            rule a when Attempt() then end § 1: error: the rule is in no step § @check(verb)
            rule a when then end § 1: error: the rule is in no step § World()
            rule a @rung(chase) when Body() then end § 1: error: the decide step is never shown a Body § Mind
            rule a @rung(chsae) when Mind() then end § 1: error: the rung chsae is new § Did you mean chase?
            rule a @rung(x) @rank(high) when Mind() then end § 1: error: @rank takes a whole number § 450
            rule a when¶ Nearby( thing.has("glow") ) then end § 2: error: the rule does not say how far § @range
            rule a when $b : Body() then¶¶ modify($b) {} end § 3: error: modify would change § effect
            rule a when $b : Body() then¶ $b.set("x", Math.random()); end § 2: error: Math.random is not seeded § roll
            rule a when Body( mass > 1,¶ visoin > 1 ) then end § 2: error: a Body has no visoin § Did you mean vision?
            rule a when Body( energy < 3 ) then end § 1: error: a Body has no energy § number("energy")
            rule a @rung(chase) when $me : Mind() then¶ $me.goto("fox"); end § 2: error: this is not valid DRL: Java keeps § goTo
            rule a when $b : Body()¶ Thing() from $b.arund(1) then end § 2: error: a Body has no arund § around
            rule a when $b : Body( $m : mass ) then¶ // note¶ $b.remov();¶ $b.remove(); end § 3: error: a Body has no remov § remove
            rule a when $b : Body() then¶ $b.add("x"); end § 2: error: add is given the wrong arguments § add(String, double)
            rule a when $b : Body() then $b.entity = null; end § 1: error: entity is not a field § entity()
            function int f() {¶ return g;¶} rule a when Body( f() > 1 ) then end § 2: error: g cannot be resolved § g
            rule a when Body() then end¶rule a when Body() then end § 2: error: "a" is already defined § another name
            rule a extends "wandr" when eval(true) then end § 1: error: there is no rule called § Did you mean wander?
            rule a when Body( has(“x”) ) then end § 1: error: this is not valid DRL § straight quotes
            rule a when $b : Body() then¶ if ($b.kind() == "fox") $b.remove(); end § 2: error: this is Java, where == § equals
            rule a when $b : Body()¶ eval( "fox" != $b.kind() ) then end § 2: error: this is Java, where == § equals
            rule a when¶ Body( place == "cell-1-1" ) then end § 2: error: place gives a thing or a place § place.id
            rule a when Body(¶ has("x") == (kind == "fox") ) then end § 2: error: Drools loses the brackets § on the left
            rule a when Body( tick > 0,¶ Math.max(tick, mass, 2) > 1 ) then end § 2: error: Math has no max for these § how many
            rule a when Body(¶ Math.abs(tick > 2 ? mass : tick) > 1 ) then end § 2: error: Drools misreads ? and : § function
            rule a when Body( mass / 2 > 0,¶ mass / 2 ) then end § 2: error: Predicate 'mass / 2' must § Boolean
            rule a when $b : Body( place.x > 0,¶ x > 0 ) then end § 2: error: a Body has no x § reference.md
            rule a when $w : World( count("fox") > 0 )¶ Thing( count("fox") > 0 ) from $w.members("fox") then end § 2: error: a Thing has no count § reference.md
            rule a when World( members("fox").get("first") != null ) then end § 1: error: a List has no get for these § types
            rule a when Body( tick > 0,¶ tikc / 2 > 1 ) then end § 2: error: a Body has no tikc § tick
            function double half(double x) { return x / 2; } rule a when Body(¶ half(tick) > 1 ) then end § 2: error: half is given the wrong § 1.0 *
            rule a when Event( actor in ("fox-1", "fox-2") ) then end § 1: error: actor gives a thing § isA
            rule a when $b : Body() then $b.set("x", "" + java.time.Instant.now()); end § 1: error: Instant.now reads the clock § tick
            rule a when $b : Body() then $b.set("x", "" + new java.util.Date()); end § 1: error: Date reads the clock § tick
            function int f() { class H { static int n; } return H.n++; } § 1: error: static would keep state § facts
            ¶import com.example.Gone;¶rule a when Body() then end § 2: error: there is no com.example.Gone § no import
            rule a when Body( mass > 1 and mass < 3 ) then end § 1: error: this is not valid DRL § a comma
            rule a when¶ Body( has("x) )¶then¶end § 2: error: this is not valid DRL: this quote § began
            rule a when¶ Body( has("x")¶then¶end § 2: error: this is not valid DRL: a ( on this line § Add the )
            rule a when Body() then¶ if (true) {¶ int x;¶end § 2: error: this is not valid DRL: a { on this line § Add the }
            rule a when Body() then¶¶rule b when Body() then end § 1: error: this is not valid DRL: it has no "end" § then
            ¶# note¶rule a when Body() then end § 2: error: this is not valid DRL: # does not § //
            rule a when¶ Body( not has("x") ) then end § 2: error: this is not valid DRL: "not" is for § write !
            rule a when $body : Body() then¶ $bdoy.remove(); end § 2: error: $bdoy is not bound § Did you mean $body?
            rule a when $b : Body() eval( true )¶ eval( $b.visoin() > 1 ) then end § 2: error: a Body has no visoin § vision
            rule a when $b : Body()¶ accumulate( Thing() from $b.around(1); cuont(1) ) then end § 2: error: accumulate has no § count?
            ¶function Place place(Thing it) { return it.place(); } § 2: error: a function cannot be called place § hide Place
            ¶function boolean has(String it) { return true; } § 2: error: a function cannot be called has § the has of a
            function int f(List<Thing> all) { return 1; } § 1: error: Drools cannot read the < § only List
            import static java.lang.Math.*;¶rule a when $b : Body() then $b.set("x", random()); end § 2: error: random is not seeded § roll
            function int f() { return self(); } § 1: error: there is no function called self § $me.self
            function int f() {¶¶ // note¶ int x = 1;¶ return y; } § 5: error: y cannot be resolved § y
            function int f() {¶ for (int x = 0; x < 1; x++) {}¶ return y; } § 3: error: y cannot be resolved § y
            rule a when $b : Body() then¶ $b.set("x", "\\uZZ"); end § 1: error: this is not valid DRL: it has a character § backslash
            rule a when¶ Nearby( !(isA("fox") && distance < 1 && true) ) then end § 2: error: the rule does not say how far § @range
            global java.util.List all; § 1: error: rules cannot declare globals § facts
            rule a when¶ Body( isA("gobiln") ) then end § 2: warning: "gobiln" is not a label § Did you mean goblin?
            rule a when Body( has("hasmas") ) then end § 1: warning: no fact or rule gives § Did you mean hasMass?
            rule a when $b : Body() then $b.attempt("eatt"); end § 1: warning: no rule defines the verb § Did you mean eat?
            rule a when Body( has("solid") ) then end § 1: warning: no fact or rule gives § Did you mean is-solid?
            rule a when Body( has("mgx:pursues") ) then end § 1: warning: no fact or rule gives § Did you mean pursues?
            rule a when $b : Body() then $b.add("mass", 1); end § 1: warning: nothing reads § Did you mean hasMass?
            rule a when $b : Body() then $b.spawn("gobiln"); end § 1: warning: "gobiln" is not § Did you mean goblin?
            rule a when Body( kind == "foxx" ) then end § 1: warning: "foxx" is not a label § Did you mean fox?
            rule a when Body( rung != "chsae" ) then end § 1: warning: there is no rung § Did you mean chase?
            rule a when Event( type == "eaten" ) then end § 1: warning: no rule makes an event § eat, escape
            rule a when Memory( source == "remembered" ) then end § 1: warning: no Memory has the source § seen
            rule "wandr" when eval(false) then end § 1: warning: there is no earlier rule § Did you mean wander?
            """)
    void isReportedAtItsLineWithAdvice(String rule, String problem, String advice) {
        assertThat(Play.problems(WORLD, drl(rule)))
                .singleElement()
                .asString()
                .startsWith("text-1.drl:" + problem)
                .contains(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            rule a when $b : Body() then $b.signal(null); end § the type
            rule a when $b : Body() then $b.attempt((String) null); end § the verb
            rule a @rung(hold) when $me : Mind( closest("crumb").distance < 3 ) then $me.stay(); end § Test for it first
            """)
    void somethingMissingIsBlamedOnItsRule(String rule, String detail) {
        assertThatThrownBy(Play.of(WORLD, rule)::tick)
                .hasMessageStartingWith("text-1.drl:1: error: the rule \"a\" broke")
                .hasMessageContaining(detail);
    }

    @Test
    void aMindThatAsksTheWorldForTheTruthIsToldWhyNot() {
        assertThat(Play.problems(WORLD, "rule a @rung(hold) when Mind( world.count(\"fox\") > 0 ) then end"))
                .anyMatch(problem -> problem.contains("cannot ask it for count"));
    }

    @Test
    void textInSingleQuotesIsText() {
        Play play = Play.of(WORLD, "rule a @rung(a) @rank(999) when $me : Mind() then $me.stay().goal('a b'); end");
        assertThat(play.tick().agent("fox-1").goal()).isEqualTo("a b");
    }

    @Test
    void aFunctionThatCallsItselfWithoutEndIsNamed() {
        Play play = Play.of(WORLD, "function int f(int n) { return f(n) + 1; }\nrule a when Body() then f(1); end");
        assertThatThrownBy(play::tick).hasMessageStartingWith("text-1.drl:1: error: the function f broke at tick 1");
    }

    @Test
    void aCheckedExceptionInAConditionIsBlamedLikeAnyOther() {
        Play play =
                Play.of(WORLD + "fox-1 has price 1. goblin-1 has price 2", """
                import java.text.NumberFormat;
                rule a when Body( NumberFormat.getInstance().parse(text("price")) == null ) then end
                rule b when $w : World() then $w.named("goblin-1").set("price", "dear"); end
                """).tick();
        assertThatThrownBy(play::tick)
                .isInstanceOf(RuleFailure.class)
                .hasMessageStartingWith("text-1.drl:2: error: the rule \"a\" broke at tick 2, on goblin-1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tick > 0", "!has(\"pet\") || thing(\"pet\").mass > 0"})
    void aConstraintThatBreaksIsBlamedAtItsOwnLine(String earlier) {
        Play play = Play.of(WORLD, "rule a when Body( " + earlier + ",\n thing(\"pet\").mass > 0 ) then end");
        assertThatThrownBy(play::tick).hasMessageStartingWith("text-1.drl:2: error: the rule \"a\" broke");
    }

    @Test
    void theBeginningOfANameIsNotTakenForASlip() {
        assertThat(Play.problems(WORLD, "rule a when World( count(\"gob\" + \"lin\") > 0 ) then end"))
                .isEmpty();
    }

    @Test
    void aConstraintAfterAFromIsBlamedThoughItHeldBefore() {
        String rule = "rule a when $b : Body()\nBody( tick < 2 || thing(\"pet\").gone ) from $b then end\n";
        assertThatThrownBy(Play.of(WORLD, rule).tick()::tick)
                .hasMessageStartingWith("text-1.drl:2: error: the rule \"a\" broke at tick 2");
        String guarded = rule.replace("rule a", "rule b").replace("Body()", "Body( has(\"pet\") )");
        assertThatThrownBy(Play.of(WORLD, rule + guarded).tick()::tick)
                .hasMessageStartingWith("text-1.drl:2: error: the rule \"a\" broke at tick 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Body( id.substring(99 * (tick - 1)) in (\"a\", \"b\") ) from $b",
                "Body( tick > 1, this after $b ) from $b",
                "Number() from accumulate( Body( tick > 1 ) from $b, init( int n = 0; ), action( n /= n; ), result( n ) )"
            })
    void aConditionThatDroolsDoesNotPlaceIsStillBlamedOnItsRule(String condition) {
        String rules =
                "rule sound when Body() then end\nrule a when $b : Body() %s then end\nrule too when Body() then end";
        assertThatThrownBy(() -> Play.of(WORLD, rules.formatted(condition)).ticks(2))
                .hasMessageStartingWith("text-1.drl:2: error: the rule \"a\" broke at tick");
    }

    @Test
    void orsThatWouldMultiplyOutAreRefused() {
        String either = " ( Thing() from $b.around(1) or Thing() from $b.around(2) ) and";
        assertThat(Play.problems(WORLD, "rule a when $b : Body() and" + either.repeat(30) + " eval(true) then end"))
                .singleElement()
                .asString()
                .contains("multiply out");
    }

    @Test
    void everyProblemIsReportedInOnePass() {
        List<String> problems = Play.problems(WORLD + "fox-2 is at cell-99-1", """
                rule a when Body( mass > then end
                rule b salience 1 when Body( visoin > 1 ) then end
                rule c when $me : Mind() then $me.flea(); end
                """);
        assertThat(problems)
                .extracting(problem -> problem.substring(0, problem.indexOf(": ")))
                .containsExactly(
                        "text-1.drl:1",
                        "text-1.drl:2",
                        "text-1.drl:2",
                        "text-1.drl:3",
                        "text-1.drl:3",
                        "text-1.world:19");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            rule a when Nearby( distance <= 3,¶ distance == "far" ) then end § 2 § fox-1 near goblin-1: NumberFormat
            rule a when $b : Body( isA("goblin") ) then¶ int x = 1;¶ $b.thing("pet").remove(); end § 3 § goblin-1: something that it uses is missing
            rule a when $b : Body()¶ eval( $b.thing("pet").gone() ) then end § 2 § missing
            rule a when $b : Body() eval( true )¶ eval( $b.thing("pet").gone() ) then end § 2 § missing
            rule a when¶ Body( set("x", 1) != null ) then end § 2 § a condition only looks
            rule a @check(go) when $a : Attempt() then $a.actor().remove(); end § 1 § a check rule cannot change the world
            rule a @rung(chase) when $me : Mind() then $me.set("x", 1); end § 1 § proposes nothing
            rule a @appraise when $me : Mind( believesIn("goblin") ) then $me.beliefs().clear(); end § 1 § UnsupportedOperation
            rule a when $b : Body() then $b.set("vision-radius", "far"); end § 1 § must be a whole number
            rule b when $w : World() then $w.signal("x"); end¶rule a when $e : Event() then $e.actor().signal("x"); end § 2 § keeps setting itself off
            function int f() { return 1 / (1 - 1); }¶rule a when Body() then f(); end § 2 § by zero
            """)
    void aRuleThatBreaksIsNamedWithItsLineTickAndOwner(String rule, int line, String reason) {
        Play play = Play.of(WORLD, drl(rule));
        assertThatThrownBy(play::tick)
                .isInstanceOf(RuleFailure.class)
                .hasMessageStartingWith("text-1.drl:" + line + ": error: the rule \"a\" broke at tick 1")
                .hasMessageContaining(reason);
    }
}
