package dev.motive.history;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Rules are code, and a recording may come from anyone. Only a file's text counts: its name proves nothing. */
public final class Trust {
    private Trust() {}

    /** Each version of a rule file in a log that is neither shipped nor among the user's own. */
    public static List<TextFile> strangersIn(Log log, Collection<TextFile> own) {
        Set<String> known = new HashSet<>();
        own.forEach(file -> known.add(file.text()));
        Shipped.filesUnder(Shipped.path("rules"), ".drl")
                .forEach(path -> known.add(TextFile.read(path).text()));
        return log.editions().stream()
                .flatMap(edition -> edition.ruleFiles().stream())
                .filter(file -> !known.contains(file.text()))
                .distinct()
                .toList();
    }

    public static void require(RecordingFile recording, Collection<TextFile> own) {
        List<String> names = strangersIn(recording.log(), own).stream()
                .map(TextFile::name)
                .distinct()
                .toList();
        if (!names.isEmpty()) {
            throw new BadInput(
                    new Origin(recording.path().toString(), 0),
                    "the recording has rules that are not the shipped ones: " + String.join(", ", names),
                    "Rules are code, and would run with your permissions. Read them with \"motive inspect "
                            + recording.path() + " --code\", and add --trust to run them.");
        }
    }
}
