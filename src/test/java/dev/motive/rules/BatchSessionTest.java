package dev.motive.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Motive;
import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import dev.motive.mind.Rulebook;
import dev.motive.mind.Step;
import dev.motive.sim.Crew;
import dev.motive.sim.Engine;
import dev.motive.testing.Play;
import dev.motive.world.Blueprint;
import dev.motive.world.Snapshot;
import dev.motive.world.WorldBuilder;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/** Motive's sessions lean on Drools' internals. This holds them to what its public API does. */
class BatchSessionTest {
    @ParameterizedTest
    @ValueSource(strings = {"guard-post", "spider-web", "wolf-sheep-grass", "museum", "dark-house"})
    void aWorldRunsAsItWouldOnOrdinarySessions(String name) {
        assertRunsAlike(Motive.world(name).blueprint(), List.of());
    }

    private static void assertRunsAlike(Blueprint world, List<TextFile> overlay) {
        CompiledRules rules = rulesFor(world, overlay);
        Engine batched = started(world, rules);
        Engine ordinary = started(world, onOrdinarySessions(rules));
        for (int tick = 1; tick <= 40; tick++) {
            assertThat(batched.tick().decisions())
                    .hasSameSizeAs(ordinary.tick().decisions())
                    .isNotEmpty();
            assertThat(Snapshot.of(batched.stage().state()))
                    .isEqualTo(Snapshot.of(ordinary.stage().state()));
        }
    }

    @Test
    void aFromThatKeepsOnlyItsMatchesFeedsEveryKindOfGroup() {
        String pairs = "$me : Body() $a : Thing() from $me.around(4) $b : Thing( id > $a.id ) from $me.around(4) ";
        List<String> groups = List.of(
                "eval( $a.distanceTo($b) > 2 )",
                "not Thing( isA(\"fox\") ) from $b.around(2)",
                "exists ( $c : Thing() from $b.around(2) and Thing( this == $a ) from $c.around(2) )",
                "accumulate( Thing() from $b.around(2); $n : count(1); $n > 1 ) Thing() from $a.around(1)");
        StringBuilder rules = new StringBuilder();
        for (int at = 0; at < groups.size(); at++) {
            rules.append("rule r%d when %s then $me.add(\"r%1$d\", 1); end\n".formatted(at, pairs + groups.get(at)));
        }
        assertRunsAlike(Motive.world("town-square").blueprint(), List.of(new TextFile("pairs.drl", rules.toString())));
    }

    @Test
    void oneOfAKindAnswersOnlyForThoseWhoseFactsAreAllInherited() {
        Blueprint world = Motive.sentences("""
                include town-square
                there are 40 goblins. a goblin has courage 1. goblin-7 has courage 5. goblin-9 has courage none
                a fox has courage 4. goblin-3 has facing up
                """).blueprint();
        TextFile rules = new TextFile("brave.drl", """
                rule a when $me : Body( number("courage") > 3 ) then $me.add("deeds", 1); end
                rule b when $me : Body( !has("courage") || number("deeds") == 2 ) then $me.add("naps", 1); end
                rule c when $me : Body( text("facing") == "north" ) then $me.add("courage", 1); end
                rule d when $me : Body( text("currently-in") < "cell-4" ) then $me.add("naps", 2); end
                """);
        assertRunsAlike(world, List.of(rules));
    }

    @Test
    void whatAKindSeesFollowsEveryChangeToItsFacts() {
        Blueprint world = Motive.sentences("""
                include town-square
                there are 40 goblins. a goblin remembers for 2 ticks. goblin-7 sees 1 cell. a fox has blind-spot 2
                """).blueprint();
        TextFile rules = new TextFile("eyes.drl", """
                rule "see what is within sight" when
                    $it : Nearby( distance <= observer.vision + 1, distance != observer.number("blind-spot") )
                then $it.see(); end
                rule dusk when $w : World( every(3) ) then $w.named("goblin").set("vision-radius", $w.tick() % 5); end
                rule squint when $me : Body( chance(0.05, "squint") ) then $me.set("blind-spot", 1).forTicks(2); end
                """);
        assertThat(rulesFor(world, List.of(rules)).sightMark()).isNotZero();
        assertRunsAlike(world, List.of(rules));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$it : Nearby( distance <= 3, lineOfSight ) then $it.see();",
                "$it : Nearby( distance <= 3, thing.has(\"distance\") ) then $it.see();",
                "$it : Nearby( distance <= 3, !world.has(\"is-night\") ) then $it.see();",
                "$it : Nearby( distance <= 3, observer.facing == \"north\" ) then $it.see();",
                "$it : Nearby( distance <= 3, observer.text(\"facing\") == \"north\" ) then $it.see();",
                "$it : Nearby( distance <= 3 ) eval( $it.every(2) ) then $it.see();",
                "$it : Nearby( distance <= 3 ) then $it.see(); $it.notice(\"hasMass\");"
            })
    void aRuleThatLooksAtMoreThanDistanceIsAskedAboutEachThing(String rule) {
        TextFile rules = new TextFile("eyes.drl", "rule keen when " + rule + " end");
        assertThat(rulesFor(Motive.world("town-square").blueprint(), List.of(rules))
                        .sightMark())
                .isZero();
    }

    @Test
    void rulesThatHaveBeenGivenTheirOwnLoopsRunAsBefore() {
        String crowd = Play.board(150, 150) + """
                foxes chase goblins. goblins eat crumbs. there are 500 foxes. there are 2500 goblins. there are 900 crumbs
                """;
        assertRunsAlike(Motive.sentences(crowd).blueprint(), List.of());
    }

    private static CompiledRules rulesFor(Blueprint world, List<TextFile> overlay) {
        List<List<TextFile>> layers = new ArrayList<>(Packs.layersFor(world, new Problems()));
        layers.add(overlay);
        CompiledRules rules = RuleCompiler.compile(new RuleSources(layers, List.of()));
        assertThat(rules.problems()).isEmpty();
        return rules;
    }

    private static Engine started(Blueprint world, Rulebook rules) {
        Engine engine = new Engine(WorldBuilder.build(world, 3, new Problems()), rules, new Crew(1, 300));
        engine.start();
        return engine;
    }

    private static Rulebook onOrdinarySessions(CompiledRules rules) {
        Map<Object, KieBase> steps = new HashMap<>();
        for (Step step : Step.values()) {
            List<LiveRule> all = rules.program().rulesOf(step);
            List<TextFile> drl = StepSource.of(
                    rules.program(), "ordinary", all, rules.program().helpersOf(all));
            KnowledgeBuilderImpl builder = RuleCompiler.compile(drl);
            all.forEach(live -> builder.getPackage("ordinary")
                    .getRule(StepSource.aliasOf(rules.program().keyOf(live)))
                    .setLoadOrder(live.number()));
            steps.put(step, builder.newKieBase());
        }
        return (Rulebook) Proxy.newProxyInstance(
                Rulebook.class.getClassLoader(), new Class<?>[] {Rulebook.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("sightMark")) {
                        return 0L; // So that the rules are asked about every thing that is near.
                    } else if (!method.getName().equals("fire")) {
                        return method.invoke(rules, arguments);
                    }
                    fire(steps.get(arguments[0]), (List<?>) arguments[1]);
                    return 0L;
                });
    }

    private static void fire(KieBase base, List<?> owners) {
        try (KieSession session = base.newKieSession()) {
            owners.forEach(session::insert);
            session.fireAllRules();
        }
    }
}
