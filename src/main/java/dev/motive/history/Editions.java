package dev.motive.history;

import dev.motive.format.WorldFiles;
import dev.motive.input.Problems;
import dev.motive.input.TextFile;
import dev.motive.rules.Packs;
import dev.motive.rules.RuleSources;
import dev.motive.world.Blueprint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes one edition from another. A file takes the place of an earlier one of its name, or else lies over the rest. */
public final class Editions {
    private Editions() {}

    public static boolean isRuleFile(TextFile text, Edition base) {
        return text.name().toLowerCase(Locale.ROOT).endsWith(".drl")
                || base.ruleFiles().stream().anyMatch(file -> file.name().equals(text.name()));
    }

    /** The rules are left as they were. */
    public static Edition worldOver(Edition base, List<String> moreRoots, List<TextFile> texts, Problems problems) {
        if (base.worldFiles().files().containsAll(texts)) {
            return base;
        }
        Map<String, TextFile> held = new HashMap<>();
        Stream.concat(base.worldFiles().files().stream(), texts.stream()).forEach(text -> held.put(text.name(), text));
        WorldFiles files = new WorldFiles(problems, held);
        Stream.concat(base.worldFiles().roots().stream(), moreRoots.stream())
                .distinct()
                .map(held::get)
                .filter(Objects::nonNull)
                .forEach(files::add);
        return new Edition(files.blueprint(), files.sources(), base.rules());
    }

    public static RuleSources rulesOver(
            Edition base, Blueprint world, List<List<TextFile>> own, List<String> without, Problems problems) {
        List<List<TextFile>> layers = new ArrayList<>();
        withPacksOf(world, base, problems).forEach(layer -> layers.add(new ArrayList<>(layer)));
        for (List<TextFile> layer : own) {
            List<TextFile> fresh = new ArrayList<>(layer);
            fresh.removeIf(file -> takesAPlace(file, layers));
            if (!fresh.isEmpty()) {
                layers.add(fresh);
            }
        }
        return new RuleSources(
                layers.stream().map(List::copyOf).toList(),
                Stream.concat(base.rules().without().stream(), without.stream())
                        .distinct()
                        .toList());
    }

    /** The same text by another path is the same file, from another folder. */
    private static boolean takesAPlace(TextFile file, List<List<TextFile>> layers) {
        for (int at = layers.size() - 1; at >= 0; at--) {
            List<TextFile> layer = layers.get(at);
            for (int within = 0; within < layer.size(); within++) {
                TextFile old = layer.get(within);
                if (isSamePath(old.name(), file.name())) {
                    layer.set(within, new TextFile(old.name(), file.text()));
                    return true;
                }
            }
        }
        return layers.stream().flatMap(List::stream).anyMatch(old -> old.text().equals(file.text()));
    }

    private static boolean isSamePath(String one, String other) {
        return Path.of(one)
                .toAbsolutePath()
                .normalize()
                .equals(Path.of(other).toAbsolutePath().normalize());
    }

    /** An edit to the world may name other packs. Those that it keeps, it keeps as they were. */
    private static List<List<TextFile>> withPacksOf(Blueprint world, Edition base, Problems problems) {
        if (world.equals(base.world())) {
            return base.rules().layers();
        }
        Set<String> old = Packs.layersFor(base.world(), new Problems()).stream()
                .map(pack -> pack.get(0).name())
                .collect(Collectors.toSet());
        Map<String, List<TextFile>> kept = new HashMap<>();
        List<List<TextFile>> others = new ArrayList<>();
        for (List<TextFile> layer : base.rules().layers()) {
            if (layer.size() != 1
                    || !old.contains(layer.get(0).name())
                    || kept.putIfAbsent(layer.get(0).name(), layer) != null) {
                others.add(layer);
            }
        }
        return Stream.concat(
                        Packs.layersFor(world, problems).stream()
                                .map(pack -> kept.getOrDefault(pack.get(0).name(), pack)),
                        others.stream())
                .toList();
    }
}
