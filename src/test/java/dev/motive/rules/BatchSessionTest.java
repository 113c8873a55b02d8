package dev.motive.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.motive.api.Motive;
import dev.motive.input.Problems;
import dev.motive.mind.Rulebook;
import dev.motive.mind.Step;
import dev.motive.sim.Crew;
import dev.motive.sim.Engine;
import dev.motive.world.Blueprint;
import dev.motive.world.Snapshot;
import dev.motive.world.WorldBuilder;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/** Motive's sessions lean on Drools' internals. This holds them to what its public API does. */
class BatchSessionTest {
    @ParameterizedTest
    @ValueSource(strings = {"guard-post", "spider-web", "wolf-sheep-grass", "museum", "dark-house"})
    void aWorldRunsAsItWouldOnOrdinarySessions(String name) {
        Blueprint world = Motive.world(name).blueprint();
        CompiledRules rules = RuleCompiler.compile(new RuleSources(Packs.layersFor(world, new Problems()), List.of()));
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

    private static Engine started(Blueprint world, Rulebook rules) {
        Engine engine = new Engine(WorldBuilder.build(world, 3, new Problems()), rules, new Crew(1, 300));
        engine.start();
        return engine;
    }

    private static Rulebook onOrdinarySessions(CompiledRules rules) {
        Map<Object, BuiltSteps.Built> steps = new HashMap<>();
        for (Step step : Step.values()) {
            steps.put(step, BuiltSteps.of(RuleCompiler.sourcesOf(rules.program(), step)));
        }
        return (Rulebook) Proxy.newProxyInstance(
                Rulebook.class.getClassLoader(), new Class<?>[] {Rulebook.class}, (proxy, method, arguments) -> {
                    if (!method.getName().equals("fire")) {
                        return method.invoke(rules, arguments);
                    }
                    var built = steps.get(arguments[0]);
                    if (built != null && built.base() != null) {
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
