package dev.motive.sweep;

import dev.motive.api.Setting;
import dev.motive.history.Edition;
import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problem;
import dev.motive.rules.RuleSources;
import dev.motive.world.Blueprint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every combination of the factors' levels. The last factor changes fastest.
 *
 * @param world the facts of the base, before anything is varied
 */
public record Design(Recipe base, Blueprint world, List<Factor> factors) {
    static final int MOST_VARIANTS = 10_000;

    /** One combination: a label from each factor. */
    public record Variant(List<String> labels, Recipe recipe) {}

    public Design {
        Set<String> names = new HashSet<>();
        long variants = 1;
        for (Factor factor : factors) {
            variants *= factor.levels().size();
            if (variants > MOST_VARIANTS) {
                throw new BadInput("there are over " + MOST_VARIANTS + " combinations", "Vary fewer things at once.");
            }
            if (!names.add(factor.name())) {
                throw new BadInput(factor.name() + " is varied twice", "Put all its values in one list.");
            }
        }
    }

    public int size() {
        return factors.stream().mapToInt(factor -> factor.levels().size()).reduce(1, (all, more) -> all * more);
    }

    List<Variant> variants() {
        List<Variant> variants = List.of(new Variant(List.of(), base));
        for (Factor factor : factors) {
            variants = variants.stream()
                    .flatMap(variant -> factor.levels().stream()
                            .map(level -> new Variant(
                                    Stream.concat(variant.labels.stream(), Stream.of(level.label()))
                                            .toList(),
                                    variant.recipe.plus(level.parts()))))
                    .toList();
        }
        return variants;
    }

    public List<String> names() {
        return factors.stream().map(Factor::name).toList();
    }

    /** "goblin vision-radius 2, rules none", from one factor on. */
    String describe(Variant variant, int firstFactor) {
        return IntStream.range(firstFactor, factors.size())
                .mapToObj(at -> factors.get(at).name() + " " + variant.labels.get(at))
                .collect(Collectors.joining(", "));
    }

    /**
     * A setting for each variant. Those with the same rules share one compiling of them.
     *
     * @throws BadInput for the first that has a problem
     */
    public List<Setting> load(IntConsumer progress) {
        Map<RuleSources, Setting> compiled = new HashMap<>();
        List<Setting> settings = new ArrayList<>();
        for (Variant variant : variants()) {
            Setting setting = load(variant, compiled);
            compiled.putIfAbsent(setting.edition().rules(), setting);
            settings.add(setting);
            progress.accept(settings.size());
        }
        List<Edition> editions =
                compiled.values().stream().map(Setting::edition).toList();
        factors.forEach(factor -> factor.checkNames(world, editions));
        return settings;
    }

    private Setting load(Variant variant, Map<RuleSources, Setting> compiled) {
        try {
            return variant.recipe.motive().reusingAny(compiled.values()).load();
        } catch (BadInput bad) {
            Problem which =
                    new Problem(true, Origin.NOWHERE, "the world cannot be run with " + describe(variant, 0), "");
            throw factors.isEmpty()
                    ? bad
                    : new BadInput(Stream.concat(Stream.of(which), bad.problems().stream())
                            .toList());
        }
    }
}
