package dev.motive.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.motive.format.WorldSources;
import dev.motive.input.TextFile;
import dev.motive.rules.RuleSources;
import dev.motive.world.Blueprint;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** An {@link Edition} as it is stored. It gives each text by its digest, so that one which many share is kept once. */
record Manifest(String facts, List<String> roots, List<Named> world, List<List<Named>> rules, List<String> without) {
    record Named(String name, String digest) {}

    /** Adds the texts that it needs to {@code texts}. */
    static Manifest of(Edition edition, Map<String, String> texts) throws IOException {
        return new Manifest(
                digest(Json.MAPPER.writeValueAsString(edition.world()), texts),
                edition.worldFiles().roots(),
                named(edition.worldFiles().files(), texts),
                edition.rules().layers().stream()
                        .map(layer -> named(layer, texts))
                        .toList(),
                edition.rules().without());
    }

    private static List<Named> named(List<TextFile> files, Map<String, String> texts) {
        return files.stream()
                .map(file -> new Named(file.name(), digest(file.text(), texts)))
                .toList();
    }

    private static String digest(String text, Map<String, String> texts) {
        try {
            String digest = HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
            texts.put(digest, text);
            return digest;
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }

    /** Turns manifests back into editions, which share what they have in common. */
    static final class Reader {
        private final Map<String, String> texts;
        private final Map<String, Blueprint> worlds = new HashMap<>();
        private final Map<Named, TextFile> files = new HashMap<>();

        Reader(Map<String, String> texts) {
            this.texts = texts;
        }

        Edition read(String json) throws IOException {
            Manifest manifest = Json.MAPPER.readValue(json, Manifest.class);
            Blueprint world = worlds.get(manifest.facts);
            if (world == null) {
                world = Json.MAPPER.readValue(textOf(manifest.facts), Blueprint.class);
                worlds.put(manifest.facts, world);
            }
            return new Edition(
                    world,
                    new WorldSources(manifest.roots, filesOf(manifest.world)),
                    new RuleSources(manifest.rules.stream().map(this::filesOf).toList(), manifest.without));
        }

        private List<TextFile> filesOf(List<Named> names) {
            return names.stream()
                    .map(named -> files.computeIfAbsent(named, key -> new TextFile(key.name, textOf(key.digest))))
                    .toList();
        }

        private String textOf(String digest) {
            String text = texts.get(digest);
            if (text == null) {
                throw new IllegalArgumentException("one of its texts is missing");
            }
            return text;
        }
    }
}
