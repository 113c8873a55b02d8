package dev.motive.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Motive;
import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import dev.motive.mind.Rulebook;
import dev.motive.mind.Step;
import dev.motive.sim.Crew;
import dev.motive.sim.Engine;
import dev.motive.world.Blueprint;
import dev.motive.world.Snapshot;
import dev.motive.world.WorldBuilder;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        List<List<TextFile>> layers = new ArrayList<>(Packs.layersFor(world, new Problems()));
        layers.add(overlay);
        CompiledRules rules = RuleCompiler.compile(new RuleSources(layers, List.of()));
        assertThat(rules.problems()).isEmpty();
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

    private static Engine started(Blueprint world, Rulebook rules) {
        Engine engine = new Engine(WorldBuilder.build(world, 3, new Problems()), rules, new Crew(1, 300));
        engine.start();
        return engine;
    }

    private static Rulebook onOrdinarySessions(CompiledRules rules) {
        Map<Object, Built> steps = new HashMap<>();
        for (Step step : Step.values()) {
            steps.put(step, BuiltSteps.of(RuleCompiler.sourcesOf(rules.program(), step)));
        }
        return (Rulebook) Proxy.newProxyInstance(
                Rulebook.class.getClassLoader(), new Class<?>[] {Rulebook.class}, (proxy, method, arguments) -> {
                    if (!method.getName().equals("fire")) {
                        return method.invoke(rules, arguments);
                    }
                    var built = steps.get(arguments[0]);
                    if (built != null) {
                        fire(built.base(), (List<?>) arguments[1]);
                    }
                    return null;
                });
    }

    private static void fire(KieBase base, List<?> owners) {
        try (KieSession session = base.newKieSession()) {
            owners.forEach(session::insert);
            session.fireAllRules();
        }
    }
}
