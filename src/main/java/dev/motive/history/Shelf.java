package dev.motive.history;

import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;

/** A log's first inputs, which are in its recording, so that the log need not keep their text. It never changes. */
final class Shelf {
    static final Shelf EMPTY = new Shelf(Path.of(""), new long[0]);

    private final Path file;

    /** Of each input, since the file may be rewound or replaced before it is read again. */
    private final long[] checksums;

    private Shelf(Path file, long[] checksums) {
        this.file = file;
        this.checksums = checksums;
    }

    int size() {
        return checksums.length;
    }

    /** The file must hold all that was shelved before, and then these. */
    Shelf with(List<Input> more, Path holder) {
        long[] all = Arrays.copyOf(checksums, size() + more.size());
        for (int at = 0; at < more.size(); at++) {
            all[size() + at] = checksumOf(more.get(at));
        }
        return new Shelf(holder.toAbsolutePath(), all);
    }

    Shelf upTo(int count) {
        return count >= size() ? this : new Shelf(file, Arrays.copyOf(checksums, count));
    }

    Input fetch(int number) {
        try (Tables tables = new Tables(file, false)) {
            return tables.rows("inputs WHERE number = " + number).stream()
                    .map(RecordingFile::inputIn)
                    .filter(input -> checksumOf(input) == checksums[number])
                    .findFirst()
                    .orElseThrow(() -> new IOException("it has been replaced or rewound"));
        } catch (SQLException | IOException failure) {
            throw new BadInput(
                    new Origin(file.toString(), 0),
                    "the run's earlier ticks are kept only in this recording, which cannot be read: "
                            + Sqlite.causeOf(failure),
                    "Put the file back as it was.");
        }
    }

    private static long checksumOf(Input input) {
        return Tables.checksum(List.of(input.tick(), input.sequence(), input.text()));
    }
}
