package dev.motive.history;

import dev.motive.format.WorldSources;
import dev.motive.input.TextFile;
import dev.motive.rules.RuleSources;
import dev.motive.world.Blueprint;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A run's files, at its start or after an edit.
 *
 * @param world kept beside its text, so that a later grammar cannot change the past
 */
public record Edition(Blueprint world, WorldSources worldFiles, RuleSources rules) {
    public List<TextFile> ruleFiles() {
        return rules.layers().stream().flatMap(List::stream).toList();
    }

    /** The world's, and then the rules'. */
    public List<TextFile> files() {
        return Stream.concat(worldFiles.files().stream(), ruleFiles().stream()).toList();
    }

    /** The files that are new, changed or dropped, and what is newly switched off or on. */
    public List<String> changesSince(Edition earlier) {
        return Stream.concat(notIn(earlier), earlier.notIn(this)).distinct().toList();
    }

    private Stream<String> notIn(Edition other) {
        Set<TextFile> theirs = Set.copyOf(other.files());
        return Stream.concat(
                files().stream().filter(file -> !theirs.contains(file)).map(TextFile::name),
                rules.without().stream()
                        .filter(name -> !other.rules.without().contains(name))
                        .map(name -> "--without " + name));
    }
}
