package dev.motive.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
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
            if (Files.size(path) > (long) mostMegabytes << 20) {
                throw new BadInput(whole, "the file is over " + mostMegabytes + " MB", "Split it into several.");
            }
            return new TextFile(whole.file(), decode(path, whole));
        } catch (NoSuchFileException missing) {
            throw new BadInput(whole, "there is no such file", "Check the path.");
        } catch (AccessDeniedException denied) {
            throw new BadInput(whole, "permission to read the file is denied", "");
        } catch (IOException failure) {
            throw new BadInput(whole, "the file cannot be read: " + failure.getMessage(), "");
        }
    }

    private static String decode(Path path, Origin whole) throws IOException {
        try {
            return Files.readString(path);
        } catch (CharacterCodingException notUtf8) {
            String marked = new String(Files.readAllBytes(path), UTF_8);
            Origin place = new TextFile(whole.file(), marked).originOfFirst('\uFFFD');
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
        return new Origin(
                name,
                1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count());
    }
}
