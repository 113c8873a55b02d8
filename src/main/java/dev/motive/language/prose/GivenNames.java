package dev.motive.language.prose;

import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.world.Entity;
import dev.motive.world.Names;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Ids are in lower case, so nothing in "ann" or "cook" shows which is somebody's name. */
final class GivenNames {
    private static final Set<String> KNOWN =
            TextFile.read(Shipped.path("corpus/language/given-names.txt")).lines().stream()
                    .filter(line -> !line.startsWith("#"))
                    .flatMap(line -> Names.wordsIn(line).stream())
                    .collect(Collectors.toUnmodifiableSet());

    private static final Pattern INITIAL = Pattern.compile("^\\p{L}|(?<= )(?!(?:the|of) )\\p{L}");

    private GivenNames() {}

    /** What it is called, with capitals if its id is a proper name. */
    static String of(Entity thing, boolean isPerson) {
        String name = Names.of(thing);
        boolean isProper = thing.stated("is-proper") != null
                ? thing.is("is-proper")
                : isPerson && !Names.isOneOfMany(thing) && KNOWN.contains(name.split(" ", 2)[0]);
        return isProper && Names.text(thing, "display-name").isEmpty()
                ? INITIAL.matcher(name).replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT))
                : name;
    }
}
