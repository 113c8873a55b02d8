package dev.motive.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.SavedFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The runs that have finished, in a file: a line that says which experiment, and then one for each run. It is only
 * added to, so being killed can spoil no more than its last line.
 */
final class Journal implements AutoCloseable {
    private static final JsonMapper JSON = new JsonMapper();

    /** Every measure that any run has. */
    final Set<String> columns = new HashSet<>(Set.of(Columns.TICKS));

    private final Path path;
    private final FileChannel file;
    private final long[] starts;
    private final int[] lengths;
    private long end;
    private int finished;

    private Journal(Path path, FileChannel file, int runs) {
        this.path = path;
        this.file = file;
        starts = new long[runs];
        lengths = new int[runs];
    }

    /** Goes on with the file that is there, if it is of the same experiment. */
    static Journal open(Path path, String fingerprint, int runs, boolean mayReplace) {
        try {
            Journal journal = new Journal(
                    path,
                    FileChannel.open(
                            path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE),
                    runs);
            try {
                journal.lock();
                journal.recover("{\"sweep\":\"" + fingerprint + "\"}", mayReplace);
                return journal;
            } catch (IOException | BadInput failure) {
                journal.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw SavedFile.refusal(path, failure);
        }
    }

    private void lock() throws IOException {
        try {
            if (file.tryLock() != null) {
                return;
            }
        } catch (OverlappingFileLockException heldInThisProcess) {
            // Refused below, as any other holder is.
        }
        throw new BadInput(
                new Origin(path.toString(), 0),
                "another sweep is writing this file",
                "Wait for it, or choose another --out.");
    }

    private void recover(String heading, boolean mayReplace) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(Channels.newInputStream(file), UTF_8));
        String first = lines.readLine();
        if (heading.equals(first) && file.size() > heading.length()) {
            end = heading.length() + 1L;
            for (String line = lines.readLine(); line != null && keeps(line); ) {
                line = lines.readLine();
            }
        } else if (first != null && !heading.startsWith(first) && !mayReplace) {
            throw new BadInput(
                    new Origin(path.toString(), 0),
                    "this holds an unfinished sweep whose world, rules or options were different",
                    "Finish that one, choose another --out, or add --force to start again.");
        }
        file.truncate(end);
        if (end == 0) {
            end = write(heading.getBytes(UTF_8)) + 1L;
        }
    }

    /** False of a line that was cut short. */
    private boolean keeps(String line) throws IOException {
        try {
            Result result = JSON.readValue(line, Result.class);
            int length = line.getBytes(UTF_8).length;
            if (result == null
                    || result.samples() == null
                    || result.run() < 0
                    || result.run() >= starts.length
                    || end + length >= file.size()) {
                return false;
            }
            note(result, length);
            return true;
        } catch (JsonProcessingException torn) {
            return false;
        }
    }

    void add(Result result) {
        try {
            note(result, write(JSON.writeValueAsBytes(result)));
        } catch (IOException failure) {
            throw SavedFile.refusal(path, failure);
        }
    }

    private int write(byte[] text) throws IOException {
        ByteBuffer line =
                ByteBuffer.allocate(text.length + 1).put(text).put((byte) '\n').flip();
        while (line.hasRemaining()) {
            file.write(line, end + line.position());
        }
        return text.length;
    }

    private void note(Result result, int length) {
        finished += lengths[result.run()] == 0 ? 1 : 0;
        starts[result.run()] = end;
        lengths[result.run()] = length;
        end += length + 1L;
        columns.addAll(result.samples().keySet());
    }

    int finished() {
        return finished;
    }

    int[] missing() {
        return IntStream.range(0, lengths.length)
                .filter(run -> lengths[run] == 0)
                .toArray();
    }

    Result get(int run) {
        try {
            return JSON.readValue(
                    Channels.newInputStream(file.position(starts[run])).readNBytes(lengths[run]), Result.class);
        } catch (IOException failure) {
            throw SavedFile.refusal(path, failure);
        }
    }

    /** Call once what it holds is saved elsewhere. */
    void discard() {
        try {
            Files.deleteIfExists(path);
        } catch (IOException failure) {
            throw SavedFile.refusal(path, failure);
        }
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException failure) {
            throw SavedFile.refusal(path, failure);
        }
    }
}
