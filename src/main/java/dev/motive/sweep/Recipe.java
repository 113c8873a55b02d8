package dev.motive.sweep;

import dev.motive.api.Motive;
import dev.motive.format.WorldWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A world as a command line gives it. Every command loads by one, so a sweep's run is the viewer's run. */
public record Recipe(String world, List<Part> parts) {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}\\p{N}_./-]+");

    public enum Option {
        WITH,
        SET,
        RULES,
        WITHOUT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record Part(Option option, String value) {}

    public static Recipe of(String world) {
        return new Recipe(world, List.of());
    }

    public Recipe plus(Option option, List<?> values) {
        return plus(
                values.stream().map(value -> new Part(option, value.toString())).toList());
    }

    Recipe plus(List<Part> more) {
        return new Recipe(world, Stream.concat(parts.stream(), more.stream()).toList());
    }

    private List<String> valuesOf(Option option) {
        return parts.stream()
                .filter(part -> part.option == option)
                .map(Part::value)
                .toList();
    }

    public Motive motive() {
        return layOver(Motive.world(world));
    }

    /** Adds its parts to another world than its own. */
    public Motive layOver(Motive motive) {
        valuesOf(Option.WITH).forEach(motive::with);
        if (!valuesOf(Option.SET).isEmpty()) {
            motive.with(WorldWriter.instead(valuesOf(Option.SET)));
        }
        valuesOf(Option.RULES).forEach(path -> motive.rules(Path.of(path)));
        valuesOf(Option.WITHOUT).forEach(motive::without);
        return motive;
    }

    /** The command that opens a run in the viewer, quoted for a POSIX shell. */
    String serving(long seed) {
        List<String> words = new ArrayList<>(List.of(
                "motive", "serve", world.startsWith("-") ? "./" + world : world, "--seed", String.valueOf(seed)));
        parts.forEach(part -> words.addAll(List.of("--" + part.option, part.value)));
        return words.stream().map(Recipe::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
