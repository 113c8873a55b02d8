package dev.motive.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;

/** A file's text, with Unix line ends and composed accents, and the name by which messages call it. */
public record TextFile(String name, String text) {
    private static final int MOST_MEGABYTES = 512;

    /** A pipe or a device has no size to ask for, so this much is in memory before it can be refused. */
    private static final int MOST_PIPED_MEGABYTES = 64;

    public TextFile {
        text = text.substring(text.startsWith("\uFEFF") ? 1 : 0)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        text = Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    public static TextFile read(Path path) {
        return read(path, MOST_MEGABYTES);
    }

    public static TextFile read(Path path, int mostMegabytes) {
        Origin whole = new Origin(Shipped.nameOf(path), 0);
        try {
            return decode(
                    Files.isRegularFile(path) ? ofFile(path, mostMegabytes, whole) : ofStream(path, whole), whole);
        } catch (NoSuchFileException missing) {
            throw new BadInput(whole, "there is no such file", "Check the path.");
        } catch (AccessDeniedException denied) {
            throw new BadInput(whole, "permission to read the file is denied", "");
        } catch (IOException failure) {
            throw new BadInput(whole, "the file cannot be read: " + failure.getMessage(), "");
        }
    }

    private static byte[] ofFile(Path path, int mostMegabytes, Origin whole) throws IOException {
        if (Files.size(path) > (long) mostMegabytes << 20) {
            throw new BadInput(whole, "the file is over " + mostMegabytes + " MB", "Make it smaller.");
        }
        return Files.readAllBytes(path);
    }

    private static byte[] ofStream(Path path, Origin whole) throws IOException {
        try (InputStream stream = Files.newInputStream(path)) {
            byte[] bytes = stream.readNBytes(MOST_PIPED_MEGABYTES << 20);
            if (stream.read() >= 0) {
                throw new BadInput(
                        whole,
                        "this pipe or device gives over " + MOST_PIPED_MEGABYTES + " MB",
                        "Save it to a file first.");
            }
            return bytes;
        }
    }

    private static TextFile decode(byte[] bytes, Origin whole) {
        try {
            TextFile file = new TextFile(
                    whole.file(),
                    UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
            if (file.text.indexOf(0) >= 0) {
                throw new BadInput(
                        file.originOfFirst('\0'), "the file holds a NUL, which is not text", "Save it as UTF-8.");
            }
            return file;
        } catch (CharacterCodingException notUtf8) {
            Origin place = new TextFile(whole.file(), new String(bytes, UTF_8)).originOfFirst('\uFFFD');
            throw new BadInput(place, "the file is not UTF-8 text", "Save it as UTF-8.");
        }
    }

    private Origin originOfFirst(char mark) {
        return originAt(Math.max(0, text.indexOf(mark)));
    }

    public List<String> lines() {
        return text.lines().toList();
    }

    public Origin originAt(int offset) {
        int line = 1;
        for (int at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) {
            line++;
        }
        return new Origin(name, line);
    }
}
